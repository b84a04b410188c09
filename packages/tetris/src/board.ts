import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { shapeOf, type Shape } from './pieces';
import type { Board, Pose } from './types';

/** The width of the field. */
export const COLUMNS = 10;

/** The height of the field. Row 0 is its top and row 19 its floor; the space above it is free. */
export const ROWS = 20;

/** Cells may lock above the field, but no game builds a stack this tall. */
export const MAX_HEIGHT = 40;

export const EMPTY_ROW = '..........';

/** The character code of an empty cell. */
const EMPTY = 46;

/** The row of the field on which the board's first row lies. */
export const topOf = (board: Board): number => ROWS - board.length;

/** Whether a cell is taken. The walls and the floor count as filled. */
export function isFilled(board: Board, row: number, column: number): boolean {
  if (column < 0 || column >= COLUMNS || row >= ROWS) return true;
  const index = row - topOf(board);
  return index >= 0 && board[index]!.charCodeAt(column) !== EMPTY;
}

/** Whether a shape fits with the top left of its box at `row` and `column`. */
export function fits(board: Board, shape: Shape, row: number, column: number): boolean {
  if (column + shape.left < 0 || column + shape.right >= COLUMNS) return false;
  if (row + shape.bottom >= ROWS) return false;
  const first = row - topOf(board);
  // From the bottom up, where the stack is met first, and no further than its top.
  for (let i = shape.cells.length - 1; i >= 0; i--) {
    const cell = shape.cells[i]!;
    if (first + cell.row < 0) break;
    if (board[first + cell.row]!.charCodeAt(column + cell.column) !== EMPTY) return false;
  }
  return true;
}

export const isResting = (board: Board, pose: Pose): boolean =>
  !fits(board, shapeOf(pose), pose.row + 1, pose.column);

/** How many rows a piece can fall. */
export function dropDistance(board: Board, pose: Pose): number {
  const shape = shapeOf(pose);
  // Nothing can stop it above the stack.
  let row = Math.max(pose.row, topOf(board) - 1 - shape.bottom);
  while (fits(board, shape, row + 1, pose.column)) row++;
  return row - pose.row;
}

/** The board with a piece's letter written on its cells. */
export function stamp(board: Board, pose: Pose): string[] {
  const shape = shapeOf(pose);
  const rows = board.slice();
  while (topOf(rows) > pose.row + shape.top) rows.unshift(EMPTY_ROW);
  for (const { row, column, letters } of shape.runs) {
    const index = pose.row + row - topOf(rows);
    const start = pose.column + column;
    rows[index] =
      rows[index]!.slice(0, start) + letters + rows[index]!.slice(start + letters.length);
  }
  return rows;
}

/** The full rows among those that a piece just stamped on the board covers, top first. */
export function fullRows(board: Board, pose: Pose): number[] {
  const { top, bottom } = shapeOf(pose);
  const full: number[] = [];
  for (let row = pose.row + top; row <= pose.row + bottom; row++) {
    if (!board[row - topOf(board)]!.includes('.')) full.push(row);
  }
  return full;
}

/** The board without `rows`. What was above them moves down as it is. */
export function removeRows(board: Board, rows: readonly number[]): Board {
  if (rows.length === 0) return board;
  return trim(board.filter((_, index) => !rows.includes(topOf(board) + index)));
}

/** The board's rows from `top` to the floor, with empty ones where it does not reach. */
export function rowsFrom(board: Board, top: number): string[] {
  return Array.from({ length: ROWS - top }, (_, i) => board[top + i - topOf(board)] ?? EMPTY_ROW);
}

/** Returns a copy of `value`, without any empty rows on top, if it is a board with no full row. */
export function checkBoard(value: unknown, maxRows: number): Board {
  if (!Array.isArray(value)) {
    const message = `A board must be a list of rows of text, not ${show(value)}.`;
    throw new GameError('invalid-argument', message);
  }
  if (value.length > maxRows) {
    const message = `The board has ${value.length} rows; it may have ${maxRows} at most.`;
    throw new GameError('too-large', message);
  }
  return trim(Array.from(value, checkRow));
}

function checkRow(row: unknown, index: number): string {
  if (typeof row !== 'string' || !/^[.#IOTSZJL]{10}$/.test(row)) {
    const expected = `ten cells, each a dot, # or one of IOTSZJL`;
    const message = `Row ${index + 1} must be ${expected}, not ${show(row)}.`;
    throw new GameError('invalid-argument', message);
  }
  if (row.includes('.')) return row;
  throw new GameError('invalid-argument', `Row ${index + 1} is full; it must have an empty cell.`);
}

function trim(rows: string[]): Board {
  while (rows[0] === EMPTY_ROW) rows.shift();
  return rows;
}
