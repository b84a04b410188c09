// Backpropagation through the network of `../search/network.ts`. A unit's delta is the derivative of
// the loss by its sum. The boards of one game share most of their columns, so the deltas of each
// column's term are added up first, and passed down only once.
import { columnAt, columns, hashBetween } from '../search/board';
import { countOf, scale, sum } from '../search/estimate';
import { found, LIST_BYTES, RUN_FEATURES } from '../search/features';
import { colors, VECTOR_BYTES } from '../search/lanes';
import {
  COLUMN_UNITS,
  COLUMN_WEIGHTS,
  COUNT_WEIGHTS,
  countFeature,
  HIDDEN,
  HIDDEN_BIASES,
  levels,
  OUTPUT_WEIGHTS,
  outputWeights,
  poolColumn,
  pooled,
  RUN_UNIT,
  RUN_UNITS,
  runLevels,
  TERM_INPUTS,
  TERM_WEIGHTS,
  WEIGHTS,
} from '../search/network';
import { addScaled, dot, floatAt } from './vectors';

/** The weights before they are rounded, and the gradient for each, as 32-bit floats. */
export const parameters = memory.data(WEIGHTS * 4, VECTOR_BYTES);
export const gradient = memory.data(WEIGHTS * 4, VECTOR_BYTES);

/** A column between its neighbours, of one vector each. The deltas of its term follow it. */
@unmanaged
class PendingColumn {
  left: v128;
  column: v128;
  right: v128;
  hash: u64;
}

const SLOT_BITS = 11;
const DELTAS_OFFSET = 4 * VECTOR_BYTES;
const SLOT_BYTES = DELTAS_OFFSET + HIDDEN * 4;
const slots = memory.data(SLOT_BYTES << SLOT_BITS, VECTOR_BYTES);

const hiddenDeltas = memory.data(HIDDEN * 4, VECTOR_BYTES);
const pooledDeltas = memory.data(TERM_INPUTS * 4, VECTOR_BYTES);

/**
 * Adds the measured board, whose prospects have just been predicted too high by `errors`. As with
 * cross-entropy, the errors pass straight through the sigmoid.
 */
export function addToGradient(errors: v128): void {
  for (let unit = 0; unit <= HIDDEN; unit++) {
    const level = unit < HIDDEN ? floatAt(levels, unit) : 1;
    const row = gradient + OUTPUT_WEIGHTS * 4 + unit * VECTOR_BYTES;
    v128.store(row, f32x4.add(v128.load(row), f32x4.mul(errors, f32x4.splat(level))));
    if (unit == HIDDEN) break;
    const delta = sum(f32x4.mul(errors, v128.load(outputWeights + unit * VECTOR_BYTES)));
    store<f32>(hiddenDeltas + unit * 4, level > 0 ? delta : 0);
  }
  addScaled(gradient + HIDDEN_BIASES * 4, hiddenDeltas, 1, HIDDEN);
  for (let color = 0; color < colors; color++) {
    const row = COUNT_WEIGHTS + countFeature(color, countOf(color)) * HIDDEN;
    addScaled(gradient + row * 4, hiddenDeltas, scale, HIDDEN);
  }
  for (let x = 0; x < columns; x++) addToPending(columnAt(x - 1), columnAt(x), columnAt(x + 1));
}

/** Completes the gradient with the columns that are still pending. */
export function finishGradient(): void {
  for (let slot = 0; slot < 1 << SLOT_BITS; slot++) passDown(slots + slot * SLOT_BYTES);
}

function addToPending(left: usize, column: usize, right: usize): void {
  const hash = hashBetween(left, column, right);
  const slot = slots + <usize>(hash >> (64 - SLOT_BITS)) * SLOT_BYTES;
  const pending = changetype<PendingColumn>(slot);
  if (pending.hash != hash) {
    passDown(slot);
    pending.hash = hash;
    pending.left = v128.load(left);
    pending.column = v128.load(column);
    pending.right = v128.load(right);
  }
  addScaled(slot + DELTAS_OFFSET, hiddenDeltas, scale, HIDDEN);
}

/** Takes a column's deltas through the first three layers, and empties its slot. */
function passDown(slot: usize): void {
  if (changetype<PendingColumn>(slot).hash == 0) return;
  const runs = poolColumn<u16>(slot, slot + VECTOR_BYTES, slot + 2 * VECTOR_BYTES);
  for (let input = 0; input < TERM_INPUTS; input++) {
    const delta = passThrough(TERM_WEIGHTS, input, slot + DELTAS_OFFSET, HIDDEN);
    store<f32>(pooledDeltas + input * 4, delta);
  }
  for (let input = 0; input < RUN_UNITS; input++) {
    const delta = passThrough(COLUMN_WEIGHTS, input, pooledDeltas + RUN_UNITS * 4, COLUMN_UNITS);
    store<f32>(pooledDeltas + input * 4, floatAt(pooledDeltas, input) + delta);
  }
  for (let run = 0; run < runs; run++) {
    for (let unit = 0; unit < RUN_UNITS; unit += 16) addToFeatures(run, unit);
  }
  memory.fill(slot, 0, SLOT_BYTES);
}

/** Adds to the gradient of one pooled input's row of a matrix, and gives that input's delta. */
function passThrough(matrix: i32, input: i32, deltas: usize, units: i32): f32 {
  const level = load<i16>(pooled + input * 2);
  // It was rectified to 0, or is a sum of units that all were.
  if (level == 0) return 0;
  const row = (matrix + input * units) * 4;
  addScaled(gradient + row, deltas, <f32>level * RUN_UNIT, units);
  return dot(parameters + row, deltas, units);
}

/** Adds the deltas of 16 units of a run, from `unit` on, to the row of each of its features. */
function addToFeatures(run: i32, unit: i32): void {
  const a = runDeltas(run, unit);
  const b = runDeltas(run, unit + 4);
  const c = runDeltas(run, unit + 8);
  const d = runDeltas(run, unit + 12);
  for (let list = 0; list < RUN_FEATURES; list++) {
    const feature = <usize>load<u16>(found + list * LIST_BYTES + run * 2);
    const at = gradient + (feature * RUN_UNITS + unit) * 4;
    v128.store(at, f32x4.add(v128.load(at, 0), a), 0);
    v128.store(at, f32x4.add(v128.load(at, 16), b), 16);
    v128.store(at, f32x4.add(v128.load(at, 32), c), 32);
    v128.store(at, f32x4.add(v128.load(at, 48), d), 48);
  }
}

/** The deltas of four units of a run, from `unit` on: none for one that was rectified to 0. */
function runDeltas(run: i32, unit: i32): v128 {
  const runUnits = v128.load16x4_s(runLevels + (run * RUN_UNITS + unit) * 2);
  return v128.and(v128.load(pooledDeltas + unit * 4), i32x4.gt_s(runUnits, i32x4.splat(0)));
}
