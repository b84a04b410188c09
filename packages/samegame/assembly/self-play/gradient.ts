// Backpropagation through the network of `../search/network.ts`. The boards of one search share most
// of their columns, so the blame for each column is gathered first, and passed down only once.
import { columnAt, columns, hashBetween } from '../search/board';
import { countOf, scale, sum } from '../search/estimate';
import { found, RUN_FEATURES } from '../search/features';
import { colors, VECTOR_BYTES } from '../search/lanes';
import {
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
  WEIGHTS,
} from '../search/network';
import { addScaled, dot, floatAt } from './vectors';

/** The weights before they are rounded, and the gradient for each, as 32-bit floats. */
export const parameters = memory.data(WEIGHTS * 4, VECTOR_BYTES);
export const gradient = memory.data(WEIGHTS * 4, VECTOR_BYTES);

/** A column between its neighbours, of one vector each. The blame for its term follows it. */
@unmanaged
class Blamed {
  left: v128;
  column: v128;
  right: v128;
  hash: u64;
}

const SLOT_BITS = 11;
const BLAME_OFFSET = 4 * VECTOR_BYTES;
const SLOT_BYTES = BLAME_OFFSET + HIDDEN * 4;
const slots = memory.data(SLOT_BYTES << SLOT_BITS, VECTOR_BYTES);

const hiddenBlame = memory.data(HIDDEN * 4, VECTOR_BYTES);
const pooledBlame = memory.data(RUN_UNITS * 4, VECTOR_BYTES);

/**
 * Adds the surveyed board, whose prospects have just been foreseen too high by `errors`. As with
 * cross-entropy, the errors pass straight through the sigmoid.
 */
export function addToGradient(errors: v128): void {
  for (let unit = 0; unit <= HIDDEN; unit++) {
    const level = unit < HIDDEN ? floatAt(levels, unit) : 1;
    const row = gradient + OUTPUT_WEIGHTS * 4 + unit * VECTOR_BYTES;
    v128.store(row, f32x4.add(v128.load(row), f32x4.mul(errors, f32x4.splat(level))));
    if (unit == HIDDEN) break;
    const blame = sum(f32x4.mul(errors, v128.load(outputWeights + unit * VECTOR_BYTES)));
    store<f32>(hiddenBlame + unit * 4, level > 0 ? blame : 0);
  }
  addScaled(gradient + HIDDEN_BIASES * 4, hiddenBlame, 1, HIDDEN);
  for (let color = 0; color < colors; color++) {
    const row = COUNT_WEIGHTS + countFeature(color, countOf(color)) * HIDDEN;
    addScaled(gradient + row * 4, hiddenBlame, scale, HIDDEN);
  }
  for (let x = 0; x < columns; x++) blameColumn(columnAt(x - 1), columnAt(x), columnAt(x + 1));
}

/** Completes the gradient with the blame that is still waiting. */
export function finishGradient(): void {
  for (let slot = 0; slot < 1 << SLOT_BITS; slot++) passDown(slots + slot * SLOT_BYTES);
}

function blameColumn(left: usize, column: usize, right: usize): void {
  const hash = hashBetween(left, column, right);
  const slot = slots + <usize>(hash >> (64 - SLOT_BITS)) * SLOT_BYTES;
  const blamed = changetype<Blamed>(slot);
  if (blamed.hash != hash) {
    passDown(slot);
    blamed.hash = hash;
    blamed.left = v128.load(left);
    blamed.column = v128.load(column);
    blamed.right = v128.load(right);
  }
  addScaled(slot + BLAME_OFFSET, hiddenBlame, scale, HIDDEN);
}

/** Takes a column's blame through the first two layers, and empties its slot. */
function passDown(slot: usize): void {
  if (changetype<Blamed>(slot).hash == 0) return;
  const blame = slot + BLAME_OFFSET;
  const runs = poolColumn(slot, slot + VECTOR_BYTES, slot + 2 * VECTOR_BYTES);
  for (let input = 0; input < RUN_UNITS; input++) {
    const row = (COLUMN_WEIGHTS + input * HIDDEN) * 4;
    addScaled(gradient + row, blame, <f32>load<i16>(pooled + input * 2) * RUN_UNIT, HIDDEN);
    store<f32>(pooledBlame + input * 4, dot(parameters + row, blame, HIDDEN));
  }
  for (let run = 0; run < runs; run++) {
    for (let unit = 0; unit < RUN_UNITS; unit += 8) {
      const low = blameForRun(run, unit);
      const high = blameForRun(run, unit + 4);
      for (let i = run * RUN_FEATURES; i < (run + 1) * RUN_FEATURES; i++) {
        const at = gradient + (<usize>load<u16>(found + i * 2) * RUN_UNITS + unit) * 4;
        v128.store(at, f32x4.add(v128.load(at), low));
        v128.store(at, f32x4.add(v128.load(at, VECTOR_BYTES), high), VECTOR_BYTES);
      }
    }
  }
  memory.fill(slot, 0, SLOT_BYTES);
}

/** The blame for four units of a run, from `unit` on: none for one that was rectified to 0. */
function blameForRun(run: i32, unit: i32): v128 {
  const runUnits = v128.load16x4_s(runLevels + (run * RUN_UNITS + unit) * 2);
  return v128.and(v128.load(pooledBlame + unit * 4), i32x4.gt_s(runUnits, i32x4.splat(0)));
}
