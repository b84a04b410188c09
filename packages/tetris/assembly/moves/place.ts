import { Footprint, VECTOR, WORD } from './geometry';

/** Writes to `to` the board `from` with a piece at `x` and `y`. Clears and counts the full rows. */
export function place(from: usize, footprint: usize, x: i32, y: i32, to: usize): i32 {
  const profile = footprint + Footprint.Profile - x * WORD;
  let a = v128.or(v128.load(from), i32x4.shl(v128.load(profile), y));
  let b = v128.or(v128.load(from, VECTOR), i32x4.shl(v128.load(profile, VECTOR), y));
  let c = v128.or(v128.load(from, 2 * VECTOR), i32x4.shl(v128.load(profile, 2 * VECTOR), y));

  let common = v128.and(v128.and(a, b), c);
  common = v128.and(common, i32x4.shuffle(common, common, 2, 3, 0, 1));
  let full = i32x4.extract_lane(common, 0) & i32x4.extract_lane(common, 1);
  const lines = popcnt(full);
  // From the top down, so that the rows still to go stay where they are.
  while (full != 0) {
    const below = (1 << (31 - clz(full))) - 1;
    const kept = i32x4.splat(below);
    a = v128.bitselect(a, i32x4.shr_s(a, 1), kept);
    b = v128.bitselect(b, i32x4.shr_s(b, 1), kept);
    c = v128.bitselect(c, i32x4.shr_s(c, 1), kept);
    full &= below;
  }
  v128.store(to, a);
  v128.store(to, b, VECTOR);
  v128.store(to, c, 2 * VECTOR);
  return lines;
}
