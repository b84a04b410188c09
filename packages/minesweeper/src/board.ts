import { GameError, type Position } from '@recreo/core';
import { checkInteger, isRecord, show } from '@recreo/core/authoring';
import type { Board, Layout, Puzzle } from './types';

/** The most rows, and the most columns, that a board may have. */
export const MAX_SIDE = 1000;

export const HIDDEN = '#';
export const FLAG = 'F';
export const QUESTION = '?';
export const MINE = '*';
export const EXPLODED = 'X';
export const SAFE = '.';

export const widthOf = (rows: readonly string[]): number => rows[0]!.length;

export const areaOf = (rows: readonly string[]): number => rows.length * widthOf(rows);

export const isNumber = (mark: string): boolean => mark >= '0' && mark <= '8';

/** Whether a cell can be revealed: it is hidden, with a question mark at most. */
export const isUnflagged = (mark: string): boolean => mark === HIDDEN || mark === QUESTION;

/** Calls `visit` for a cell and its neighbours, in reading order. */
export function forEachAround(
  rows: readonly string[],
  center: Position,
  visit: (row: number, column: number) => void,
): void {
  const bottom = Math.min(center.row + 1, rows.length - 1);
  const right = Math.min(center.column + 1, widthOf(rows) - 1);
  for (let row = Math.max(center.row - 1, 0); row <= bottom; row++) {
    for (let column = Math.max(center.column - 1, 0); column <= right; column++) visit(row, column);
  }
}

/** How many of a cell and its neighbours show `mark`. */
export function countAround(rows: readonly string[], center: Position, mark: string): number {
  // A flood asks this of every cell, so it compares codes and makes no closure.
  const code = mark.charCodeAt(0);
  const bottom = Math.min(center.row + 1, rows.length - 1);
  const right = Math.min(center.column + 1, widthOf(rows) - 1);
  let count = 0;
  for (let row = Math.max(center.row - 1, 0); row <= bottom; row++) {
    const cells = rows[row]!;
    for (let column = Math.max(center.column - 1, 0); column <= right; column++) {
      if (cells.charCodeAt(column) === code) count++;
    }
  }
  return count;
}

export function countMarks(rows: readonly string[], mark: string): number {
  let count = 0;
  for (const cells of rows) {
    for (let at = cells.indexOf(mark); at >= 0; at = cells.indexOf(mark, at + 1)) count++;
  }
  return count;
}

/** The cells that show `mark`, in reading order. */
export function findMarks(rows: readonly string[], mark: string): Position[] {
  const found: Position[] = [];
  rows.forEach((cells, row) => {
    for (let at = cells.indexOf(mark); at >= 0; at = cells.indexOf(mark, at + 1)) {
      found.push({ row, column: at });
    }
  });
  return found;
}

/** Rows of text, with the mark that `markAt` gives for each cell. */
export function drawRows(
  rows: number,
  columns: number,
  markAt: (row: number, column: number) => string,
): string[] {
  return Array.from({ length: rows }, (_, row) =>
    drawSpan(0, columns - 1, (column) => markAt(row, column)),
  );
}

/** The marks from column `left` to `right`. Adding them one by one would build a slow, unflattened string. */
export function drawSpan(left: number, right: number, markAt: (column: number) => string): string {
  const codes: number[] = [];
  for (let column = left; column <= right; column++) codes.push(markAt(column).charCodeAt(0));
  return String.fromCharCode(...codes);
}

export const checkBoard = (value: unknown): Board =>
  checkRows(value, 'board', /[^0-8#F?*X]/, '0 to 8, #, F, ?, * or X');

export const checkLayout = (value: unknown): Layout =>
  checkRows(value, 'layout', /[^*.]/, '* or a dot');

/** Returns `value` if it is a rectangle of text, within the size limit and with no `stray` mark. */
function checkRows(value: unknown, noun: string, stray: RegExp, marks: string): readonly string[] {
  const rows: readonly unknown[] = Array.isArray(value) ? value : [];
  const [first] = rows;
  if (typeof first !== 'string' || first === '') {
    const message = `A ${noun} must be a list of rows of text, not ${show(value)}.`;
    throw new GameError('invalid-argument', message);
  }
  if (rows.length > MAX_SIDE || first.length > MAX_SIDE) {
    const message = `The ${noun} is ${rows.length} × ${first.length}; a side may be ${MAX_SIDE} at most.`;
    throw new GameError('too-large', message);
  }
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    if (typeof cells !== 'string' || cells.length !== first.length) {
      const found = typeof cells === 'string' ? `has ${cells.length} cells` : `is ${show(cells)}`;
      const message = `Row ${row + 1} ${found}, but row 1 has ${first.length} cells.`;
      throw new GameError('invalid-argument', message);
    }
    const column = cells.search(stray);
    if (column >= 0) {
      const message = `Row ${row + 1}, column ${column + 1} is ${show(cells[column])}, not ${marks}.`;
      throw new GameError('invalid-argument', message);
    }
  }
  return rows as readonly string[];
}

/** Returns `value` if it has the shape of a position. Whether any layout fits it is not asked. */
export function checkPuzzle(value: unknown): Puzzle {
  if (!isRecord(value)) {
    const message = `A position must be { rows, mines }, not ${show(value)}.`;
    throw new GameError('invalid-argument', message);
  }
  return {
    rows: checkBoard(value.rows),
    mines: checkInteger('mines', value.mines, 0, Number.MAX_SAFE_INTEGER, 'invalid-argument'),
  };
}
