// Small patterns as plain lists of cells.
import type { Box, Point } from '../geometry';

export type Position = Point<number>;

/** In any order. */
export type Cells = readonly Position[];

/** The displacement of what does not move. */
export const STILL: Position = { x: 0, y: 0 };

export const isStill = ({ x, y }: Position): boolean => x === 0 && y === 0;

/** The smallest box around one cell or more. */
export function boxOf(cells: Cells): Box<number> {
  let { x: left, y: top } = cells[0]!;
  let right = left;
  let bottom = top;
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The same cells, with the top left of their box at (0, 0). */
export function toCorner(cells: Cells): Cells {
  const box = boxOf(cells);
  return cells.map(({ x, y }) => ({ x: x - box.x, y: y - box.y }));
}

/** How far `from` must move to be `to`, or `undefined` if they differ in more than their place. */
export function findShift(from: Cells, to: Cells): Position | undefined {
  if (from.length !== to.length || from.length === 0) return undefined;
  const sorted = (cells: Cells) => [...cells].sort(inReadingOrder);
  // Most often they are in the same order already.
  return findShiftInOrder(from, to) ?? findShiftInOrder(sorted(from), sorted(to));
}

function findShiftInOrder(from: Cells, to: Cells): Position | undefined {
  const x = to[0]!.x - from[0]!.x;
  const y = to[0]!.y - from[0]!.y;
  const fits = from.every((cell, i) => cell.x + x === to[i]!.x && cell.y + y === to[i]!.y);
  return fits ? { x, y } : undefined;
}

const inReadingOrder = (a: Position, b: Position) => a.y - b.y || a.x - b.x;
