import {
  checkBoolean,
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
import {
  KICK_NAMES,
  MAX_KICKS,
  MAX_SHIFT,
  type Kicks,
  type KickTable,
  type Shift,
  type Turns,
} from './kicks';
import type { AttackTable, Bonuses, Goal, Variant } from './rules';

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
