// Which of the plane's two algorithms runs. Tiles cost the same in every generation. HashLife is
// many times slower on chaos and boundlessly faster on what repeats, and only trying it tells which.
// So it runs on credit: it is granted some to start with, earns what tiles would have spent on each
// generation that it makes, and gives way when none is left. Tiles pay for the next trial as they go.
//
// All amounts are counted work, weighted so that a unit is about a nanosecond. No clock is read.
import type { Circuit } from '../kernel/circuit';

/** What a tile's generation takes, and what a new result of HashLife takes. */
export const tileWork = ({ gates }: Circuit): number => 10 + 1.2 * gates.length;
export const resultWork = ({ gates }: Circuit): number => 250 + 4 * gates.length;

/** For each tile that is made from a tree, and each that is put back in one. */
const TO_TILES = 1000;
const TO_TREE = 3000;

/** Starting HashLife on a tree, and on each of its distinct branches. */
const START = 500_000;
const START_A_BRANCH = 500;

/** Failed trials may add at most this share to what a run takes on tiles. */
const TRIAL_SHARE = 1 / 32;

/** Where a run is too long for that to be a limit, this share of the work on tiles so far. */
const LONG_RUN_SHARE = 1 / 2;

/** The first trial is the most likely to succeed: it may have this much, and these generations. */
const FIRST_GRANT = { work: 20_000_000, generations: 256 };

/** The share of the tiles that is taken to be active until that has been measured. */
const USUAL_ACTIVITY = 1 / 2;

/** The account of a run. It is changed in place, so each state keeps a copy. */
export interface Ledger {
  /** The tiles, and the work of a generation on them, when they were last counted. */
  tiles: number;
  rate: number;
  /** What HashLife may still spend, and the generations that it has made since the count. */
  credit: number;
  generations: number;
  /** All that tiles have spent, and all that HashLife was granted. */
  spent: number;
  granted: number;
}

/** The account of a tree that has not run yet, with `count` generations to go. */
export function openLedger(
  { tiles, branches }: { tiles: number; branches: number },
  circuit: Circuit,
  count: number,
): Ledger {
  const rate = tiles * tileWork(circuit) * USUAL_ACTIVITY;
  const most = FIRST_GRANT.work + FIRST_GRANT.generations * rate;
  const grant = Math.min(most, TRIAL_SHARE * count * rate) + tiles * TO_TILES;
  const start = START + branches * START_A_BRANCH;
  const credit = grant >= 2 * start ? grant - start : 0;
  return { tiles, rate, credit, generations: 0, spent: 0, granted: credit };
}

/** No tick may cost HashLife more than it would cost tiles, whatever earlier ones earned. */
export function limitCredit(ledger: Ledger, count: number): void {
  ledger.credit = Math.min(ledger.credit, count * ledger.rate + ledger.tiles * TO_TILES);
}

export function recordLeap(ledger: Ledger, generations: number, work: number): void {
  ledger.credit += generations * ledger.rate - work;
  ledger.generations += generations;
}

/** A pattern that has grown has earned more than was reckoned. */
export function recount(ledger: Ledger, tiles: number): void {
  const rate = (ledger.rate * tiles) / Math.max(1, ledger.tiles);
  const earned =
    (ledger.generations * (rate - ledger.rate)) / 2 + (tiles - ledger.tiles) * TO_TILES;
  Object.assign(ledger, { tiles, rate, credit: ledger.credit + earned, generations: 0 });
}

export function recordTiles(
  ledger: Ledger,
  tiles: number,
  generations: number,
  work: number,
): void {
  ledger.tiles = tiles;
  ledger.rate = work / generations;
  ledger.spent += work;
}

/** Grants HashLife a trial if one is due, with `count` generations to go. Each at least doubles the total. */
export function grantTrial(ledger: Ledger, count: number): boolean {
  const { tiles, rate, spent, granted } = ledger;
  const ahead = count * rate;
  const grant = Math.min(
    ahead,
    Math.min(TRIAL_SHARE * (spent + ahead), LONG_RUN_SHARE * spent) - granted,
  );
  const switching = START + tiles * (TO_TREE + TO_TILES);
  if (grant < Math.max(granted, 2 * switching)) return false;
  Object.assign(ledger, { credit: grant - switching, generations: 0, granted: granted + grant });
  return true;
}
