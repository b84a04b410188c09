// The network's weights in floating point, and Adam to improve them. Those of the hidden units are
// kept for whitened inputs; the kernel sees only raw ones, so both ways there is a conversion.
import type { Random } from '@recreo/core';
import type { SelfPlay } from './self-play';
import { addScaled, dot, type Whitening } from './whitening';

/** The kernel's weights are integers, this many to 1. */
const UNITS = 2048;

const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.995;

/** The weights of the features are many, and their noise adds up, so they move more slowly. */
const FEATURE_PACE = 0.2;

/** Near where the outputs end up. Training is far slower if they have to find their way there. */
const FIRST_OUTPUT_BIASES = [0.1, -1.8, -2.5, 4.5];

export class Learner {
  private readonly featureWeights: number;
  private readonly values: Float64Array;
  private readonly momentum: Float64Array;
  private readonly variance: Float64Array;

  constructor(
    private readonly selfPlay: SelfPlay,
    private readonly whitening: Whitening,
    random: Random,
  ) {
    const { length } = selfPlay.gradient;
    this.featureWeights = selfPlay.hiddenUnits * selfPlay.features;
    const spread = (i: number) => (i < this.featureWeights ? 0.005 : 0.5);
    this.values = Float64Array.from({ length }, (_, i) => (random.float() - 0.5) * spread(i));
    this.values.set(FIRST_OUTPUT_BIASES, length - FIRST_OUTPUT_BIASES.length);
    this.momentum = new Float64Array(length);
    this.variance = new Float64Array(length);
    selfPlay.setMatrix(whitening.matrix);
    selfPlay.setWeights(this.weights());
  }

  /** Takes one step against the kernel's gradient, and hands it the new weights. */
  descend(rate: number): void {
    const { selfPlay, values, momentum, variance } = this;
    const gradient = new Float64Array(selfPlay.gradient);
    selfPlay.gradient.fill(0);
    this.forEachUnit(gradient, (row, bias) => {
      addScaled(row, this.whitening.mean, -gradient[bias]!);
      selfPlay.multiply(row, true);
    });
    for (let i = 0; i < values.length; i++) {
      momentum[i]! += (1 - MOMENTUM) * (gradient[i]! - momentum[i]!);
      variance[i]! += (1 - VARIANCE_MEMORY) * (gradient[i]! * gradient[i]! - variance[i]!);
      const pace = i < this.featureWeights ? FEATURE_PACE : 1;
      values[i]! -= (pace * rate * momentum[i]!) / (Math.sqrt(variance[i]!) + 1e-6);
    }
    selfPlay.setWeights(this.weights());
  }

  /** The weights as the kernel takes them. */
  weights(): Int32Array {
    const weights = this.values.slice();
    this.forEachUnit(weights, (row, bias) => {
      this.selfPlay.multiply(row, false);
      weights[bias]! -= dot(row, this.whitening.mean);
    });
    const integers = new Int32Array(weights.length);
    for (let i = 0; i < weights.length; i++) integers[i] = Math.floor(weights[i]! * UNITS + 0.5);
    return integers;
  }

  /** Visits each hidden unit's part of `all`: its row for the features, and the index of its bias. */
  private forEachUnit(all: Float64Array, visit: (row: Float64Array, bias: number) => void): void {
    const { features, hiddenUnits } = this.selfPlay;
    for (let unit = 0; unit < hiddenUnits; unit++) {
      visit(all.subarray(unit * features, (unit + 1) * features), this.featureWeights + unit);
    }
  }
}
