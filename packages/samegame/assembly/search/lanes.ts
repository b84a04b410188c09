// A column is a vector with a lane for each colour, and a lane has a bit for each row, from the
// floor up. So one instruction works on every colour, and a move rewrites only a few vectors.
// Throughout the kernel, `Lane` is `u16` for up to 16 rows and `u32` for more.

export const MAX_SIDE = 32;
export const MAX_COLORS = 9;
export const VECTOR_BYTES = 16;

/** Nine lanes of 32 bits take three vectors. */
export const MAX_COLUMN_BYTES = 3 * VECTOR_BYTES;

/** The lane of the colour that is being saved for one large block. */
export const SAVED = 0;
/** The lane of the colour that is next in line. */
export const SECOND = 1;
/** Colours play one of three roles: those two, or this. */
export const OTHER = 2;

export let colors = 0;
export let isTall = false;
/** A column takes more than one vector if its colours do not fit in one. */
export let columnBytes = 0;

export function setShape(rows: i32, colorCount: i32): void {
  colors = colorCount;
  isTall = rows > 16;
  columnBytes = (colors * (isTall ? 4 : 2) + VECTOR_BYTES - 1) & -VECTOR_BYTES;
}

export function roleOf(color: i32): i32 {
  return min(color, OTHER);
}

/** The rows where `column` has `color`. */
export function rowsOf(column: usize, color: i32): u32 {
  return isTall ? load<u32>(column + color * 4) : load<u16>(column + color * 2);
}

/** Copies whole vectors. `memory.copy` is a call out of the module, too slow for so few. */
export function copyVectors(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR_BYTES) v128.store(to + at, v128.load(from + at));
}
