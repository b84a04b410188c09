// A column is a vector with a lane for each colour, and a lane has a bit for each row, from the
// floor up. So one instruction works on every colour, and a move rewrites only a few vectors.
// Throughout the kernel, `Lane` is `u16` for up to 16 rows and `u32` for more.

export const MAX_SIDE = 32;
export const MAX_COLORS = 9;
export const VECTOR_BYTES = 16;

/** Nine lanes of 32 bits take three vectors. */
export const MAX_COLUMN_BYTES = 3 * VECTOR_BYTES;

export let colors = 0;
export let isTall = false;
/** A column takes more than one vector if its colours do not fit in one. */
export let columnBytes = 0;

export function setShape(rows: i32, colorCount: i32): void {
  colors = colorCount;
  isTall = rows > 16;
  columnBytes = (colors * (isTall ? 4 : 2) + VECTOR_BYTES - 1) & -VECTOR_BYTES;
}

/** Copies whole vectors. `memory.copy` is a call out of the module, too slow for so few. */
export function copyVectors(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR_BYTES) v128.store(to + at, v128.load(from + at));
}

/** The number of bits in each lane. */
export function count<Lane>(bits: v128): v128 {
  const pairs = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(bits));
  return sizeof<Lane>() == 2 ? pairs : i32x4.extadd_pairwise_i16x8_s(pairs);
}

/** All ones in the lanes that have no bit. */
export function whereNone<Lane>(bits: v128): v128 {
  return v128.eq<Lane>(bits, v128.splat<Lane>(0));
}

/** 1 in the lanes where `condition` is all ones. */
export function oneIf<Lane>(condition: v128): v128 {
  return v128.neg<Lane>(condition);
}

/** The cells that are `distance` rows above or below one of `bits`. */
export function upAndDown<Lane>(bits: v128, distance: i32): v128 {
  return v128.or(v128.shl<Lane>(bits, distance), v128.shr<Lane>(bits, distance));
}

/** The cells under the lowest of `bits`, or all of them if there is none. */
export function underLowest<Lane>(bits: v128): v128 {
  return v128.andnot(v128.sub<Lane>(bits, v128.splat<Lane>(1)), bits);
}

/** The cells from the floor to the highest of `bits`. */
export function upToHighest<Lane>(bits: v128): v128 {
  bits = v128.or(bits, v128.shr<Lane>(bits, 1));
  bits = v128.or(bits, v128.shr<Lane>(bits, 2));
  bits = v128.or(bits, v128.shr<Lane>(bits, 4));
  bits = v128.or(bits, v128.shr<Lane>(bits, 8));
  return sizeof<Lane>() == 2 ? bits : v128.or(bits, v128.shr<Lane>(bits, 16));
}

/** The union of all the lanes, in each of them. */
export function anyColor<Lane>(bits: v128): v128 {
  bits = v128.or(bits, i32x4.shuffle(bits, bits, 2, 3, 0, 1));
  bits = v128.or(bits, i32x4.shuffle(bits, bits, 1, 0, 3, 2));
  if (sizeof<Lane>() == 4) return bits;
  return v128.or(bits, i16x8.shuffle(bits, bits, 1, 0, 3, 2, 5, 4, 7, 6));
}

/** The tiles of the columns on either side of the vector at `at`. */
export function beside(at: usize): v128 {
  return v128.or(v128.load(at - columnBytes), v128.load(at + columnBytes));
}

/** The tiles of the vector at `at` that touch one of their colour. */
export function removable<Lane>(at: usize): v128 {
  const tiles = v128.load(at);
  return v128.and(tiles, v128.or(beside(at), upAndDown<Lane>(tiles, 1)));
}
