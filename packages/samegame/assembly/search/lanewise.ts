// Arithmetic on every lane of a vector at once. A lane holds a mask of rows, or a small number.

export function splat<Lane>(value: u32): v128 {
  return v128.splat<Lane>(<Lane>value);
}

export function plus<Lane>(a: v128, b: v128): v128 {
  return v128.add<Lane>(a, b);
}

export function lessOne<Lane>(values: v128): v128 {
  return v128.add<Lane>(values, i32x4.splat(-1));
}

export function atMost<Lane>(values: v128, most: u32): v128 {
  return v128.min<Lane>(values, splat<Lane>(most));
}

/** 1 where `a` is more than `b`, and 0 elsewhere. */
export function exceeds<Lane>(a: v128, b: v128): v128 {
  return v128.shr<Lane>(v128.sub<Lane>(b, a), <i32>sizeof<Lane>() * 8 - 1);
}

/** One number for a pair, of which the second is below `base`. */
export function pair<Lane>(first: v128, second: v128, base: u32): v128 {
  return plus<Lane>(v128.mul<Lane>(first, splat<Lane>(base)), second);
}

/** 0 where `rows` is empty, and one more than `values` elsewhere. */
export function ifAny<Lane>(rows: v128, values: v128): v128 {
  return v128.andnot(plus<Lane>(values, splat<Lane>(1)), v128.eq<Lane>(rows, i32x4.splat(0)));
}

export function sizeOf<Lane>(rows: v128): v128 {
  const halves = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(rows));
  return sizeof<Lane>() == 2 ? halves : i32x4.extadd_pairwise_i16x8_u(halves);
}

/** How many of `rows` are in `mask`. */
export function count<Lane>(rows: v128, mask: u32): v128 {
  return sizeOf<Lane>(v128.and(rows, splat<Lane>(mask)));
}

/** 0, 1, or 2 for several. */
export function countFew<Lane>(rows: v128, mask: u32): v128 {
  const some = v128.and(rows, splat<Lane>(mask));
  return plus<Lane>(atMost<Lane>(some, 1), overlaps<Lane>(some, lessOne<Lane>(some)));
}

/** 1 where any of `rows` is in `mask`, and 0 elsewhere. */
export function has<Lane>(rows: v128, mask: u32): v128 {
  return overlaps<Lane>(rows, splat<Lane>(mask));
}

export function overlaps<Lane>(a: v128, b: v128): v128 {
  return atMost<Lane>(v128.and(a, b), 1);
}

/** The rows under the lowest of `rows`: all of them if it is empty. */
export function underLowest<Lane>(rows: v128): v128 {
  return v128.andnot(lessOne<Lane>(rows), rows);
}

/** The rows from the floor to the highest of `rows`. */
export function upToHighest<Lane>(rows: v128): v128 {
  rows = v128.or(rows, v128.shr<Lane>(rows, 1));
  rows = v128.or(rows, v128.shr<Lane>(rows, 2));
  rows = v128.or(rows, v128.shr<Lane>(rows, 4));
  rows = v128.or(rows, v128.shr<Lane>(rows, 8));
  return sizeof<Lane>() == 2 ? rows : v128.or(rows, v128.shr<Lane>(rows, 16));
}

/** The rows that are in any lane. */
export function union<Lane>(rows: v128): u32 {
  rows = v128.or(rows, i32x4.shuffle(rows, rows, 2, 3, 0, 1));
  const both = <u32>i32x4.extract_lane(v128.or(rows, i32x4.shuffle(rows, rows, 1, 0, 3, 2)), 0);
  return sizeof<Lane>() == 2 ? (both | (both >> 16)) & 0xffff : both;
}
