// Power-ups as data: our seven, and the check of a variant's.
import type { ErrorCode } from '@recreo/core';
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
  tableOf,
  type Check,
} from '@recreo/core/authoring';
import { checkColor } from './colors';
import type { CapsuleKind, Effects, PowerUp } from './types';

export type PowerUps = Readonly<Record<string, PowerUp>>;

export const PRESET_POWER_UPS: Readonly<Record<CapsuleKind, PowerUp>> = /* @__PURE__ */ deepFreeze({
  slow: { color: 'orange', effects: { slowDown: 0.7 } },
  enlarge: { color: 'blue', group: 'paddle', effects: { paddleWidth: 1.5 } },
  catch: { color: 'green', group: 'paddle', effects: { catch: true } },
  split: { color: 'cyan', effects: { split: 3 } },
  laser: { color: 'red', group: 'paddle', effects: { laser: true } },
  exit: { effects: { exit: true } },
  life: { color: 'pink', effects: { lives: 1 } },
});

/** The names of the presets' power-ups. */
export const CAPSULES: readonly CapsuleKind[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(PRESET_POWER_UPS) as CapsuleKind[],
);

export const MAX_BALLS = 12;

/** An hour: the longest that a power-up can have left. */
export const MAX_TICKS = 216_000;

export const MAX_POINTS = 1_000_000;

/** The limits of a factor on the balls' speed, and of all those in force together. */
export const MIN_BALL_FACTOR = 0.25;
export const MAX_BALL_FACTOR = 2;

const MAX_POWER_UPS = 64;

const textUpTo =
  (length: number) =>
  (name: string, value: unknown, code: ErrorCode = 'invalid-options'): string => {
    if (typeof value === 'string' && value && value.length <= length && !(value in {}))
      return value;
    throw mistake(code, name, `text of 1 to ${length} characters, and not reserved`, value);
  };

/** Names are keys of plain objects, so `constructor` and its like are refused. */
export const checkPowerUpName = /* @__PURE__ */ textUpTo(32);

/** The names that a variant with these `powerUps` has, in the order in which they draw lots. */
export function checkPowerUpNames(powerUps: unknown = {}): string[] {
  if (isRecord(powerUps)) {
    const names = [...new Set([...CAPSULES, ...Object.keys(powerUps).sort()])];
    if (names.length <= MAX_POWER_UPS)
      return names.map((name) => checkPowerUpName('A name in variant.powerUps', name));
  }
  throw mistake(
    'invalid-options',
    'variant.powerUps',
    `an object of up to ${MAX_POWER_UPS - CAPSULES.length} new names`,
    powerUps,
  );
}

/** Checks the `powerUps` of a variant that has these `names`. */
export function powerUpsOf(names: readonly string[]): Check<PowerUps> {
  const checkFields = fieldsOf<PowerUp>({
    letter: textUpTo(3),
    color: checkColor,
    ticks: integerIn(1, MAX_TICKS),
    cumulative: checkBoolean,
    group: checkPowerUpName,
    effects: fieldsOf<Effects>({
      points: integerIn(-MAX_POINTS, MAX_POINTS),
      lives: integerIn(-9, 9),
      balls: integerIn(1, MAX_BALLS),
      split: integerIn(2, MAX_BALLS),
      slowDown: numberIn(0.1, 1),
      resize: integerIn(-8, 8),
      time: integerIn(-MAX_TICKS, MAX_TICKS),
      exit: checkBoolean,
      collect: integerIn(1, 4),
      random: listOf(oneOf(names), 1, MAX_POWER_UPS),
      paddleWidth: numberIn(0.25, 4),
      ballSpeed: numberIn(MIN_BALL_FACTOR, MAX_BALL_FACTOR),
      catch: checkBoolean,
      laser: checkBoolean,
      frozen: checkBoolean,
      ghost: checkBoolean,
      floor: checkBoolean,
      through: checkBoolean,
      explosive: checkBoolean,
      weak: numberIn(0, 1),
      chaos: checkBoolean,
      darkness: checkBoolean,
      magnet: oneOf(['helpful', 'harmful']),
      drops: oneOf(names),
    }),
  });
  return (name, value) => {
    const table = tableOf(names, checkFields)(name, value);
    for (const kind of Object.keys(value as object)) {
      const effects = table[kind]?.effects;
      if (!effects)
        throw mistake('invalid-options', `${name}.${kind}.effects`, 'an object', effects);
      // Otherwise one catch could draw lots for ever.
      const nested = effects.random?.find((choice) => table[choice]?.effects?.random);
      if (nested)
        throw mistake(
          'invalid-options',
          `${name}.${kind}.effects.random`,
          'others that are not random',
          nested,
        );
    }
    return table as PowerUps;
  };
}
