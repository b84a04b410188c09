import { GameError, type ErrorCode, type Position } from '@recreo/core';
import { mistake, show } from '@recreo/core/authoring';
import type { Board, Layout, Shape, Size, State } from './types';

/** The most rows, and the most columns, that a board may have. */
export const MAX_SIDE = 1000;

export const HIDDEN = '#';
export const FLAG = 'F';
export const QUESTION = '?';
export const MINE = '*';
export const EXPLODED = 'X';
export const SAFE = '.';
/** No cell: a place that a shaped board leaves out. */
export const GAP = '-';

export const widthOf = (rows: readonly string[]): number => rows[0]!.length;

export const areaOf = (rows: readonly string[]): number => rows.length * widthOf(rows);

export const countCells = (rows: readonly string[]): number => areaOf(rows) - countMarks(rows, GAP);

/** The field that a shaped board adds to a game. */
export function gapFields(rows: readonly string[]): Pick<State, 'gaps'> {
  const gaps = countMarks(rows, GAP);
  return gaps > 0 ? { gaps } : {};
}

export const isCell = (mark: string): boolean => mark !== GAP;

export const isNumber = (mark: string): boolean => mark >= '0' && mark <= '8';

/** Whether a cell can be revealed: it is hidden, with a question mark at most. */
export const isUnflagged = (mark: string): boolean => mark === HIDDEN || mark === QUESTION;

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
  const drawn: string[] = [];
  for (let row = 0; row < rows; row++) {
    // Adding the marks one by one would build a slow, unflattened string.
    const codes = new Array<number>(columns);
    for (let column = 0; column < columns; column++)
      codes[column] = markAt(row, column).charCodeAt(0);
    drawn.push(String.fromCharCode(...codes));
  }
  return drawn;
}

/** The layout of the mines that a file lists. `invalid` makes the error for a fault in the list. */
export function placeMines(
  { rows, columns, mines }: Size,
  nextMine: () => Position,
  invalid: (fault: string) => GameError,
): Layout {
  const isMine = new Uint8Array(rows * columns);
  for (let i = 0; i < mines; i++) {
    const { row, column } = nextMine();
    const place = `row ${row + 1}, column ${column + 1}`;
    if (row < 0 || row >= rows || column < 0 || column >= columns) {
      throw invalid(`has a mine at ${place}, off its board of ${rows} × ${columns}`);
    }
    if (isMine[row * columns + column]) throw invalid(`has two mines at ${place}`);
    isMine[row * columns + column] = 1;
  }
  return drawRows(rows, columns, (row, column) => (isMine[row * columns + column] ? MINE : SAFE));
}

export const checkBoard = (value: unknown): Board =>
  checkRows(value, 'board', /[^0-8#F?*X-]/, '0 to 8, #, F, ?, *, X or -');

export const checkLayout = (value: unknown): Layout =>
  checkRows(value, 'layout', /[^*.-]/, '*, - or a dot');

export function checkShape(value: unknown): Shape {
  const shape = checkRows(value, 'shape', /[^.-]/, '- or a dot', 'invalid-options');
  if (countCells(shape) > 0) return shape;
  throw new GameError('invalid-options', 'The shape has no cell.');
}

/** Returns `value` if it is a rectangle of text, within the size limit and with no `stray` mark. */
function checkRows(
  value: unknown,
  noun: string,
  stray: RegExp,
  marks: string,
  code: ErrorCode = 'invalid-argument',
): readonly string[] {
  const rows: readonly unknown[] = Array.isArray(value) ? value : [];
  const [first] = rows;
  if (typeof first !== 'string' || first === '') {
    throw mistake(code, `A ${noun}`, 'a list of rows of text', value);
  }
  if (rows.length > MAX_SIDE || first.length > MAX_SIDE) {
    const message = `The ${noun} is ${rows.length} × ${first.length}; a side may be ${MAX_SIDE} at most.`;
    throw new GameError('too-large', message);
  }
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    if (typeof cells !== 'string' || cells.length !== first.length) {
      const found = typeof cells === 'string' ? `has ${cells.length} cells` : `is ${show(cells)}`;
      const message = `Row ${row + 1} of the ${noun} ${found}, but row 1 has ${first.length} cells.`;
      throw new GameError(code, message);
    }
    const column = cells.search(stray);
    if (column >= 0) {
      const message = `Row ${row + 1}, column ${column + 1} of the ${noun} is ${show(cells[column])}, not ${marks}.`;
      throw new GameError(code, message);
    }
  }
  return rows as readonly string[];
}

/** Throws if the size that a file states is past the limit. */
export function checkSides(rows: number, columns: number, line?: number): void {
  if (Math.max(rows, columns) <= MAX_SIDE) return;
  const message = `The board is ${rows} × ${columns}; a side may be ${MAX_SIDE} at most.`;
  throw new GameError('too-large', message, line);
}
