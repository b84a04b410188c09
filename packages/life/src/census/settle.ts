// The population is cheap to watch, and says when a pattern may have settled. Only then are its
// clusters looked at, which prove it or send it on.
import { Bitmap, cellsOf } from '../identify/bitmap';
import { isStill, type Position } from '../identify/cells';
import { findGrowth, isLinear } from '../identify/growth';
import { perRule } from '../rules/per-rule';
import type { BinaryRule } from '../rules/table';
import { step } from '../transition';
import { findClusters, mayCollide, type Cluster } from './clusters';
import { Namer } from './objects';
import { emptyPlane } from './runner';
import type { Runner } from './types';

export interface Budget {
  readonly maxGenerations: number;
  readonly maxPopulation: number;
}

/** What differs on a bounded grid. */
export interface Edges {
  readonly createBitmap: () => Bitmap;
  /** After this many spans, each of which moves them by its shift, spaceships are where they were. */
  readonly spansInLap: (shifts: readonly Position[]) => number;
}

/** What a pattern is counted as if it is not done within the budget. */
const UNSETTLED = 'unsettled';

/** The generations between two counts of the population. The commonest periods divide it. */
const STRIDE = 12;

/** Most ash has no longer period, so a shorter span is tried first. */
const FIRST_SPAN = 4;

/** The counts that growth must last for, which leaves time for what it sends out to hit something. */
const COUNTS_OF_GROWTH = 256;

const namerFor = /* @__PURE__ */ perRule((rule) => new Namer(rule));

/** Runs a pattern until it settles, and gives the apgcode of each object. */
export function settle(rule: BinaryRule, runner: Runner, budget: Budget, edges?: Edges): string[] {
  return new Settling(rule, runner, budget, edges).finish();
}

class Settling {
  private generationsLeft: number;

  constructor(
    private readonly rule: BinaryRule,
    private readonly runner: Runner,
    private readonly budget: Budget,
    private readonly edges: Edges | undefined,
  ) {
    this.generationsLeft = budget.maxGenerations;
  }

  /** A period may be any multiple of the population's, so each attempt tries the next. */
  finish(): string[] {
    for (let attempt = 0; ; attempt++) {
      const trend = this.runUntilRegular(attempt + 2);
      if (!trend) return [UNSETTLED];
      const { period, grows } = trend;
      const isFirstTry = attempt === 0 && period === STRIDE && !grows;
      const span = isFirstTry ? FIRST_SPAN : period * Math.max(1, attempt);
      if (!this.spend(span)) return [UNSETTLED];
      const clusters = findClusters(this.runner, span, this.edges?.createBitmap ?? createBitmap);
      const codes = grows ? this.nameGrowing(clusters, span) : this.nameSettled(clusters, span);
      if (codes) return codes;
    }
  }

  private spend(generations: number): boolean {
    return (this.generationsLeft -= generations) >= 0;
  }

  /** Runs until the population is periodic for `confirmations` counts, or has long grown evenly. */
  private runUntilRegular(confirmations: number): { period: number; grows: boolean } | undefined {
    const { runner } = this;
    const counts = [runner.population()];
    while (counts.at(-1)! <= this.budget.maxPopulation && this.spend(STRIDE)) {
      runner.advance(STRIDE);
      const last = counts.push(runner.population()) - 1;
      // The longer a lag, the less often it is tried, so that all of them together cost little.
      const longest = Math.min(last / 3, 4 * (last & -last));
      for (let lag = 1; lag <= longest; lag++) {
        const gain = counts[last]! - counts[last - lag]!;
        if (gain < 0 || (gain > 0 && this.edges)) continue;
        const needed = Math.max(lag, gain > 0 ? COUNTS_OF_GROWTH : confirmations);
        if (isLinear(counts, lag, needed)) return { period: lag * STRIDE, grows: gain > 0 };
      }
    }
    return undefined;
  }

  private nameSettled(clusters: readonly Cluster[], span: number): string[] | undefined {
    if (clusters.some(({ shift }) => !shift)) return undefined;
    if (this.edges ? !this.survivesLap(this.edges, clusters, span) : mayCollide(clusters))
      return undefined;
    return this.name(clusters, span);
  }

  /** On a grid no spaceship escapes, so they are followed until they have been everywhere. */
  private survivesLap({ spansInLap }: Edges, clusters: readonly Cluster[], span: number): boolean {
    const count = this.runner.population();
    for (let left = spansInLap(clusters.map(({ shift }) => shift!)); left > 0; left--) {
      if (!this.spend(span)) return false;
      this.runner.advance(span);
      if (this.runner.population() !== count) return false;
    }
    return true;
  }

  /** The clusters that change must be a gun or a puffer. What that has made is not counted. */
  private nameGrowing(clusters: readonly Cluster[], span: number): string[] | undefined {
    const cells = clusters.flatMap((cluster) => (cluster.shift ? [] : cellsOf(cluster.segments)));
    const growth = findGrowth(step(emptyPlane(this.rule), { type: 'set', cells }), 6 * span);
    if (!growth || !this.spend(growth.period)) return undefined;

    // A gun's stream is in its own cluster. A puffer's trail looks the same from its next place.
    const { code, period, displacement } = growth;
    const later = new Bitmap();
    this.runner.advance(period);
    Bitmap.addTiles(this.runner.tiles(), [later]);
    const isInTrail = ({ segments }: Cluster) =>
      !isStill(displacement) &&
      cellsOf(segments).every(({ x, y }) =>
        later.has({ x: x + displacement.x, y: y + displacement.y }),
      );
    const others = clusters.filter((cluster) => cluster.shift && !isInTrail(cluster));
    return [code, ...this.name(others, span)];
  }

  private name(clusters: readonly Cluster[], span: number): string[] {
    const namer = namerFor(this.rule);
    const codes: string[] = [];
    for (const { segments } of clusters)
      for (const code of namer.name(segments, span)) codes.push(code);
    return codes;
  }
}

const createBitmap = () => new Bitmap();
