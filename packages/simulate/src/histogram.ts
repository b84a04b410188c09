const MAX_KEPT = 1000;
const MAX_SHOWN = 10;

/** How many scores were from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Counts whole numbers of unknown range in bounded memory: its bins widen as they fill. */
export class Histogram {
  private width = 1;
  private counts = new Map<number, number>();

  add(value: number): void {
    const bin = Math.floor(value / this.width);
    this.counts.set(bin, (this.counts.get(bin) ?? 0) + 1);
    if (this.counts.size <= MAX_KEPT) return;
    this.counts = this.widened(10);
    this.width *= 10;
  }

  /** Ten bins at most, of a round width, from the lowest value to the highest. */
  bins(): Bin[] {
    if (this.counts.size === 0) return [];
    for (let power = 1; ; power *= 10) {
      for (const factor of [power, 2 * power, 5 * power]) {
        const counts = this.widened(factor);
        const low = Math.min(...counts.keys());
        const length = Math.max(...counts.keys()) - low + 1;
        if (length > MAX_SHOWN) continue;
        const width = this.width * factor;
        return Array.from({ length }, (_, i) => ({
          from: (low + i) * width,
          to: (low + i + 1) * width - 1,
          count: counts.get(low + i) ?? 0,
        }));
      }
    }
  }

  private widened(factor: number): Map<number, number> {
    const counts = new Map<number, number>();
    for (const [narrow, count] of this.counts) {
      const bin = Math.floor(narrow / factor);
      counts.set(bin, (counts.get(bin) ?? 0) + count);
    }
    return counts;
  }
}
