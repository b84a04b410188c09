import type { Search } from './records';

/** The 97.5th percentile of the normal distribution. */
const Z = 1.959963984540054;

/** The same percentile of Student's t, where there are too few degrees of freedom for its series. */
const T_TABLE = [NaN, 12.706205, 4.302653, 3.182446, 2.776445, 2.570582];

/** A figure with its 95% confidence interval, which a single game is too few for. */
export interface Estimate {
  readonly value: number;
  readonly interval: readonly [number, number] | null;
}

/** A running mean and variance, by Welford's method. */
export class Mean {
  private count = 0;
  private mean = 0;
  private squares = 0;

  /** An interval stops at `floor`, unless a value has been below it. */
  constructor(private floor = -Infinity) {}

  add(value: number): void {
    if (value < this.floor) this.floor = -Infinity;
    const delta = value - this.mean;
    this.mean += delta / ++this.count;
    this.squares += delta * (value - this.mean);
  }

  /** The mean with Student's interval, or `null` before the first value. */
  estimate(): Estimate | null {
    const { count, mean, squares } = this;
    if (count < 2) return count === 0 ? null : { value: mean, interval: null };
    const margin = studentT(count - 1) * Math.sqrt(squares / (count - 1) / count);
    return { value: mean, interval: [Math.max(this.floor, mean - margin), mean + margin] };
  }
}

/** The means of what a bot reports of its search, over a game's moves or a run's games. */
export class SearchMeans {
  private readonly means = { nodes: new Mean(), depth: new Mean() };

  add(report: Readonly<Partial<Record<keyof Search, unknown>>>): void {
    for (const name of ['nodes', 'depth'] as const) {
      if (Number.isFinite(report[name])) this.means[name].add(report[name] as number);
    }
  }

  /** Nothing if it has reported nothing. */
  value(): Search | undefined {
    const nodes = this.means.nodes.estimate();
    const depth = this.means.depth.estimate();
    if (!nodes && !depth) return undefined;
    return { ...(nodes && { nodes: nodes.value }), ...(depth && { depth: depth.value }) };
  }
}

/** A rate with Wilson's interval, which stays sound near 0 and 1. A trial may succeed in part. */
export function proportion(successes: number, trials: number): Estimate {
  const center = successes + Z ** 2 / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const total = trials + Z ** 2;
  const low = successes === 0 ? 0 : (center - margin) / total;
  const high = successes === trials ? 1 : (center + margin) / total;
  return { value: successes / trials, interval: [low, high] };
}

/**
 * The difference of two rates over the same trials, from those that only one side won. The interval
 * is Agresti and Min's, which adds half a trial of each kind and so never has zero width.
 */
export function pairedDifference(onlyFirst: number, onlySecond: number, trials: number): Estimate {
  const lead = onlyFirst - onlySecond;
  const total = trials + 2;
  const margin = Z * Math.sqrt(onlyFirst + onlySecond + 1 - lead ** 2 / total);
  const interval = [
    Math.max(-1, (lead - margin) / total),
    Math.min(1, (lead + margin) / total),
  ] as const;
  return { value: lead / trials, interval };
}

/** By the Cornish–Fisher expansion, which is within 0.0002 past the table. */
function studentT(freedom: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return T_TABLE[freedom] ?? terms.reduce((sum, term, power) => sum + term / freedom ** power, 0);
}
