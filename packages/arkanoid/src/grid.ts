import type { Position } from '@recreo/core';
import type { Brick, GridSize, State } from './types';

export type Grid = State<string>['grid'];

export const cellOf = ({ row, column }: Position, { columns }: GridSize): number =>
  row * columns + column;

export const isOnGrid = (row: number, column: number, { rows, columns }: GridSize): boolean =>
  row >= 0 && row < rows && column >= 0 && column < columns;

export function toGrid(bricks: readonly Brick<string>[], size: GridSize): (Brick<string> | null)[] {
  const grid = new Array<Brick<string> | null>(size.rows * size.columns).fill(null);
  for (const brick of bricks) grid[cellOf(brick, size)] = brick;
  return grid;
}

export const toBricks = (grid: Grid): Brick<string>[] => grid.filter((brick) => brick !== null);

/** The brick at a position, which may be off the grid. */
export function brickAt(
  grid: Grid,
  row: number,
  column: number,
  size: GridSize,
): Brick<string> | null {
  return isOnGrid(row, column, size) ? grid[row * size.columns + column]! : null;
}

/**
 * How many breakable bricks a ball can get to, breaking others on the way. It fits through a gap
 * of one cell, but not between two bricks that meet at a corner.
 */
export function countReachable(grid: Grid, { columns }: GridSize): number {
  const seen = new Uint8Array(grid.length);
  const pending: number[] = [];
  let count = 0;
  const enter = (cell: number) => {
    if (cell < 0 || cell >= grid.length || seen[cell] || grid[cell]?.hits === null) return;
    seen[cell] = 1;
    if (grid[cell]) count++;
    pending.push(cell);
  };
  for (let column = 1; column <= columns; column++) enter(grid.length - column);
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    enter(cell - columns);
    enter(cell + columns);
    if (cell % columns > 0) enter(cell - 1);
    if (cell % columns < columns - 1) enter(cell + 1);
  }
  return count;
}
