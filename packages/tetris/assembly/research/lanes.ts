// A vector holds eight 16-bit lanes, one for each of eight moves. A row of the board is ten bits of
// a lane, with the leftmost column lowest. A comparison gives -1 in each lane where it holds.

export const LANES = 8;
export const VECTOR_BYTES = 16;
export const WIDTH = 10;
export const PIECE_ROWS = 4;
/** The highest board, a piece on top of it, and an empty row. */
export const MAX_ROWS = 20 + PIECE_ROWS + 1;
export const FULL_ROW = (1 << WIDTH) - 1;

export function get(array: usize, index: i32): v128 {
  return v128.load(array + index * VECTOR_BYTES);
}

export function set(array: usize, index: i32, value: v128): void {
  v128.store(array + index * VECTOR_BYTES, value);
}

export function all(value: i32): v128 {
  return i16x8.splat(value as i16);
}

/** `total`, plus the bits that are set. */
export function addBits(total: v128, bits: v128): v128 {
  return i16x8.add(total, i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(bits)));
}

/** `total`, plus one if any bit is set. */
export function addAny(total: v128, bits: v128): v128 {
  return i16x8.add(total, i16x8.min_u(bits, all(1)));
}

/** Gives each column the bit of its neighbour on the right. */
export function fromRight(row: v128): v128 {
  return i16x8.shr_u(row, 1);
}

/** The empty cells that have a filled cell or a wall on both sides. */
export function flanked(row: v128): v128 {
  const left = v128.or(i16x8.shl(row, 1), all(1));
  const right = v128.or(fromRight(row), all(1 << (WIDTH - 1)));
  return v128.andnot(v128.and(left, right), row);
}
