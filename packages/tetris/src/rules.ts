// The rules as data. A game reads one resolved rule set, and never asks which preset it came from.
import { deepFreeze } from '@recreo/core/authoring';
import type { Kicks } from './kicks';
import type { Rules } from './types';
import { checkVariant } from './variant';

/** A whole number for a lock that clears 0, 1, 2… lines. */
export type ByLines = readonly number[];

/** What scores besides plain lines, before it is multiplied by the level. */
export interface Bonuses {
  /** Points for a mini spin that clears 0 to 4 lines, in the place of the plain ones. */
  readonly mini: ByLines;
  /** Points for a full spin that clears 0 to 3 lines, in the place of the plain ones. */
  readonly full: ByLines;
  /** What a difficult clear after another is multiplied by, from 1 to 10. It is rounded down. */
  readonly backToBack: number;
  /** Added for each clearing lock that came in a row before this one. */
  readonly combo: number;
  /** Added for emptying the board with 0 to 4 lines. */
  readonly perfectClear: ByLines;
  /** Takes the place of `perfectClear` for four lines back to back. */
  readonly backToBackPerfectClear: number;
}

/** The rows that a clear sends to an opponent. Each number is from 0 to 100. */
export interface AttackTable {
  /** For 0 to 4 lines without a spin. */
  readonly plain: ByLines;
  /** For 0 to 4 lines with a mini spin. */
  readonly mini: ByLines;
  /** For 0 to 3 lines with a full spin. */
  readonly full: ByLines;
  /** Added for a difficult clear after another. */
  readonly backToBack: number;
  /** Added by the number of clearing locks that came in a row before. The last holds on. */
  readonly combo: readonly number[];
  /** Sent for emptying the board, in the place of all the rest. */
  readonly perfectClear: number;
}

/** What ends a game besides a top-out. With both fields, whichever is reached first does. */
export interface Goal {
  /** Clearing this many lines wins. */
  readonly lines?: number;
  /** The game ends when this much time has passed. */
  readonly ticks?: number;
}

/** All the rules of a game, as plain JSON. Points are whole numbers from 0 to 1,000,000. */
export interface RuleSet {
  /** The width of the field, from 4 to 40. */
  readonly columns: number;
  /** The height of the field, from 4 to 60. */
  readonly rows: number;
  /** Where a piece appears: in the top rows of the field, or just above it and then a row down. */
  readonly spawn: 'inside' | 'above';
  /** How many of the next pieces are shown, from 0 to 7. */
  readonly preview: number;
  /** Whether a piece may be held. */
  readonly hold: boolean;
  /** What a blocked turn tries. */
  readonly kicks: Kicks;
  /** Whether the action `rotate180` is allowed. */
  readonly halfTurns: boolean;
  /** Which pieces can spin: none, the T by its corners, or any other too if it cannot move. */
  readonly spins: 'none' | 't' | 'all';
  /** The ticks that a row takes at each level from 1, each from 0.01 to 3,600. The last holds on. */
  readonly gravity: readonly number[] | null;
  /** Whether a piece locks when gravity finds it resting. */
  readonly gravityLocks: boolean;
  /** The ticks that a piece may rest before it locks, from 1 to 3,600, or `null` for no limit. */
  readonly lockDelay: number | null;
  /** How often moving a piece may restart that delay, from 0 to 1,000, or `null` for no limit. */
  readonly restarts: number | null;
  /** Points for 0 to 4 lines, before they are multiplied by the level. */
  readonly lines: ByLines;
  /** Points for each row of a soft drop, whatever the level. */
  readonly softDrop: number;
  /** Points for each row of a hard drop, whatever the level. */
  readonly hardDrop: number;
  /** With `null`, combos, back-to-back chains and perfect clears are not counted at all. */
  readonly bonuses: Bonuses | null;
  /** What the `cleared` event gives as its `attack`. */
  readonly attack: AttackTable;
  /** Whether the action `garbage` is allowed. */
  readonly garbage: boolean;
  /** With `null`, the game goes on until it is lost. */
  readonly goal: Goal | null;
}

/** Changes to a preset. What `bonuses` and `attack` leave out is as under the guideline rules. */
export interface Variant extends Partial<Omit<RuleSet, 'bonuses' | 'attack'>> {
  readonly bonuses?: Partial<Bonuses> | null;
  readonly attack?: Partial<AttackTable>;
}

/** What names a rule set. A state does, and so does a view. */
export interface RuleChoice {
  readonly rules: Rules;
  readonly variant?: Variant;
}

const BONUSES: Bonuses = {
  mini: [100, 200, 400, 800, 1600],
  full: [400, 800, 1200, 1600],
  backToBack: 1.5,
  combo: 50,
  perfectClear: [0, 800, 1200, 1800, 2000],
  backToBackPerfectClear: 3200,
};

const ATTACK: AttackTable = {
  plain: [0, 0, 1, 2, 4],
  mini: [0, 0, 1, 2, 4],
  full: [0, 2, 4, 6],
  backToBack: 1,
  combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  perfectClear: 10,
};

const RULE_SETS: Readonly<Record<Rules, RuleSet>> = {
  classic: {
    columns: 10,
    rows: 20,
    spawn: 'inside',
    preview: 1,
    hold: false,
    kicks: 'classic',
    halfTurns: false,
    spins: 'none',
    // From 800 ms a row down to 33.
    gravity: [48, 43, 38, 33, 28, 23, 19, 16, 13, 11, 9, 7.5, 6.5, 5.5, 4.75, 4, 3.5, 3, 2.5, 2],
    gravityLocks: true,
    lockDelay: null,
    restarts: null,
    lines: [0, 100, 300, 500, 800],
    softDrop: 0,
    hardDrop: 0,
    bonuses: null,
    attack: ATTACK,
    garbage: false,
    goal: null,
  },
  guideline: {
    columns: 10,
    rows: 20,
    spawn: 'above',
    preview: 5,
    hold: true,
    kicks: 'srs',
    halfTurns: false,
    spins: 't',
    // (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds a row, down to 20 rows a tick.
    gravity: [
      60, 47.58, 37.06776, 28.363748, 21.311816, 15.720213, 11.380635, 8.084084, 5.632935, 3.849095,
      2.578575, 1.693061, 1.0892, 0.686361, 0.423517, 0.255813, 0.151205, 0.087428, 0.05,
    ],
    gravityLocks: false,
    lockDelay: 30,
    restarts: 15,
    lines: [0, 100, 300, 500, 800],
    softDrop: 1,
    hardDrop: 2,
    bonuses: BONUSES,
    attack: ATTACK,
    garbage: false,
    goal: null,
  },
};

/** The rule sets that the option `rules` names. */
export const PRESETS: Readonly<Record<Rules, RuleSet>> = /* @__PURE__ */ deepFreeze(RULE_SETS);

/** Ready variants, meant for the guideline rules. Spread two into one to have both. */
export const VARIANTS: Readonly<
  Record<'sprint' | 'ultra' | 'marathon' | 'modern' | 'fourWide', Variant>
> = /* @__PURE__ */ deepFreeze({
  sprint: { goal: { lines: 40 }, gravity: [60] },
  ultra: { goal: { ticks: 7200 }, gravity: [60] },
  marathon: { goal: { lines: 150 } },
  modern: { kicks: 'srs+', halfTurns: true, spins: 'all' },
  fourWide: { columns: 4 },
});

/** The rules in force in a state or a view: its preset, with its variant's changes. Frozen. */
export const rulesOf = (game: RuleChoice): RuleSet => deepFreeze(resolveRules(game));

/** A state holds only its variant, so each one is laid over its preset once. */
const RESOLVED: Readonly<Record<Rules, WeakMap<Variant, RuleSet>>> = {
  classic: /* @__PURE__ */ new WeakMap(),
  guideline: /* @__PURE__ */ new WeakMap(),
};

/** `rulesOf` for the engine itself, which hands nothing out and so need not freeze it. */
export function resolveRules({ rules, variant }: RuleChoice): RuleSet {
  if (!variant) return RULE_SETS[rules];
  let resolved = RESOLVED[rules].get(variant);
  if (!resolved) {
    const changed = { ...RULE_SETS[rules], ...checkVariant(variant) };
    resolved = {
      ...changed,
      bonuses: changed.bonuses && { ...BONUSES, ...changed.bonuses },
      attack: { ...ATTACK, ...changed.attack },
    };
    RESOLVED[rules].set(variant, resolved);
  }
  return resolved;
}

/** An entry of a table whose last entry holds on for ever. */
export const entryOrLast = (table: readonly number[], index: number): number =>
  table[Math.min(index, table.length - 1)]!;
