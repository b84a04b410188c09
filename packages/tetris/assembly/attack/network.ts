// The value of a position: one hidden layer of rectified units over its features, in integers.
import { FEATURE_COUNT, FEATURES } from './features';

export const HIDDEN = 32;
const ROW_BYTES = HIDDEN * 2;

/** Input: a row of `i16` for each feature, and then one for the output. */
export const WEIGHTS = memory.data((FEATURE_COUNT + 1) * ROW_BYTES, 64);
const OUTPUT = WEIGHTS + FEATURE_COUNT * ROW_BYTES;

/** A feature's weights count in 128ths, and the output's in 32nds. */
const UNIT: f32 = 1.0 / (128 * 32);

/** The value of the first `count` of `FEATURES`, in rows of attack. */
export function evaluate(count: i32): f32 {
  const zero = i16x8.splat(0);
  let a = zero;
  let b = zero;
  let c = zero;
  let d = zero;
  for (let i = 0; i < count; i++) {
    const row = WEIGHTS + <usize>load<u16>(FEATURES + 2 * i) * ROW_BYTES;
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
  }
  let sum = i32x4.add(i32x4.add(weigh(a, 0), weigh(b, 16)), i32x4.add(weigh(c, 32), weigh(d, 48)));
  sum = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return <f32>(i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) * UNIT;
}

function weigh(units: v128, at: usize): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), v128.load(OUTPUT + at));
}
