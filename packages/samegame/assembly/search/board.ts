// The board whose moves are being tried. Its hash is kept in pieces, so that the hash of the board
// after a move costs only the columns that the move changes.
import { columnBytes, copyVectors, MAX_COLUMN_BYTES, MAX_SIDE, VECTOR_BYTES } from './lanes';

/** Empty columns on each side, so that no code has an edge to mind. */
export const MARGIN = 2;

const BASE: u64 = 0x9e3779b97f4a7c15;

const storage = memory.data((MAX_SIDE + 2 * MARGIN) * MAX_COLUMN_BYTES, VECTOR_BYTES);

// A board's hash is a polynomial in BASE, with the hashes of its columns for coefficients.
const powers = memory.data((MAX_SIDE + 1) * 8, 8);
const hashesFrom = memory.data((MAX_SIDE + 1) * 8, 8);

/** How many columns have tiles. */
export let columns = 0;

export function columnAt(x: i32): usize {
  return storage + (x + MARGIN) * columnBytes;
}

export function loadBoard(from: usize, columnCount: i32): void {
  columns = columnCount;
  copyVectors(columnAt(0), from, columns * columnBytes);
  // No board is ever written to the left margin, which makes it a source of empty columns.
  copyVectors(columnAt(columns), storage, MARGIN * columnBytes);

  store<u64>(powers, 1);
  // Not 0, or the empty board would match every unused entry of a table.
  store<u64>(hashesFrom + columns * 8, 1);
  for (let x = 0; x < columns; x++) store<u64>(powers + x * 8, load<u64>(powers + x * 8) * BASE, 8);
  for (let x = columns - 1; x >= 0; x--) {
    store<u64>(hashesFrom + x * 8, prepend(columnAt(x), hashFrom(x + 1)));
  }
}

/** The hash of the board without its first `x` columns. */
export function hashFrom(x: i32): u64 {
  return load<u64>(hashesFrom + x * 8);
}

/** The hash of the board with `count` columns at `replacement` in place of `left` to `right`. */
export function hashWith(left: i32, right: i32, replacement: usize, count: i32): u64 {
  let tail = hashFrom(right + 1);
  for (let i = count - 1; i >= 0; i--) tail = prepend(replacement + i * columnBytes, tail);
  return hashFrom(0) + (tail - hashFrom(left)) * load<u64>(powers + left * 8);
}

function prepend(column: usize, tail: u64): u64 {
  let hash: u64 = BASE;
  for (let at = 0; at < columnBytes; at += 8) hash = mix(hash ^ load<u64>(column + at));
  return hash + tail * BASE;
}

/** The finalizer of SplitMix64. */
export function mix(bits: u64): u64 {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}
