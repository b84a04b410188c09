// Adam, in whitened coordinates. A layer's inputs nearly all rise and fall with the number of tiles,
// and what tells a good board from a bad one is in their small differences. So each matrix keeps
// the covariance of its gradient's rows, and takes its steps where those are uncorrelated.
import { ROLE_FEATURES } from '../search/features';
import { VECTOR_BYTES } from '../search/lanes';
import {
  COLUMN_UNITS,
  COLUMN_WEIGHTS,
  COUNT_FEATURES,
  COUNT_WEIGHTS,
  HIDDEN,
  loadWeights,
  OUTPUT_WEIGHTS,
  OUTPUTS,
  RUN_UNIT,
  RUN_UNITS,
  TERM_INPUTS,
  TERM_UNIT,
  TERM_WEIGHTS,
  UNIT,
  weights,
  WEIGHTS,
} from '../search/network';
import { finishGradient, gradient, parameters } from './gradient';
import { addScaled, dot, floatAt } from './vectors';

const MOMENTUM: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.99;
const COVARIANCE_DECAY: f32 = 0.99;
const STEPS_PER_COVARIANCE = 8;
const STEPS_PER_FACTORING = 128;

/** A matrix of weights, with a row for each input. */
@unmanaged
class Matrix {
  /** The index of its first weight. */
  start: i32;
  inputs: i32;
  units: i32;
  /** Its share of the learning rate. */
  share: f32;
  /** Added to each variance, of which the mean is 1, so that a rare input is not blown up. */
  ridge: f32;
  /** Lower triangles: the covariance, and its Cholesky factor. */
  covariance: usize;
  factor: usize;
}

const MATRICES = 7;
const matrices = memory.data(MATRICES * offsetof<Matrix>(), 4);
/** The bytes of a row of any covariance, in whole vectors. */
const ROW_BYTES = (ROLE_FEATURES * 4 + VECTOR_BYTES - 1) & -VECTOR_BYTES;
const SQUARE_BYTES = ROLE_FEATURES * ROW_BYTES;
const squares = memory.data(2 * MATRICES * SQUARE_BYTES, VECTOR_BYTES);

const momenta = memory.data(WEIGHTS * 4, VECTOR_BYTES);
const variances = memory.data(WEIGHTS * 4, VECTOR_BYTES);
let steps = 0;

/** Starts from what has been written to `parameters`. */
export function startLearning(): void {
  for (let role = 0; role < 3; role++) {
    define(role, role * ROLE_FEATURES * RUN_UNITS, ROLE_FEATURES, RUN_UNITS, 0.4, 0.5);
  }
  define(3, COLUMN_WEIGHTS, RUN_UNITS, COLUMN_UNITS, 0.05, 0.001);
  define(4, TERM_WEIGHTS, TERM_INPUTS, HIDDEN, 0.02, 0.001);
  define(5, COUNT_WEIGHTS, COUNT_FEATURES + 1, HIDDEN, 0.5, 0.1);
  define(6, OUTPUT_WEIGHTS, HIDDEN + 1, OUTPUTS, 0.3, 0.1);
  roundWeights();
}

/** Takes one step against the gradient, clears it, and hands the network its new weights. */
export function descend(rate: f32): void {
  finishGradient();
  // The first covariances come from few samples, so they are taken up at every step.
  const isEarly = steps < STEPS_PER_FACTORING;
  for (let i = 0; i < MATRICES; i++) {
    const matrix = matrixAt(i);
    if (isEarly || steps % STEPS_PER_COVARIANCE == 0) addToCovariance(matrix);
    if (steps % (isEarly ? 8 : STEPS_PER_FACTORING) == 0) factorize(matrix);
    whiten(matrix);
    takeAdamStep(matrix);
    unwhiten(matrix);
    const at = matrix.start * 4;
    addScaled(parameters + at, gradient + at, -rate * matrix.share, matrix.inputs * matrix.units);
  }
  memory.fill(gradient, 0, WEIGHTS * 4);
  steps++;
  roundWeights();
}

/** Clears the weights of the features that no board has had, which would only take up room. */
export function dropUnusedWeights(): void {
  for (let i = 0; i < WEIGHTS; i++) {
    if (floatAt(variances, i) == 0) store<f32>(parameters + i * 4, 0);
  }
  roundWeights();
}

function matrixAt(index: i32): Matrix {
  return changetype<Matrix>(matrices + index * offsetof<Matrix>());
}

function define(index: i32, start: i32, inputs: i32, units: i32, share: f32, ridge: f32): void {
  const matrix = matrixAt(index);
  matrix.start = start;
  matrix.inputs = inputs;
  matrix.units = units;
  matrix.share = share;
  matrix.ridge = ridge;
  matrix.covariance = squares + 2 * index * SQUARE_BYTES;
  matrix.factor = matrix.covariance + SQUARE_BYTES;
}

function gradientRow(matrix: Matrix, input: i32): usize {
  return gradient + (matrix.start + input * matrix.units) * 4;
}

function addToCovariance(matrix: Matrix): void {
  const first = gradientRow(matrix, 0);
  // Every step counts alike, however large its errors were.
  const weight: f32 = 1 / (dot(first, first, matrix.inputs * matrix.units) + 1e-9);
  for (let i = 0; i < matrix.inputs; i++) {
    for (let j = 0; j <= i; j++) {
      const at = matrix.covariance + i * ROW_BYTES + j * 4;
      const product = dot(gradientRow(matrix, i), gradientRow(matrix, j), matrix.units);
      store<f32>(at, flush(COVARIANCE_DECAY * load<f32>(at) + weight * product));
    }
  }
}

function factorize(matrix: Matrix): void {
  let trace: f32 = 1e-9;
  for (let i = 0; i < matrix.inputs; i++) trace += floatAt(matrix.covariance + i * ROW_BYTES, i);
  memory.fill(matrix.factor, 0, matrix.inputs * ROW_BYTES);
  for (let i = 0; i < matrix.inputs; i++) {
    const row = matrix.factor + i * ROW_BYTES;
    for (let j = 0; j <= i; j++) {
      const earlier = matrix.factor + j * ROW_BYTES;
      const covariance =
        (floatAt(matrix.covariance + i * ROW_BYTES, j) * <f32>matrix.inputs) / trace;
      // The rest of `row` is still 0, so the product may run to the end of a vector.
      const rest = covariance - dot(row, earlier, (j + 3) & -4);
      store<f32>(
        row + j * 4,
        j < i ? rest / floatAt(earlier, j) : sqrt(max(rest, 0) + matrix.ridge),
      );
    }
  }
}

/** Divides the gradient by the factor, in place. */
function whiten(matrix: Matrix): void {
  for (let i = 0; i < matrix.inputs; i++) {
    substitute(matrix, i, 0, i, matrix.factor + i * ROW_BYTES, 4);
  }
}

/** Divides the step by the factor's transpose, in place. */
function unwhiten(matrix: Matrix): void {
  for (let i = matrix.inputs - 1; i >= 0; i--) {
    substitute(matrix, i, i + 1, matrix.inputs, matrix.factor + i * 4, ROW_BYTES);
  }
}

/** Solves row `i` of a triangular system whose rows `from` up to `to` are solved already. */
function substitute(matrix: Matrix, i: i32, from: i32, to: i32, line: usize, stride: i32): void {
  const diagonal = f32x4.splat(load<f32>(line + i * stride));
  const rowBytes = matrix.units * 4;
  const row = gradientRow(matrix, i);
  for (let at = 0; at < rowBytes; at += 4 * VECTOR_BYTES) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let j = from, other = gradientRow(matrix, from) + at; j < to; j++, other += rowBytes) {
      const factor = v128.load32_splat(line + j * stride);
      a = f32x4.add(a, f32x4.mul(factor, v128.load(other, 0 * VECTOR_BYTES)));
      b = f32x4.add(b, f32x4.mul(factor, v128.load(other, 1 * VECTOR_BYTES)));
      c = f32x4.add(c, f32x4.mul(factor, v128.load(other, 2 * VECTOR_BYTES)));
      d = f32x4.add(d, f32x4.mul(factor, v128.load(other, 3 * VECTOR_BYTES)));
    }
    solve(row + at, a, diagonal);
    // The outputs' rows are one vector long.
    if (rowBytes == VECTOR_BYTES) return;
    solve(row + at + 1 * VECTOR_BYTES, b, diagonal);
    solve(row + at + 2 * VECTOR_BYTES, c, diagonal);
    solve(row + at + 3 * VECTOR_BYTES, d, diagonal);
  }
}

function solve(at: usize, known: v128, diagonal: v128): void {
  v128.store(at, f32x4.div(f32x4.sub(v128.load(at), known), diagonal));
}

/** Replaces the gradient with the step. */
function takeAdamStep(matrix: Matrix): void {
  const end = (matrix.start + matrix.inputs * matrix.units) * 4;
  for (let at = matrix.start * 4; at < end; at += 4) {
    const slope = load<f32>(gradient + at);
    const momentum = MOMENTUM * load<f32>(momenta + at) + (1 - MOMENTUM) * slope;
    const variance =
      VARIANCE_DECAY * load<f32>(variances + at) + (1 - VARIANCE_DECAY) * slope * slope;
    store<f32>(momenta + at, flush(momentum));
    store<f32>(variances + at, flush(variance));
    store<f32>(gradient + at, momentum / (sqrt(variance) + 1e-3));
  }
}

/** What fades away would otherwise become a denormal number, which is a hundred times slower. */
function flush(value: f32): f32 {
  return abs(value) < 1e-12 ? 0 : value;
}

function roundWeights(): void {
  roundRange(0, COLUMN_WEIGHTS, RUN_UNIT);
  roundRange(COLUMN_WEIGHTS, TERM_WEIGHTS, UNIT);
  roundRange(TERM_WEIGHTS, COUNT_WEIGHTS, TERM_UNIT);
  roundRange(COUNT_WEIGHTS, WEIGHTS, UNIT);
  loadWeights();
}

function roundRange(from: i32, to: i32, unit: f32): void {
  for (let i = from; i < to; i += 4) {
    const units = f32x4.nearest(f32x4.div(v128.load(parameters + i * 4), f32x4.splat(unit)));
    const whole = i32x4.trunc_sat_f32x4_s(units);
    v128.store64_lane(weights + i * 2, i16x8.narrow_i32x4_s(whole, whole), 0);
  }
}
