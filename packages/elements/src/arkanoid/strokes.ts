// What painting does to a level's bricks and bonuses.
import type { Bonus, GridSize, Level } from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import type { BrickLook } from './looks';

export const itemAt = <T extends Position>(items: readonly T[], { row, column }: Position) =>
  items.find((item) => item.row === row && item.column === column);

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

/** What is painted of a level. */
export type Layers = Required<Pick<Level, 'bricks' | 'bonuses'>>;

/** A brick, or a power-up's name as a bonus. With `null` for a name it erases only bonuses. */
export type Brush = BrickLook | { readonly bonus: string | null };

/** `layers` after `brush`, or the eraser for `null`, has met `cells`. It is the same object if none changes. */
export function paintCells(
  layers: Layers,
  cells: readonly Position[],
  brush: Brush | null,
): Layers {
  return cells.reduce((painted, cell) => {
    const [brick, bonus] = paintCell(
      itemAt(painted.bricks, cell),
      itemAt(painted.bonuses, cell),
      brush,
    );
    const bricks = withItem(painted.bricks, cell, brick);
    const bonuses = withItem(painted.bonuses, cell, bonus);
    return bricks === painted.bricks && bonuses === painted.bonuses ? painted : { bricks, bonuses };
  }, layers);
}

/** A cell drops one capsule, so a bonus and a brick's own take each other's place. */
function paintCell(
  brick: BrickLook | undefined,
  bonus: Pick<Bonus, 'capsule'> | undefined,
  brush: Brush | null,
): [typeof brick, typeof bonus] {
  if (!brush) return [undefined, undefined];
  if (!('bonus' in brush)) return [brush, brush.capsule ? undefined : bonus];
  const bare = brick && { ...brick };
  delete bare?.capsule;
  return [bare, brush.bonus === null ? undefined : { capsule: brush.bonus }];
}

function withItem<T extends object>(
  items: readonly (T & Position)[],
  cell: Position,
  look: T | undefined,
) {
  const old = itemAt(items, cell);
  const item = look && { ...look, ...cell };
  const keys = Object.keys({ ...old, ...item }) as (keyof T)[];
  if (keys.every((key) => old?.[key] === item?.[key])) return items;
  const others = items.filter((other) => other !== old);
  return item ? [...others, item] : others;
}
