// Which of the plane's two algorithms runs. Tiles cost the same for each active tile, whatever it
// does. HashLife costs several times that for what is new, and next to nothing for what repeats.
//
// HashLife runs on credit: it is granted some to start with, earns what tiles would have spent on
// the generations that it makes, and gives way when none is left. It gets a trial at the start of a
// long run, when tiles find that little is new, and once in a while in case they are wrong.
//
// All amounts are counted work, weighted so that a unit is about a nanosecond. No clock is read.
import type { Circuit } from '../kernel/circuit';

/** What a tile's generation takes, and what a new result of HashLife takes. */
export const tileWork = ({ size }: Circuit): number => 10 + 1.2 * size;
export const resultWork = ({ size }: Circuit): number => 250 + 4 * size;

/** The work of converting a tile from a tree, and back with HashLife's learning of it. */
const TO_TILES = 1000;
const TO_TREE = 7000;

/** Starting HashLife, and copying each distinct tile into its pool. */
const START = { base: 1_500_000, tile: 1000 };

/** HashLife takes about this many times as long as tiles over what is all new. */
const CHAOS_RATIO = 8;

/** With less than this share new, it should win with room to spare. */
const LOW_NOVELTY = 1 / 20;

/** It earns this many times what tiles would spend, since it gets faster as it learns. */
const CREDIT_FACTOR = 2;

/** A run this long starts with a trial, of this work plus so many generations on tiles. */
const LONG_RUN = 131_072;
const FIRST_GRANT = { work: 40_000_000, generations: 4096 };

/** A pattern of so many tiles, no two alike, is taken for a soup and gets no first trial. */
const SOUP_TILES = 64;

/** The share of the tiles that is taken to be active until that has been measured. */
const USUAL_ACTIVITY = 1 / 2;

/** The most that a trial may have, for each unit that tiles have spent and that they have ahead. */
const SHARES = {
  promising: { spent: CHAOS_RATIO, ahead: 1 / 2 },
  doubtful: { spent: 1 / 32, ahead: 1 / 64 },
};

/** More ticks are expected after many, worth at most this many times a switch's work. */
const LATER_TICKS = 16;

/** The budget of a run. It is changed in place, so each state keeps a copy. */
export interface Budget {
  /** As last counted: the tiles, a generation's work on them, and the share that was new. */
  tiles: number;
  rate: number;
  novelty: number;
  /** What HashLife may still spend, and the generations that it has made since the count. */
  credit: number;
  generations: number;
  /** The work done on tiles, that at HashLife's last trial, and the credit of that trial. */
  spent: number;
  spentAtTrial: number;
  grant: number;
}

/** The budget of a tree that has not run yet, with `count` generations to go. */
export function createBudget(
  { tiles, distinct }: { tiles: number; distinct: number },
  circuit: Circuit,
  count: number,
): Budget {
  const rate = tiles * tileWork(circuit) * USUAL_ACTIVITY;
  const isSoup = tiles >= SOUP_TILES && distinct === tiles;
  const trial =
    count >= LONG_RUN && !isSoup ? FIRST_GRANT.work + FIRST_GRANT.generations * rate : 0;
  // A tree of very many tiles, few of them distinct, is not worth unfolding for a short run either.
  const grant = trial + tiles * TO_TILES;
  const start = START.base + distinct * START.tile;
  const credit = grant >= 2 * start ? grant - start : 0;
  return { tiles, rate, novelty: 1, credit, generations: 0, spent: 0, spentAtTrial: 0, grant: 0 };
}

/** What earlier ticks earned lapses, or a long leap would keep later chaos on HashLife. */
export function limitCredit(budget: Budget, count: number): void {
  const { credit, grant, rate, tiles } = budget;
  budget.credit = Math.min(credit, grant + CREDIT_FACTOR * count * rate + tiles * TO_TILES);
}

export function recordLeap(budget: Budget, generations: number, work: number): void {
  budget.credit += CREDIT_FACTOR * generations * budget.rate - work;
  budget.generations += generations;
}

/** A pattern that has grown has earned more than was counted. */
export function recount(budget: Budget, tiles: number): void {
  const rate = (budget.rate * tiles) / Math.max(1, budget.tiles);
  const stepping = (CREDIT_FACTOR * budget.generations * (rate - budget.rate)) / 2;
  const credit = budget.credit + stepping + (tiles - budget.tiles) * TO_TILES;
  Object.assign(budget, { tiles, rate, credit, generations: 0 });
}

export function recordTiles(
  budget: Budget,
  counted: Pick<Budget, 'tiles' | 'novelty' | 'generations'>,
  work: number,
): void {
  budget.tiles = counted.tiles;
  budget.novelty = counted.novelty;
  budget.rate = work / counted.generations;
  budget.spent += work;
}

/** Grants HashLife a trial if one is due. `earlier` is what tiles spent in earlier ticks. */
export function grantTrial(budget: Budget, count: number, earlier: number): boolean {
  const { tiles, rate, novelty, spent, spentAtTrial } = budget;
  const switching = START.base + tiles * (TO_TREE + TO_TILES);
  const ahead = count * rate + Math.min(2 * earlier, LATER_TICKS * switching);
  const share = novelty < LOW_NOVELTY ? SHARES.promising : SHARES.doubtful;
  const grant = Math.min(share.spent * spent, share.ahead * ahead);
  if (spent < 2 * spentAtTrial || grant < 2 * switching) return false;
  Object.assign(budget, { credit: grant - switching, generations: 0, spentAtTrial: spent, grant });
  return true;
}
