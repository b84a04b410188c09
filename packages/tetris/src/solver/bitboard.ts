import { COLUMNS } from '../board';
import type { Footprint } from './footprint';

/** A word for each column, in which bit y is the cell y rows above the floor. */
export type Bitboard = Int32Array;

export const createBitboard = (): Bitboard => new Int32Array(COLUMNS);

/** Writes to `to` the board `from` with a piece at `x` and `y`, and its full rows cleared. */
export function place(from: Bitboard, piece: Footprint, x: number, y: number, to: Bitboard): void {
  for (let column = 0; column < COLUMNS; column++) to[column] = from[column]!;
  for (const cell of piece.cells) to[x + cell.x]! |= 1 << (y + cell.y);

  let full = -1;
  for (let column = 0; column < COLUMNS; column++) full &= to[column]!;
  // From the top down, so that the rows still to go stay where they are.
  for (; full !== 0; full ^= 1 << highestBit(full)) {
    const below = (1 << highestBit(full)) - 1;
    for (let column = 0; column < COLUMNS; column++) {
      to[column] = (to[column]! & below) | ((to[column]! >>> 1) & ~below);
    }
  }
}

/** The height of the tallest column. */
export function heightOf(board: Bitboard): number {
  let filled = 0;
  for (let column = 0; column < COLUMNS; column++) filled |= board[column]!;
  return highestBit(filled) + 1;
}

/** The index of the highest set bit, or -1 if there is none. */
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

/** Kernighan's count, which is the fastest when, as here, one or two bits are set. */
export function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}
