import { GameError, type ErrorCode, type Position } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import type { Board } from './types';

/** The most rows, and the most columns, that a board may have. */
export const MAX_SIDE = 1000;

/** The letters of the tiles, in the order in which deals use them. */
export const COLORS = 'ABCDEFGHI';

/** The character code of an empty cell. */
export const EMPTY = 46;

export const widthOf = (board: Board): number => board[0]!.length;

/** The position of a cell that is numbered in reading order. */
export function positionOf(cell: number, width: number): Position {
  return { row: Math.floor(cell / width), column: cell % width };
}

/** The board whose cells, in reading order, are these letters. */
export function toRows(cells: readonly string[], columns: number): Board {
  return Array.from({ length: cells.length / columns }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).join(''),
  );
}

export function countTiles(board: Board): number {
  let tiles = 0;
  for (const row of board) {
    for (let column = 0; column < row.length; column++) {
      if (row.charCodeAt(column) !== EMPTY) tiles++;
    }
  }
  return tiles;
}

/** The tiles of each colour that is on the board, the commonest first. */
export function countColors(board: Board): Map<string, number> {
  const counts = new Map<number, number>();
  for (const row of board) {
    for (let column = 0; column < row.length; column++) {
      const tile = row.charCodeAt(column);
      if (tile !== EMPTY) counts.set(tile, (counts.get(tile) ?? 0) + 1);
    }
  }
  const sorted = [...counts].sort(([, a], [, b]) => b - a);
  return new Map(sorted.map(([tile, count]) => [String.fromCharCode(tile), count]));
}

/** How many rows and columns have tiles. */
export function extentOf(board: Board): { rows: number; columns: number } {
  const gap = board.at(-1)!.indexOf('.');
  const rows = board.filter((cells) => /[^.]/.test(cells)).length;
  return { rows, columns: gap < 0 ? widthOf(board) : gap };
}

/** Tiles fall and close to the left, so the bottom left cell is the last to empty. */
export const isEmpty = (board: Board): boolean => board.at(-1)!.charCodeAt(0) === EMPTY;

/** Whether two tiles of one colour touch. */
export const hasBlock = (board: Board): boolean => lowestPairRow(board, 0, -1) >= 0;

/**
 * The lowest row where a tile has its colour to the right or above, or -1. Tiles in the columns
 * from `skipFrom` to `skipTo` are passed over.
 */
export function lowestPairRow(board: Board, skipFrom: number, skipTo: number): number {
  for (let row = board.length - 1; row >= 0; row--) {
    const cells = board[row]!;
    const above = board[Math.max(row - 1, 0)]!;
    for (let column = cells.length - 1, next = EMPTY; column >= 0; column--) {
      const tile = cells.charCodeAt(column);
      const isPaired = tile === next || (row > 0 && tile === above.charCodeAt(column));
      if (isPaired && tile !== EMPTY && (column < skipFrom || column > skipTo)) return row;
      next = tile;
    }
  }
  return -1;
}

/** Makes the error for a fault in a board's row, so that a parser can add the line. */
export type ErrorMaker = (code: ErrorCode, message: string, row: number) => GameError;

const argumentError: ErrorMaker = (code, message) => new GameError(code, message);

/** Returns `value` if it is a rectangle of text within the size limit. It reads no cell. */
export function checkRectangle(value: unknown, makeError = argumentError): Board {
  const rows: readonly unknown[] = Array.isArray(value) ? value : [];
  const [first] = rows;
  if (typeof first !== 'string' || first === '') {
    const message = `A board must be a list of rows of text, not ${show(value)}.`;
    throw makeError('invalid-argument', message, 0);
  }
  if (rows.length > MAX_SIDE || first.length > MAX_SIDE) {
    const message = `The board is ${rows.length} × ${first.length}; a side may be ${MAX_SIDE} at most.`;
    throw makeError('too-large', message, 0);
  }
  for (let row = 1; row < rows.length; row++) {
    const cells = rows[row];
    if (typeof cells === 'string' && cells.length === first.length) continue;
    const found = typeof cells === 'string' ? `has ${cells.length} cells` : `is ${show(cells)}`;
    const message = `Row ${row + 1} ${found}, but row 1 has ${first.length} cells.`;
    throw makeError('invalid-argument', message, row);
  }
  return rows as Board;
}

/** Returns a copy of `value` if play could have left it: no floating tile, no inner empty column. */
export function checkBoard(value: unknown, makeError = argumentError): Board {
  const board = checkRectangle(value, makeError);
  const refuse = (row: number, column: number, fault: string) =>
    makeError('invalid-argument', `Row ${row + 1}, column ${column + 1} ${fault}.`, row);

  board.forEach((cells, row) => {
    const stray = cells.search(/[^.A-I]/);
    if (stray >= 0) throw refuse(row, stray, `is ${show(cells[stray])}, not A to I or a dot`);
    const above = board[row - 1] ?? '';
    for (let column = 0; column < above.length; column++) {
      if (cells[column] === '.' && above[column] !== '.') {
        throw refuse(row - 1, column, 'is a tile that floats over an empty cell');
      }
    }
  });
  const gap = board.at(-1)!.search(/\.[^.]/);
  if (gap >= 0) throw refuse(board.length - 1, gap, 'is an empty column with tiles to its right');
  return [...board];
}
