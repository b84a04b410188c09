// A network with one hidden layer. Its inputs are counts of features, so a hidden unit's sum is a
// sum over the columns, and each column's part of it can be cached.
import { describeColumn, FEATURES, found } from './features';
import { hashBetween } from './board';
import { VECTOR_BYTES } from './lanes';

export const HIDDEN = 32;
const OUTPUTS = 4;

/** A term is what something adds to the sums of the hidden units: 16 bits for each. */
export const TERM_BYTES = HIDDEN * 2;

/** Weights come as whole numbers of this. */
export const UNIT: f32 = 1.0 / 2048;

// The weights, in order: each hidden unit's for the features; the hidden units' biases; each hidden
// unit's for the outputs; the outputs' biases.
const FEATURE_WEIGHTS = HIDDEN * FEATURES;
const OTHER_WEIGHTS = HIDDEN + HIDDEN * OUTPUTS + OUTPUTS;
export const WEIGHTS = FEATURE_WEIGHTS + OTHER_WEIGHTS;

/** Where the caller writes them, as 32-bit integers. */
export const weights = memory.data(WEIGHTS * 4, VECTOR_BYTES);

const featureTerms = memory.data(FEATURES * TERM_BYTES, VECTOR_BYTES);
export const hiddenBiases = memory.data(OTHER_WEIGHTS * 4, VECTOR_BYTES);
export const outputWeights = hiddenBiases + HIDDEN * 4;
const outputBiases = outputWeights + HIDDEN * VECTOR_BYTES;

// The boards of a beam are much alike, so nearly every column's term is found here.
const CACHE_BITS = 15;
const cachedHashes = memory.data(8 << CACHE_BITS, 8);
const cachedTerms = (memory.data((TERM_BYTES << CACHE_BITS) + 64) + 63) & ~63;

/** The hidden units, as 32-bit floats, for `foresee` to read. */
export const levels = memory.data(HIDDEN * 4, VECTOR_BYTES);

/** Takes up what has been written to `weights`. */
export function loadWeights(): void {
  for (let unit = 0; unit < HIDDEN; unit++) {
    for (let feature = 0; feature < FEATURES; feature++) {
      const weight = load<i32>(weights + (unit * FEATURES + feature) * 4);
      store<i16>(featureTerm(feature) + unit * 2, weight);
    }
  }
  for (let i = 0; i < OTHER_WEIGHTS; i++) {
    store<f32>(hiddenBiases + i * 4, <f32>load<i32>(weights + (FEATURE_WEIGHTS + i) * 4) * UNIT);
  }
  // That leaves one true entry: the first is for hash 0, which is that of three empty columns.
  memory.fill(cachedHashes, 0, 8 << CACHE_BITS);
  memory.fill(cachedTerms, 0, TERM_BYTES);
}

export function featureTerm(feature: i32): usize {
  return featureTerms + feature * TERM_BYTES;
}

/** The term of all the features of a column. It lasts until the next call. */
export function columnTerm(left: usize, column: usize, right: usize): usize {
  const hash = hashBetween(left, column, right);
  const entry = <usize>(hash >> (64 - CACHE_BITS));
  const term = cachedTerms + entry * TERM_BYTES;
  if (load<u64>(cachedHashes + entry * 8) != hash) {
    store<u64>(cachedHashes + entry * 8, hash);
    sumFound(term, describeColumn(left, column, right));
  }
  return term;
}

function sumFound(term: usize, count: i32): void {
  for (let at = 0; at < TERM_BYTES; at += 4 * VECTOR_BYTES) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let i = 0; i < count; i++) {
      const addend = featureTerm(load<u16>(found + i * 2)) + at;
      a = i16x8.add(a, v128.load(addend, 0 * VECTOR_BYTES));
      b = i16x8.add(b, v128.load(addend, 1 * VECTOR_BYTES));
      c = i16x8.add(c, v128.load(addend, 2 * VECTOR_BYTES));
      d = i16x8.add(d, v128.load(addend, 3 * VECTOR_BYTES));
    }
    v128.store(term + at, a, 0 * VECTOR_BYTES);
    v128.store(term + at, b, 1 * VECTOR_BYTES);
    v128.store(term + at, c, 2 * VECTOR_BYTES);
    v128.store(term + at, d, 3 * VECTOR_BYTES);
  }
}

/** The share of its stake that each of the three roles will win, and the tiles that will be left. */
export function foresee(): v128 {
  let outputs = v128.load(outputBiases);
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    const low = f32x4.add(contribution(unit), contribution(unit + 1));
    const high = f32x4.add(contribution(unit + 2), contribution(unit + 3));
    outputs = f32x4.add(outputs, f32x4.add(low, high));
  }
  return f32x4.shuffle(squash(outputs), outputs, 0, 1, 2, 7);
}

function contribution(unit: i32): v128 {
  const level = v128.load32_splat(levels + unit * 4);
  return f32x4.mul(level, v128.load(outputWeights + unit * VECTOR_BYTES));
}

/** A sigmoid from 0 to 1, made of operations that give the same bits on every machine. */
function squash(x: v128): v128 {
  const half = f32x4.splat(0.5);
  const length = f32x4.sqrt(f32x4.add(f32x4.mul(x, x), f32x4.splat(1)));
  return f32x4.add(half, f32x4.mul(half, f32x4.div(x, length)));
}
