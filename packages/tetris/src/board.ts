import { GameError } from '@recreo/core';
import { mistake } from '@recreo/core/authoring';
import { shapeOf, type PieceSet, type Shape } from './pieces';
import type { Board, Pose } from './types';

/** The width of the field, unless a variant changes it. */
export const COLUMNS = 10;

/** The height of the field, unless a variant changes it. Row 0 is its top; the space above is free. */
export const ROWS = 20;

export const MAX_COLUMNS = 40;
export const MAX_ROWS = 60;

/** The size of a field, and the pieces that are played on it. A game's rules are one. */
export interface Field extends PieceSet {
  readonly columns: number;
  readonly rows: number;
}

/** The rows above the field into which garbage can push the stack without ending the game. */
export const BUFFER_ROWS = 20;

/** The character code of an empty cell. */
const EMPTY = 46;

/** By their width, so that two views' empty rows are compared at a glance. */
const emptyRows: string[] = [];

const emptyRow = ({ columns }: Field) => (emptyRows[columns] ??= '.'.repeat(columns));

/** The row of the field on which the board's first row lies. */
export const topOf = (field: Field, board: Board): number => field.rows - board.length;

/** Whether a cell is taken. The walls and the floor count as filled. */
export function isFilled(field: Field, board: Board, row: number, column: number): boolean {
  if (column < 0 || column >= field.columns || row >= field.rows) return true;
  const index = row - topOf(field, board);
  return index >= 0 && board[index]!.charCodeAt(column) !== EMPTY;
}

/** Whether a shape fits with the top left of its box at `row` and `column`. */
export function fitsAt(
  field: Field,
  board: Board,
  shape: Shape,
  row: number,
  column: number,
): boolean {
  if (column + shape.left < 0 || column + shape.right >= field.columns) return false;
  if (row + shape.bottom >= field.rows) return false;
  const first = row - topOf(field, board);
  // From the bottom up, where the stack is met first, and no further than its top.
  for (let i = shape.cells.length - 1; i >= 0; i--) {
    const cell = shape.cells[i]!;
    if (first + cell.row < 0) break;
    if (board[first + cell.row]!.charCodeAt(column + cell.column) !== EMPTY) return false;
  }
  return true;
}

export function isResting(field: Field, board: Board, pose: Pose<string>): boolean {
  const shape = shapeOf(field, pose);
  const row = pose.row + 1;
  // Most of the time a piece is well above the stack.
  return (
    row + shape.bottom >= topOf(field, board) && !fitsAt(field, board, shape, row, pose.column)
  );
}

/** How many rows a piece can fall, up to `most`. */
export function dropDistance(
  field: Field,
  board: Board,
  pose: Pose<string>,
  most = Infinity,
): number {
  const shape = shapeOf(field, pose);
  // Nothing can stop it above the stack.
  let rows = Math.max(0, topOf(field, board) - 1 - shape.bottom - pose.row);
  while (rows < most && fitsAt(field, board, shape, pose.row + rows + 1, pose.column)) rows++;
  return rows < most ? rows : most;
}

/** The board with a piece's letter written on its cells. */
export function stamp(field: Field, board: Board, pose: Pose<string>): string[] {
  const shape = shapeOf(field, pose);
  const rows = board.slice();
  while (topOf(field, rows) > pose.row + shape.top) rows.unshift(emptyRow(field));
  for (const { row, column } of shape.cells) {
    const index = pose.row + row - topOf(field, rows);
    const at = pose.column + column;
    rows[index] = rows[index]!.slice(0, at) + pose.piece + rows[index]!.slice(at + 1);
  }
  return rows;
}

/** The full rows among those that a piece just stamped on the board covers, top first. */
export function fullRows(field: Field, board: Board, pose: Pose<string>): number[] {
  const { top, bottom } = shapeOf(field, pose);
  const full: number[] = [];
  for (let row = pose.row + top; row <= pose.row + bottom; row++) {
    if (!board[row - topOf(field, board)]!.includes('.')) full.push(row);
  }
  return full;
}

/** The board without `rows`. What was above them moves down as it is. */
export function removeRows(field: Field, board: Board, rows: readonly number[]): Board {
  if (rows.length === 0) return board;
  return trim(board.filter((_, index) => !rows.includes(topOf(field, board) + index)));
}

/** The board once a piece has locked there, and its full rows have gone. */
export function boardAfter(field: Field, board: Board, pose: Pose<string>): Board {
  const stamped = stamp(field, board, pose);
  return removeRows(field, stamped, fullRows(field, stamped, pose));
}

/** The board's rows from `top` to the floor, with empty ones where it does not reach. */
export function rowsFrom(field: Field, board: Board, top: number): string[] {
  const first = top - topOf(field, board);
  if (first >= 0) return board.slice(first);
  const empty = emptyRow(field);
  const rows = Array<string>(board.length - first);
  for (let i = 0; i < rows.length; i++) rows[i] = i < -first ? empty : board[i + first]!;
  return rows;
}

/** A bit for each filled cell of a row of text, the lowest for the first. */
export const bitsOf = (row: string): number =>
  Array.from(row).reduce((bits, cell, x) => (cell === '.' ? bits : bits | (1 << x)), 0);

/** Returns a copy of `value`, without any empty rows on top, if it is a board with no full row. */
export function checkBoard(field: Field, value: unknown, maxRows: number): Board {
  if (!Array.isArray(value))
    throw mistake('invalid-argument', 'A board', 'a list of rows of text', value);
  if (value.length > maxRows) {
    const message = `The board has ${value.length} rows; it may have ${maxRows} at most.`;
    throw new GameError('too-large', message);
  }
  return trim(Array.from(value, (row, index) => checkRow(field, row, index)));
}

function checkRow({ columns, letters }: Field, row: unknown, index: number): string {
  if (!isMadeOf(['.', '#', ...letters], row) || row.length !== columns) {
    const expected = `${columns} cells, each a dot, # or one of ${letters.join('')}`;
    throw mistake('invalid-argument', `Row ${index + 1}`, expected, row);
  }
  if (row.includes('.')) return row;
  throw new GameError('invalid-argument', `Row ${index + 1} is full; it must have an empty cell.`);
}

/** Whether `value` is a string of these characters, which are letters, dots or #. */
export const isMadeOf = (characters: readonly string[], value: unknown): value is string =>
  typeof value === 'string' && !RegExp(`[^${characters.join('')}]`).test(value);

function trim(rows: string[]): Board {
  while (rows[0] && !/[^.]/.test(rows[0])) rows.shift();
  return rows;
}
