// The board whose moves are being tried. Its hash is kept in pieces, so that the hash of the board
// after a move costs only the columns that the move changes.
import { columnBytes, copyVectors, MAX_COLUMN_BYTES, MAX_SIDE, VECTOR_BYTES } from './lanes';

/** Empty columns on each side, so that no code has an edge to mind. */
const MARGIN = 2;

const BOARD_BYTES = (MAX_SIDE + 2 * MARGIN) * MAX_COLUMN_BYTES;
/** The moves of a board change no more columns between them than it has tiles. */
const ARENA_BYTES = BOARD_BYTES + MAX_SIDE * MAX_SIDE * MAX_COLUMN_BYTES;

/** The board, then the columns that its moves change. Each has its hash `ARENA_BYTES` later. */
const arena = memory.data(2 * ARENA_BYTES, VECTOR_BYTES);
export const patches = arena + BOARD_BYTES;

// A board's hash is a polynomial in BASE, with the hashes of its columns for coefficients.
const BASE: u64 = 0x9e3779b97f4a7c15;
const powers = memory.data((MAX_SIDE + 1) * 8, 8);
const hashesFrom = memory.data((MAX_SIDE + 1) * 8, 8);

/** How many columns have tiles. */
export let columns = 0;

export function columnAt(x: i32): usize {
  return arena + (x + MARGIN) * columnBytes;
}

export function loadBoard(from: usize, columnCount: i32): void {
  columns = columnCount;
  copyVectors(columnAt(0), from, columns * columnBytes);
  // Nothing is ever written to the left margin, which makes it a source of empty columns.
  copyVectors(columnAt(columns), arena, MARGIN * columnBytes);
  copyVectors(columnAt(columns) + ARENA_BYTES, arena, MARGIN * columnBytes);

  store<u64>(powers, 1);
  for (let x = 0; x < columns; x++) store<u64>(powers + x * 8, load<u64>(powers + x * 8) * BASE, 8);
  // Not 0, or the empty board would match every unused entry of a table.
  store<u64>(hashesFrom + columns * 8, 1);
  for (let x = columns - 1; x >= 0; x--) {
    store<u64>(hashesFrom + x * 8, hashColumn(columnAt(x)) + hashFrom(x + 1) * BASE);
  }
}

/** The hash of the board without its first `x` columns. */
export function hashFrom(x: i32): u64 {
  return load<u64>(hashesFrom + x * 8);
}

/** The hash of the board with `count` columns at `patch` in place of `left` to `right`. */
export function hashWith(left: i32, right: i32, patch: usize, count: i32): u64 {
  let tail = hashFrom(right + 1);
  for (let i = count - 1; i >= 0; i--) tail = hashColumn(patch + i * columnBytes) + tail * BASE;
  return hashFrom(0) + (tail - hashFrom(left)) * load<u64>(powers + left * 8);
}

/** The hash of a column of the board or of a move's patch. */
export function hashOf(column: usize): u64 {
  return load<u64>(column, ARENA_BYTES);
}

/** The hash of a column between two others, whichever of them is on the left. */
export function hashBetween(left: usize, column: usize, right: usize): u64 {
  return hashOf(column) + (hashOf(left) + hashOf(right)) * BASE;
}

/** Works out the hash of a column of the arena, and keeps it. That of an empty one is 0. */
function hashColumn(column: usize): u64 {
  let hash: u64 = 0;
  for (let at = 0; at < columnBytes; at += 8) hash = mix(hash ^ load<u64>(column + at));
  store<u64>(column, hash, ARENA_BYTES);
  return hash;
}

/** The finalizer of SplitMix64. */
export function mix(bits: u64): u64 {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}
