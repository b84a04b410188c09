// The network that rates boards. It has four layers:
//
// 1. Each run's features give its units, which are rectified and summed over its column.
// 2. Those sums give the column's own units, which are rectified too.
// 3. A matrix turns both into the column's term. The terms of all columns, and one for each
//    colour's count of tiles, add up to the hidden units, which are rectified in turn.
// 4. The hidden units give four outputs.
//
// A column's term depends on it and its neighbours alone, so it is cached, and a move changes few.
import { hashBetween, hashOf } from './board';
import { describeColumn, FEATURES, found, LIST_BYTES, RUN_FEATURES } from './features';
import { isTall, MAX_SIDE, roleOf, VECTOR_BYTES } from './lanes';

export const RUN_UNITS = 32;
export const COLUMN_UNITS = 32;
export const HIDDEN = 32;
export const OUTPUTS = 4;

export const TERM_INPUTS = RUN_UNITS + COLUMN_UNITS;

const RUN_BYTES = RUN_UNITS * 2;
/** A term is what something adds to the sums of the hidden units: 16 bits for each. */
export const TERM_BYTES = HIDDEN * 2;

const COUNT_GRADES = 12;
export const COUNT_FEATURES = 3 * COUNT_GRADES;

// The weights are matrices with a row for each input, one after another. Those of the counts and
// of the outputs end with a row of biases.
export const RUN_WEIGHTS = 0;
export const COLUMN_WEIGHTS = RUN_WEIGHTS + FEATURES * RUN_UNITS;
export const TERM_WEIGHTS = COLUMN_WEIGHTS + RUN_UNITS * COLUMN_UNITS;
export const COUNT_WEIGHTS = TERM_WEIGHTS + TERM_INPUTS * HIDDEN;
export const HIDDEN_BIASES = COUNT_WEIGHTS + COUNT_FEATURES * HIDDEN;
export const OUTPUT_WEIGHTS = HIDDEN_BIASES + HIDDEN;
export const WEIGHTS = OUTPUT_WEIGHTS + (HIDDEN + 1) * OUTPUTS;

// Weights come as whole numbers: of these for the runs and the terms, and of `UNIT` for the rest.
export const RUN_UNIT: f32 = 1.0 / 256;
export const TERM_UNIT: f32 = 1.0 / 16384;
export const UNIT: f32 = 1.0 / 2048;
/** A product with either matrix is scaled down by this many bits, to `RUN_UNIT` or to `UNIT`. */
const PRODUCT_SHIFT = 11;

/** Where the caller writes the weights, as 16-bit integers. */
export const weights = memory.data(WEIGHTS * 2, 64);

/** The column and term matrices with their rows interleaved in pairs, as the dot product takes them. */
const columnPairs = memory.data((COUNT_WEIGHTS - COLUMN_WEIGHTS) * 2, 64);
const termPairs = columnPairs + (TERM_WEIGHTS - COLUMN_WEIGHTS) * 2;
export const hiddenBiases = memory.data((WEIGHTS - HIDDEN_BIASES) * 4, VECTOR_BYTES);
export const outputWeights = hiddenBiases + HIDDEN * 4;
const outputBiases = outputWeights + HIDDEN * VECTOR_BYTES;

// The boards of a beam are much alike, so nearly every column's term is found here.
const CACHE_BITS = 15;
const cachedHashes = memory.data(8 << CACHE_BITS, 8);
const cachedTerms = (memory.data((TERM_BYTES << CACHE_BITS) + 64) + 63) & ~63;

/** The units of each run of the last column that was pooled, in 16 bits each. */
export const runLevels = memory.data(MAX_SIDE * RUN_BYTES, VECTOR_BYTES);
/** Their sums, and then the column's own units. */
export const pooled = memory.data(TERM_INPUTS * 2, VECTOR_BYTES);

/** The hidden units, as 32-bit floats, for `networkOutputs` to read. */
export const levels = memory.data(HIDDEN * 4, VECTOR_BYTES);

/** Takes up what has been written to `weights`. */
export function loadWeights(): void {
  for (let input = 0; input < RUN_UNITS + TERM_INPUTS; input++) {
    for (let unit = 0; unit < HIDDEN; unit++) {
      const index = ((input >> 1) * HIDDEN + unit) * 2 + (input & 1);
      store<i16>(columnPairs + index * 2, weightAt(COLUMN_WEIGHTS + input * HIDDEN + unit));
    }
  }
  for (let i = HIDDEN_BIASES; i < WEIGHTS; i++) {
    store<f32>(hiddenBiases + (i - HIDDEN_BIASES) * 4, <f32>weightAt(i) * UNIT);
  }
  // That leaves one true entry: the first is for hash 0, which is that of an empty column.
  memory.fill(cachedHashes, 0, 8 << CACHE_BITS);
  memory.fill(cachedTerms, 0, TERM_BYTES);
}

function weightAt(index: i32): i16 {
  return load<i16>(weights + index * 2);
}

/** The feature of a colour that has `count` tiles on the whole board. */
export function countFeature(color: i32, count: i32): i32 {
  const grade = min(count, 9) + i32(count > 12) + i32(count >= 20);
  return roleOf(color) * COUNT_GRADES + grade;
}

export function countTerm(color: i32, count: i32): usize {
  return weights + COUNT_WEIGHTS * 2 + countFeature(color, count) * TERM_BYTES;
}

/** The term of a column. It lasts until the next call. */
export function columnTerm(left: usize, column: usize, right: usize): usize {
  // An empty column's term is 0, whatever is beside it.
  const hash = select<u64>(hashBetween(left, column, right), 0, hashOf(column) != 0);
  const entry = <usize>(hash >> (64 - CACHE_BITS));
  const term = cachedTerms + entry * TERM_BYTES;
  if (load<u64>(cachedHashes + entry * 8) != hash) {
    store<u64>(cachedHashes + entry * 8, hash);
    if (isTall) poolColumn<u32>(left, column, right);
    else poolColumn<u16>(left, column, right);
    multiplyPooled(term, termPairs, TERM_INPUTS, i16.MIN_VALUE);
  }
  return term;
}

/** Fills `runLevels` and `pooled`, and says how many runs there are. */
export function poolColumn<Lane>(left: usize, column: usize, right: usize): i32 {
  const runs = describeColumn<Lane>(left, column, right);
  const zero = i16x8.splat(0);
  for (let at = 0; at < RUN_BYTES; at += VECTOR_BYTES) v128.store(pooled + at, zero);
  for (let run = 0; run < runs; run++) {
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    const first = found + run * sizeof<Lane>();
    for (let at = first; at < first + RUN_FEATURES * LIST_BYTES; at += LIST_BYTES) {
      const row = <usize>load<u16>(at) * RUN_BYTES;
      a = i16x8.add(a, v128.load(row, weights + 0 * VECTOR_BYTES));
      b = i16x8.add(b, v128.load(row, weights + 1 * VECTOR_BYTES));
      c = i16x8.add(c, v128.load(row, weights + 2 * VECTOR_BYTES));
      d = i16x8.add(d, v128.load(row, weights + 3 * VECTOR_BYTES));
    }
    pool(run, 0 * VECTOR_BYTES, a);
    pool(run, 1 * VECTOR_BYTES, b);
    pool(run, 2 * VECTOR_BYTES, c);
    pool(run, 3 * VECTOR_BYTES, d);
  }
  multiplyPooled(pooled + RUN_BYTES, columnPairs, RUN_UNITS, 0);
  return runs;
}

function pool(run: i32, at: usize, sums: v128): void {
  const rectified = i16x8.max_s(sums, i16x8.splat(0));
  v128.store(runLevels + run * RUN_BYTES + at, rectified);
  v128.store(pooled + at, i16x8.add_sat_s(v128.load(pooled + at), rectified));
}

/** Writes 32 units, none below `least`, from the first `inputs` of `pooled`. */
function multiplyPooled(to: usize, pairs: usize, inputs: i32, least: i16): void {
  for (let at = 0; at < TERM_BYTES; at += 2 * VECTOR_BYTES) {
    let a = i32x4.splat(1 << (PRODUCT_SHIFT - 1));
    let b = a;
    let c = a;
    let d = a;
    for (let input = 0; input < inputs; input += 2) {
      const pair = v128.load32_splat(pooled + input * 2);
      const row = pairs + input * TERM_BYTES + 2 * at;
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(row, 0 * VECTOR_BYTES)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(row, 1 * VECTOR_BYTES)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(row, 2 * VECTOR_BYTES)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(row, 3 * VECTOR_BYTES)));
    }
    v128.store(to + at, i16x8.max_s(narrow(a, b), i16x8.splat(least)));
    v128.store(to + at, i16x8.max_s(narrow(c, d), i16x8.splat(least)), VECTOR_BYTES);
  }
}

function narrow(low: v128, high: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, PRODUCT_SHIFT), i32x4.shr_s(high, PRODUCT_SHIFT));
}

/** The flaws to come, the shares of their scales that two roles will win, and the tiles left. */
export function networkOutputs(): v128 {
  let outputs = v128.load(outputBiases);
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    const low = f32x4.add(contribution(unit), contribution(unit + 1));
    const high = f32x4.add(contribution(unit + 2), contribution(unit + 3));
    outputs = f32x4.add(outputs, f32x4.add(low, high));
  }
  return squash(outputs);
}

function contribution(unit: i32): v128 {
  const level = v128.load32_splat(levels + unit * 4);
  return f32x4.mul(level, v128.load(outputWeights + unit * VECTOR_BYTES));
}

/**
 * A sigmoid from 0 to 1 in the middle lanes, and its integral, never negative, in the outer ones.
 * Both are made of operations that give the same bits on every machine.
 */
function squash(x: v128): v128 {
  const half = f32x4.splat(0.5);
  const length = f32x4.sqrt(f32x4.add(f32x4.mul(x, x), f32x4.splat(1)));
  const sigmoid = f32x4.add(half, f32x4.mul(half, f32x4.div(x, length)));
  return f32x4.shuffle(sigmoid, f32x4.mul(half, f32x4.add(x, length)), 4, 1, 2, 7);
}
