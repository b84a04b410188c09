// Estimates the points still to come on the summarized board. A network with one hidden layer says
// what share of each stake will be won, so no estimate is ever more than the rules allow.
import { VECTOR_BYTES } from './lanes';
import { INPUTS, inputs, stakes, tiles } from './summary';

export const HIDDEN = 32;

/** Weights are 16-bit integers, in units of this. */
const UNIT: f32 = 1.0 / 4096;

/** A board with more tiles than the network was trained on is shown to it in proportion. */
const TRAINED_TILES: f32 = 225;

// In the order of `src/solver/weights.ts`.
const INPUT_WEIGHTS = INPUTS * HIDDEN;
const OTHER_WEIGHTS = HIDDEN + HIDDEN * 4 + 4;
export const weights = memory.data((INPUT_WEIGHTS + OTHER_WEIGHTS) * 2, VECTOR_BYTES);

/** The input weights as `dot` takes them: for each pair of inputs, two for each hidden unit. */
const pairedWeights = memory.data(INPUT_WEIGHTS * 2, VECTOR_BYTES);
const hiddenBiases = memory.data(OTHER_WEIGHTS * 4, VECTOR_BYTES);
const outputWeights = hiddenBiases + HIDDEN * 4;
const outputBiases = outputWeights + HIDDEN * VECTOR_BYTES;

/** Takes up what has been written to `weights`. */
export function loadWeights(): void {
  for (let unit = 0; unit < HIDDEN; unit++) {
    for (let input = 0; input < INPUTS; input += 2) {
      const pair = load<u32>(weights + (unit * INPUTS + input) * 2);
      store<u32>(pairedWeights + input * HIDDEN * 2 + unit * 4, pair);
    }
  }
  for (let i = 0; i < OTHER_WEIGHTS; i++) {
    store<f32>(hiddenBiases + i * 4, <f32>load<i16>(weights + (INPUT_WEIGHTS + i) * 2) * UNIT);
  }
}

/** How much each stake counts, and what is added to each output, in this pass. */
export const emphasis = memory.data<f32>([1, 1, 1, 1, 0, 0, 0, 0], VECTOR_BYTES);

export function estimate(): f32 {
  const scale = f32x4.splat(UNIT * min<f32>(1, TRAINED_TILES / <f32>tiles));
  let outputs = f32x4.add(v128.load(outputBiases), v128.load(emphasis, 16));
  for (let unit = 0; unit < HIDDEN; unit += 16) {
    // Four vectors of sums at a time, which stay in registers.
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let row = pairedWeights + unit * 4;
    for (let input = inputs; input < inputs + INPUTS * 2; input += 4, row += HIDDEN * 4) {
      const pair = v128.load32_splat(input);
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(row, 0 * VECTOR_BYTES)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(row, 1 * VECTOR_BYTES)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(row, 2 * VECTOR_BYTES)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(row, 3 * VECTOR_BYTES)));
    }
    const low = f32x4.add(fire(unit, a, scale), fire(unit + 4, b, scale));
    const high = f32x4.add(fire(unit + 8, c, scale), fire(unit + 12, d, scale));
    outputs = f32x4.add(outputs, f32x4.add(low, high));
  }
  const points = f32x4.mul(
    f32x4.mul(squash(outputs), v128.load(emphasis)),
    f32x4.convert_i32x4_s(v128.load(stakes)),
  );
  const halves = f32x4.add(points, f32x4.shuffle(points, points, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** What four hidden units, from `unit` on, add to the outputs. */
function fire(unit: i32, sums: v128, scale: v128): v128 {
  const biases = v128.load(hiddenBiases + unit * 4);
  const levels = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(sums), scale), biases);
  const active = f32x4.pmax(levels, f32x4.splat(0));
  const row = outputWeights + unit * VECTOR_BYTES;
  const a = f32x4.mul(f32x4.shuffle(active, active, 0, 0, 0, 0), v128.load(row, 0 * VECTOR_BYTES));
  const b = f32x4.mul(f32x4.shuffle(active, active, 1, 1, 1, 1), v128.load(row, 1 * VECTOR_BYTES));
  const c = f32x4.mul(f32x4.shuffle(active, active, 2, 2, 2, 2), v128.load(row, 2 * VECTOR_BYTES));
  const d = f32x4.mul(f32x4.shuffle(active, active, 3, 3, 3, 3), v128.load(row, 3 * VECTOR_BYTES));
  return f32x4.add(f32x4.add(a, b), f32x4.add(c, d));
}

/** A sigmoid from 0 to 1, made of operations that give the same bits on every machine. */
function squash(x: v128): v128 {
  const half = f32x4.splat(0.5);
  const length = f32x4.sqrt(f32x4.add(f32x4.mul(x, x), f32x4.splat(1)));
  return f32x4.add(half, f32x4.mul(half, f32x4.div(x, length)));
}
