// Backpropagation through the network of `../search/network.ts`.
import { columnAt, columns } from '../search/board';
import { countOf, sum } from '../search/estimate';
import { describeColumn, FEATURES, found, totalFeature } from '../search/features';
import { colors, VECTOR_BYTES } from '../search/lanes';
import { HIDDEN, levels, outputWeights, WEIGHTS } from '../search/network';

/** A 32-bit float for each weight, in their order. The caller reads it and clears it. */
export const gradient = memory.data(WEIGHTS * 4, VECTOR_BYTES);
const ofHiddenBiases = gradient + HIDDEN * FEATURES * 4;
const ofOutputWeights = ofHiddenBiases + HIDDEN * 4;
const ofOutputBiases = ofOutputWeights + HIDDEN * VECTOR_BYTES;

/** How many times the surveyed board has each feature, as 32-bit floats. Zeros fill the last vector. */
export const inputs = memory.data(FEATURES * 4 + VECTOR_BYTES, VECTOR_BYTES);

export function countFeatures(): void {
  memory.fill(inputs, 0, FEATURES * 4);
  for (let color = 0; color < colors; color++)
    add(inputs + totalFeature(color, countOf(color)) * 4, 1);
  for (let x = 0; x < columns; x++) {
    const count = describeColumn(columnAt(x - 1), columnAt(x), columnAt(x + 1));
    for (let i = 0; i < count; i++) add(inputs + <i32>load<u16>(found + i * 2) * 4, 1);
  }
}

/**
 * Adds the surveyed board, whose prospects have just been foreseen too high by `errors`. As with
 * cross-entropy, the errors pass straight through the sigmoid.
 */
export function addToGradient(errors: v128): void {
  countFeatures();
  addScaled(ofOutputBiases, errors, 1);
  for (let unit = 0; unit < HIDDEN; unit++) {
    const level = load<f32>(levels + unit * 4);
    if (level == 0) continue;
    addScaled(ofOutputWeights + unit * VECTOR_BYTES, errors, level);
    const blame = sum(f32x4.mul(errors, v128.load(outputWeights + unit * VECTOR_BYTES)));
    add(ofHiddenBiases + unit * 4, blame);
    for (let at = 0; at < FEATURES * 4; at += VECTOR_BYTES) {
      addScaled(gradient + unit * FEATURES * 4 + at, v128.load(inputs + at), blame);
    }
  }
}

function add(to: usize, amount: f32): void {
  store<f32>(to, load<f32>(to) + amount);
}

export function addScaled(to: usize, lanes: v128, factor: f32): void {
  v128.store(to, f32x4.add(v128.load(to), f32x4.mul(lanes, f32x4.splat(factor))));
}
