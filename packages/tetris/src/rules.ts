// The rules as data. A game reads one resolved rule set, and never asks which preset it came from.
import {
  checkBoolean,
  deepFreeze,
  fieldsOf,
  integerIn,
  isRecord,
  listOf,
  mistake,
  numberIn,
  oneOf,
  orNull,
  tableOf,
  type Check,
} from '@recreo/core/authoring';
import { MAX_COLUMNS, MAX_ROWS } from './board';
import { KICK_NAMES, MAX_KICKS, MAX_SHIFT } from './kicks';
import { PENTOMINOES } from './pentominoes';
import {
  checkPieces,
  MAX_SIZE,
  pieceSetOf,
  rotationsOf,
  TETROMINOES,
  type PieceSet,
} from './pieces';
import type {
  AttackTable,
  Bonuses,
  Goal,
  Kicks,
  Pentomino,
  Pieces,
  RuleChoice,
  Rules,
  RuleSet,
  Shift,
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

const RULE_SETS: Readonly<Record<Rules, Required<RuleSet>>> = {
  classic: {
    columns: 10,
    rows: 20,
    pieces: TETROMINOES,
    finiteQueue: false,
    entryDelay: 0,
    clearDelay: 0,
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
    pieces: TETROMINOES,
    finiteQueue: false,
    entryDelay: 0,
    clearDelay: 0,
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
  Record<'sprint' | 'ultra' | 'marathon' | 'modern' | 'fourWide', Variant> &
    Record<'pentominoes', Omit<Variant, 'pieces'> & { readonly pieces: Pieces<Pentomino> }>
> = /* @__PURE__ */ deepFreeze({
  sprint: { goal: { lines: 40 }, gravity: [60] },
  ultra: { goal: { ticks: 7200 }, gravity: [60] },
  marathon: { goal: { lines: 150 } },
  modern: { kicks: 'srs+', halfTurns: true, spins: 'all' },
  fourWide: { columns: 4 },
  pentominoes: { pieces: PENTOMINOES },
});

/** A rule set as the engine reads it, with the shapes of its pieces worked out. */
export interface GameRules extends Required<RuleSet>, PieceSet {
  /** The same without those, as plain JSON. */
  readonly ruleSet: RuleSet;
}

const CLASSIC = /* @__PURE__ */ withShapes(RULE_SETS.classic);
export const GUIDELINE = /* @__PURE__ */ withShapes(RULE_SETS.guideline);

/** The rules in force in a state or a view: its preset, with its variant's changes. Frozen. */
export const rulesOf = (game: RuleChoice): RuleSet => deepFreeze(resolveRules(game).ruleSet);

/** A state holds only its variant, so each one is laid over its preset once. */
const RESOLVED: Readonly<Record<Rules, WeakMap<Variant, GameRules>>> = {
  classic: /* @__PURE__ */ new WeakMap(),
  guideline: /* @__PURE__ */ new WeakMap(),
};

/** `rulesOf` for the engine itself, which hands nothing out and so need not freeze it. */
export function resolveRules({ rules, variant }: RuleChoice): GameRules {
  if (!variant) return rules === 'classic' ? CLASSIC : GUIDELINE;
  let resolved = RESOLVED[rules].get(variant);
  if (!resolved) {
    const changed = { ...RULE_SETS[rules], ...checkVariant(variant) };
    const ruleSet = {
      ...changed,
      bonuses: changed.bonuses && { ...BONUSES, ...changed.bonuses },
      attack: { ...ATTACK, ...changed.attack },
    };
    resolved = withShapes(ruleSet);
    RESOLVED[rules].set(variant, resolved);
  }
  return resolved;
}

/** Throws if a piece could not appear even on an empty field. */
function withShapes(ruleSet: Required<RuleSet>): GameRules {
  const { pieces, columns, rows } = ruleSet;
  const set = pieceSetOf(pieces);
  for (const letter of set.letters) {
    const { top, bottom, left, right } = rotationsOf(set, letter)[0]!;
    if (right - left < columns && bottom - top < rows) continue;
    const name = `variant.pieces.${letter}`;
    throw mistake('invalid-options', name, 'no larger than the field', pieces[letter]);
  }
  return { ...ruleSet, ...set, ruleSet };
}

/** Whether these are the seven pieces of the presets, for code that knows no others. */
export const hasTetrominoes = ({ pieces }: RuleSet): boolean =>
  pieces === TETROMINOES || JSON.stringify(pieces) === JSON.stringify(TETROMINOES);

/** The entry at `index`, or the last if that is past the table's end. */
export const entryOrLast = (table: readonly number[], index: number): number =>
  table[Math.min(index, table.length - 1)]!;

/** Returns a frozen copy of `value`, if it is a variant with each field in its range. */
export function checkVariant(value: unknown): Variant {
  const points = integerIn(0, 1_000_000);
  const sent = integerIn(0, 100);
  const target = integerIn(1, 1_000_000_000);
  const delay = integerIn(0, 3600);
  const byLines = (check: Check<number>) => listOf(check, 5, MAX_SIZE + 1);
  return fieldsOf<Variant>({
    columns: integerIn(4, MAX_COLUMNS),
    rows: integerIn(4, MAX_ROWS),
    pieces: checkPieces,
    finiteQueue: checkBoolean,
    entryDelay: delay,
    clearDelay: delay,
    spawn: oneOf(['inside', 'above']),
    preview: integerIn(0, 7),
    hold: checkBoolean,
    // The pieces have passed their check by now.
    kicks: (name, kicks) => checkKicks(name, kicks, (value as Variant).pieces),
    halfTurns: checkBoolean,
    spins: oneOf(['none', 't', 'all']),
    gravity: orNull(listOf(numberIn(0.01, 3600), 1, 1000)),
    gravityLocks: checkBoolean,
    lockDelay: orNull(integerIn(1, 3600)),
    restarts: orNull(integerIn(0, 1000)),
    lines: byLines(points),
    softDrop: points,
    hardDrop: points,
    bonuses: orNull(
      fieldsOf<Bonuses>({
        mini: byLines(points),
        full: listOf(points, 4, 4),
        backToBack: numberIn(1, 10),
        combo: points,
        perfectClear: byLines(points),
        backToBackPerfectClear: points,
      }),
    ),
    attack: fieldsOf<AttackTable>({
      plain: byLines(sent),
      mini: byLines(sent),
      full: listOf(sent, 4, 4),
      backToBack: sent,
      combo: listOf(sent, 1, 100),
      perfectClear: sent,
    }),
    garbage: checkBoolean,
    goal: orNull(
      fieldsOf<Goal>({ lines: target, ticks: target, pieces: target, perfectClears: target }),
    ),
  })('variant', value);
}

function checkKicks(name: string, value: unknown, pieces: Pieces = TETROMINOES): Kicks {
  if (!isRecord(value)) return oneOf(KICK_NAMES)(name, value);
  const byRotation = listOf(checkShifts, 4, 4);
  const turns = fieldsOf<Turns>({
    clockwise: byRotation,
    anticlockwise: byRotation,
    half: byRotation,
  });
  return tableOf(['I', 'JLSTZ', ...Object.keys(pieces)], turns)(name, value);
}

/** The first is [0, 0]: a piece that kicked with nothing in its way could climb for ever. */
function checkShifts(name: string, value: unknown): readonly Shift[] {
  const shift = listOf(integerIn(-MAX_SHIFT, MAX_SHIFT), 2, 2) as Check<Shift>;
  const shifts = listOf(shift, 1, MAX_KICKS)(name, value);
  listOf(oneOf([0]), 2, 2)(`${name}[0]`, shifts[0]);
  return shifts;
}
