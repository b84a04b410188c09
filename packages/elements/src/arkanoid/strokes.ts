// What painting does to a level's bricks.
import type { Brick, GridSize } from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import type { BrickLook } from './looks';

export const brickAt = (bricks: readonly Brick[], { row, column }: Position): Brick | undefined =>
  bricks.find((brick) => brick.row === row && brick.column === column);

/** The cell nearest to a place, which may be between cells or off the grid. */
export const nearestCell = (row: number, column: number, grid: GridSize): Position => ({
  row: clamp(Math.floor(row), 0, grid.rows - 1),
  column: clamp(Math.floor(column), 0, grid.columns - 1),
});

export const reflect = ({ row, column }: Position, { columns }: GridSize): Position => ({
  row,
  column: columns - 1 - column,
});

/** The cells after `from` up to `to`, so that a fast stroke leaves no gaps. */
export function line(from: Position, to: Position): Position[] {
  const down = to.row - from.row;
  const across = to.column - from.column;
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, i) => ({
    row: from.row + Math.round((down * (i + 1)) / length),
    column: from.column + Math.round((across * (i + 1)) / length),
  }));
}

/** `bricks` with `brush` in each of `cells`, or nothing for `null`. It is the same list if none changes. */
export function paintCells(
  bricks: readonly Brick[],
  cells: readonly Position[],
  brush: BrickLook | null,
): readonly Brick[] {
  const fields = ['color', 'hits', 'capsule', 'kind', 'points'] as const;
  return cells.reduce((painted, cell) => {
    const old = brickAt(painted, cell);
    if (fields.every((field) => old?.[field] === brush?.[field])) return painted;
    const others = painted.filter((brick) => brick !== old);
    return brush ? [...others, { ...brush, ...cell }] : others;
  }, bricks);
}
