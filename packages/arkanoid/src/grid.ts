import type { Position } from '@recreo/core';
import { COLUMNS, ROWS } from './field';
import type { Brick, State } from './types';

export type Grid = State['grid'];

export const cellOf = ({ row, column }: Position): number => row * COLUMNS + column;

export function toGrid(bricks: readonly Brick[]): Grid {
  const grid = new Array<Brick | null>(ROWS * COLUMNS).fill(null);
  for (const brick of bricks) grid[cellOf(brick)] = brick;
  return grid;
}

export const toBricks = (grid: Grid): Brick[] => grid.filter((brick) => brick !== null);

/** The brick at a position, which may be off the grid. */
export function brickAt(grid: Grid, row: number, column: number): Brick | null {
  const inside = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
  return inside ? grid[row * COLUMNS + column]! : null;
}

/** The grid after one hit on `brick`. */
export function damage(grid: Grid, brick: Brick): Grid {
  if (brick.hits === null) return grid;
  const next = grid.slice();
  next[cellOf(brick)] = brick.hits > 1 ? { ...brick, hits: brick.hits - 1 } : null;
  return next;
}

/**
 * How many breakable bricks a ball can get to, breaking others on the way. It fits through a gap
 * of one cell, but not between two bricks that meet at a corner.
 */
export function countReachable(grid: Grid): number {
  const seen = new Uint8Array(grid.length);
  const pending = Array.from({ length: COLUMNS }, (_, column) => grid.length - 1 - column);
  let count = 0;
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (cell < 0 || cell >= grid.length || seen[cell] || grid[cell]?.hits === null) continue;
    seen[cell] = 1;
    if (grid[cell]) count++;
    pending.push(cell - COLUMNS, cell + COLUMNS);
    if (cell % COLUMNS > 0) pending.push(cell - 1);
    if (cell % COLUMNS < COLUMNS - 1) pending.push(cell + 1);
  }
  return count;
}
