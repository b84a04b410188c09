// A grid is a bit for each cell, lowest first, in rows of whole 128-bit vectors. A spare vector
// parts the rows, and a spare row lies above and below: with that margin, edges need no special
// case, and the words go to the kernel and back in one copy. Outside the kernel it is all dead.
import type { Surface } from '../rule';

const VECTOR_WORDS = 4;
const VECTOR_CELLS = 128;

/** Where a grid's cells are, among its words and in the universe. */
export interface Layout extends Surface {
  /** The words from one row to the next. */
  readonly stride: number;
  /** The words in all. */
  readonly length: number;
  /** The coordinates of the top left cell. */
  readonly left: number;
  readonly top: number;
}

export function layOut({ width, height, wrap }: Surface): Layout {
  const stride = (Math.ceil(width / VECTOR_CELLS) + 1) * VECTOR_WORDS;
  const length = (height + 2) * stride + VECTOR_WORDS;
  return { width, height, wrap, stride, length, left: 0 - (width >> 1), top: 0 - (height >> 1) };
}

/** The index of a row's first word. Rows and columns count from 0 at the top left. */
export const rowStart = ({ stride }: Layout, row: number): number =>
  (row + 1) * stride + VECTOR_WORDS;

/** How many words of a row hold cells. */
export const wordsInRow = ({ width }: Layout): number => (width + 31) >> 5;

/** 1 if the cell in `column` of the row at `start` is alive, else 0. */
export const cellAt = (words: Int32Array, start: number, column: number): number =>
  (words[start + (column >> 5)]! >>> column) & 1;

/** Sixteen cells from `column` on, which may reach into the margin. */
export function readSixteen(words: Int32Array, start: number, column: number): number {
  const at = start + (column >> 5);
  return ((words[at]! >>> column) | ((words[at + 1]! << 1) << ~column)) & 0xffff;
}

/** Adds sixteen cells from `column` on. */
export function addSixteen(words: Int32Array, start: number, column: number, cells: number): void {
  const at = start + (column >> 5);
  words[at]! |= cells << column;
  words[at + 1]! |= (cells >>> 1) >>> ~column;
}

/** Kills whatever the kernel left in the margin of a torus. */
export function clearMargin(words: Int32Array, layout: Layout): void {
  const { width, height } = layout;
  words.fill(0, 0, rowStart(layout, 0));
  for (let row = 0; row < height; row++) {
    const start = rowStart(layout, row);
    words[start - 1] = 0;
    words[start + (width >> 5)]! &= ~(-1 << width);
  }
  words.fill(0, rowStart(layout, height) - 1);
}
