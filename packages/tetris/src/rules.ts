// The rules as data. A game reads one resolved rule set, and never asks which preset it came from.
import {
  checkBoolean,
  deepFreeze,
  fieldsOf,
  integerIn,
  isRecord,
  listOf,
  numberIn,
  oneOf,
  orNull,
  type Check,
} from '@recreo/core/authoring';
import { MAX_COLUMNS, MAX_ROWS } from './board';
import { KICK_NAMES, MAX_KICKS, MAX_SHIFT } from './kicks';
import type {
  AttackTable,
  Bonuses,
  Goal,
  Kicks,
  KickTable,
  RuleChoice,
  Rules,
  RuleSet,
  Shift,
  State,
  Turns,
  Variant,
} from './types';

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

/** How a game would stand if it stopped now: `lost`, unless it has reached its goal. */
export function outcome({ goal }: RuleSet, { lines, ticks }: State): 'won' | 'ended' | 'lost' {
  if (lines >= (goal?.lines ?? Infinity)) return 'won';
  return ticks === goal?.ticks ? 'ended' : 'lost';
}

/** The entry at `index`, or the last if that is past the table's end. */
export const entryOrLast = (table: readonly number[], index: number): number =>
  table[Math.min(index, table.length - 1)]!;

/** Returns a frozen copy of `value`, if it is a variant with each field in its range. */
export function checkVariant(value: unknown): Variant {
  const points = integerIn(0, 1_000_000);
  const sent = integerIn(0, 100);
  const target = integerIn(1, 1_000_000_000);
  return fieldsOf<Variant>({
    columns: integerIn(4, MAX_COLUMNS),
    rows: integerIn(4, MAX_ROWS),
    spawn: oneOf(['inside', 'above']),
    preview: integerIn(0, 7),
    hold: checkBoolean,
    kicks: checkKicks,
    halfTurns: checkBoolean,
    spins: oneOf(['none', 't', 'all']),
    gravity: orNull(listOf(numberIn(0.01, 3600), 1, 1000)),
    gravityLocks: checkBoolean,
    lockDelay: orNull(integerIn(1, 3600)),
    restarts: orNull(integerIn(0, 1000)),
    lines: listOf(points, 5, 5),
    softDrop: points,
    hardDrop: points,
    bonuses: orNull(
      fieldsOf<Bonuses>({
        mini: listOf(points, 5, 5),
        full: listOf(points, 4, 4),
        backToBack: numberIn(1, 10),
        combo: points,
        perfectClear: listOf(points, 5, 5),
        backToBackPerfectClear: points,
      }),
    ),
    attack: fieldsOf<AttackTable>({
      plain: listOf(sent, 5, 5),
      mini: listOf(sent, 5, 5),
      full: listOf(sent, 4, 4),
      backToBack: sent,
      combo: listOf(sent, 1, 100),
      perfectClear: sent,
    }),
    garbage: checkBoolean,
    goal: orNull(fieldsOf<Goal>({ lines: target, ticks: target })),
  })('variant', value);
}

function checkKicks(name: string, value: unknown): Kicks {
  if (!isRecord(value)) return oneOf(KICK_NAMES)(name, value);
  const byRotation = listOf(checkShifts, 4, 4);
  const turns = fieldsOf<Turns>({
    clockwise: byRotation,
    anticlockwise: byRotation,
    half: byRotation,
  });
  return fieldsOf<KickTable>({ I: turns, JLSTZ: turns })(name, value);
}

/** The first is [0, 0]: a piece that kicked with nothing in its way could climb for ever. */
function checkShifts(name: string, value: unknown): readonly Shift[] {
  const shift = listOf(integerIn(-MAX_SHIFT, MAX_SHIFT), 2, 2) as Check<Shift>;
  const shifts = listOf(shift, 1, MAX_KICKS)(name, value);
  listOf(oneOf([0]), 2, 2)(`${name}[0]`, shifts[0]);
  return shifts;
}
