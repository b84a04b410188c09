import type { Position } from '@recreo/core';
import { areaOf, widthOf } from './board';
import type { Board } from './types';

/**
 * Rows are rewritten in stretches this long. A narrow flood on a wide board then stays cheap, and a
 * usual row becomes one flat string, which is much faster to read than a joined one.
 */
const STRETCH = 32;

// Kept between moves, and left empty by each: allocating it would cost more than most floods.
let marks = new Uint8Array(0);

/** Room for the character code of a new mark in each cell, in reading order. `withMarks` empties it. */
export function draftFor(board: Board): Uint8Array {
  if (marks.length < areaOf(board)) marks = new Uint8Array(areaOf(board));
  return marks;
}

/** `board` with the marks of its draft, which are at `cells`. It shares every other row. */
export function withMarks(board: Board, cells: readonly Position[]): Board {
  const changed = board.slice();
  const width = widthOf(board);
  for (const { row, column } of cells) {
    if (!marks[row * width + column]) continue;
    const old = changed[row]!;
    const left = column - (column % STRETCH);
    const codes = new Array<number>(Math.min(STRETCH, width - left));
    for (let i = 0, at = row * width + left; i < codes.length; i++, at++) {
      codes[i] = marks[at] || old.charCodeAt(left + i);
      marks[at] = 0;
    }
    changed[row] = splice(old, left, String.fromCharCode(...codes));
  }
  return changed;
}

/** `board` with one cell changed. */
export function withMark(board: Board, row: number, column: number, mark: string): Board {
  const changed = board.slice();
  changed[row] = splice(board[row]!, column, mark);
  return changed;
}

const splice = (cells: string, at: number, marks: string): string =>
  cells.slice(0, at) + marks + cells.slice(at + marks.length);
