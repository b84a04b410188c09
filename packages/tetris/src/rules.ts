// The two rule sets, as data. No other file asks which of them is in force.
import { CLASSIC_KICKS, SRS_KICKS, type KickTable } from './kicks';
import type { Rules, Spin } from './types';

/** One tick in the unit of gravity's clock, which is whole so that fractions add up exactly. */
export const TICK = 1_000_000;

/** Points for 0, 1, 2… lines, before they are multiplied by the level. */
type ByLines = readonly number[];

/** What scores besides plain lines. */
export interface Bonuses {
  readonly spins: Readonly<Record<Exclude<Spin, 'none'>, ByLines>>;
  /** What a difficult clear after another is multiplied by. */
  readonly backToBack: number;
  /** Added for each clearing lock that came in a row before this one. */
  readonly combo: number;
  readonly perfectClear: ByLines;
  /** Takes the place of `perfectClear` for four lines back to back. */
  readonly backToBackPerfectClear: number;
}

export interface RuleSet {
  /** Where a piece appears: in the top rows of the field, or just above it and then a row down. */
  readonly spawn: 'inside' | 'above';
  readonly kicks: KickTable;
  /** The time that a row takes at each level from 1, in millionths of a tick. The last holds on. */
  readonly gravity: readonly number[];
  /** Whether a piece locks when gravity finds it resting. */
  readonly gravityLocks: boolean;
  /** The ticks that a piece may rest before it locks. */
  readonly lockDelay: number;
  /** How often moving a piece may restart that delay. */
  readonly restarts: number;
  readonly preview: number;
  readonly hold: boolean;
  readonly lines: ByLines;
  /** Points for each row of a drop, whatever the level. */
  readonly softDrop: number;
  readonly hardDrop: number;
  readonly bonuses: Bonuses | null;
}

const CLASSIC: RuleSet = {
  spawn: 'inside',
  kicks: CLASSIC_KICKS,
  // From 800 ms a row down to 33.
  gravity: [
    48_000_000, 43_000_000, 38_000_000, 33_000_000, 28_000_000, 23_000_000, 19_000_000, 16_000_000,
    13_000_000, 11_000_000, 9_000_000, 7_500_000, 6_500_000, 5_500_000, 4_750_000, 4_000_000,
    3_500_000, 3_000_000, 2_500_000, 2_000_000,
  ],
  gravityLocks: true,
  lockDelay: Infinity,
  restarts: Infinity,
  preview: 1,
  hold: false,
  lines: [0, 100, 300, 500, 800],
  softDrop: 0,
  hardDrop: 0,
  bonuses: null,
};

const GUIDELINE: RuleSet = {
  spawn: 'above',
  kicks: SRS_KICKS,
  // (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds a row, down to 20 rows a tick.
  gravity: [
    60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_816, 15_720_213, 11_380_635, 8_084_084,
    5_632_935, 3_849_095, 2_578_575, 1_693_061, 1_089_200, 686_361, 423_517, 255_813, 151_205,
    87_428, 50_000,
  ],
  gravityLocks: false,
  lockDelay: 30,
  restarts: 15,
  preview: 5,
  hold: true,
  lines: [0, 100, 300, 500, 800],
  softDrop: 1,
  hardDrop: 2,
  bonuses: {
    spins: { mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
    backToBack: 1.5,
    combo: 50,
    perfectClear: [0, 800, 1200, 1800, 2000],
    backToBackPerfectClear: 3200,
  },
};

export const RULE_SETS: Readonly<Record<Rules, RuleSet>> = {
  classic: CLASSIC,
  guideline: GUIDELINE,
};

/** The time that gravity takes for one row. */
export function rowTime({ gravity }: RuleSet, level: number): number {
  return gravity[Math.min(level, gravity.length) - 1]!;
}
