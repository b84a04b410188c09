// The attacking bot's network in floating point, and its training by stochastic gradient descent.
import type { Random } from '@recreo/core';

/** What a weight of 1 is written as, for a feature and for the output. Each must fit in a byte. */
const FEATURE_SCALE = 128;
const OUTPUT_SCALE = 32;
const LARGEST = 127;

/** An error beyond this many rows pulls no harder, since a lost game is far from any other value. */
const MAX_ERROR = 4;
/** A rare feature learns faster than a common one, by up to this factor. */
const MAX_BOOST = 10;
/** The output's weights are in every sum, so they move slowly. */
const OUTPUT_RATE = 0.3;

export class Learner {
  /** A row for each feature, and then one for the output. */
  readonly weights: Float32Array;
  private readonly uses: Float64Array;
  private readonly units: Float32Array;
  private steps = 0;

  constructor(
    private readonly features: number,
    private readonly hidden: number,
    random: Random,
  ) {
    this.weights = Float32Array.from({ length: (features + 1) * hidden }, (_, i) =>
      i < features * hidden ? (random.float() - 0.5) / 8 : i % 2 ? 1 : -1,
    );
    this.uses = new Float64Array(features);
    this.units = new Float32Array(hidden);
  }

  /** Moves the value of a position with these features towards `target`. Returns its error. */
  learn(active: Uint16Array, target: number, rate: number): number {
    const { weights, units, hidden, uses } = this;
    const output = this.features * hidden;
    units.fill(0);
    for (const feature of active) {
      for (let j = 0, at = feature * hidden; j < hidden; j++) units[j]! += weights[at + j]!;
    }
    let error = target;
    for (let j = 0; j < hidden; j++) error -= Math.max(units[j]!, 0) * weights[output + j]!;

    const pull = rate * Math.max(-MAX_ERROR, Math.min(error, MAX_ERROR));
    for (let j = 0; j < hidden; j++) {
      const unit = Math.max(units[j]!, 0);
      units[j] = unit > 0 ? pull * weights[output + j]! : 0;
      weights[output + j]! += OUTPUT_RATE * pull * unit;
    }
    this.steps++;
    for (const feature of active) {
      const boost = Math.min(Math.sqrt(this.steps / ++uses[feature]!), MAX_BOOST);
      for (let j = 0, at = feature * hidden; j < hidden; j++) weights[at + j]! += boost * units[j]!;
    }
    return error;
  }

  /** Clips the weights to what a byte can hold, and writes them to `rounded` as whole numbers. */
  round(rounded: Int16Array | Int8Array): void {
    const { weights } = this;
    const output = this.features * this.hidden;
    for (let i = 0; i < weights.length; i++) {
      const scale = i < output ? FEATURE_SCALE : OUTPUT_SCALE;
      const scaled = Math.max(-LARGEST, Math.min(weights[i]! * scale, LARGEST));
      weights[i] = scaled / scale;
      rounded[i] = Math.round(scaled);
    }
  }
}
