import { fieldsOf, integerIn, numberIn, orNull, type Check } from '@recreo/core/authoring';
import { CAPSULES } from './capsules';
import { rulesOf, type CapsuleOdds, type RuleSet, type Variant } from './rules';
import type { CapsuleKind, Rules } from './types';

/** The least that leaves something to break in every built-in level. */
const MIN_GRID_SIDE = 8;
const MAX_GRID_SIDE = 48;

/** A frozen copy of a variant of `rules`, whose fields are in range and agree with one another. */
export function checkVariant(value: unknown, rules: Rules): Variant {
  const side = integerIn(MIN_GRID_SIDE, MAX_GRID_SIDE);
  const speed = numberIn(1, 16);
  const percent = integerIn(0, 100);
  const odds = Object.fromEntries(CAPSULES.map((kind) => [kind, percent]));
  const variant = fieldsOf<RuleSet>({
    columns: side,
    rows: side,
    lives: integerIn(1, 99),
    paddleWidth: integerIn(16, 256),
    paddleSpeed: numberIn(1, 64),
    serveSpeed: speed,
    speedUp: numberIn(0, 1),
    topSpeed: speed,
    slowSpeed: speed,
    capsules: orNull(fieldsOf<CapsuleOdds>(odds as Record<CapsuleKind, Check<number>>)),
  })('variant', value);

  const { serveSpeed, topSpeed, capsules } = rulesOf({ rules, variant });
  numberIn(1, topSpeed)('variant.serveSpeed, up to topSpeed,', serveSpeed);
  const total = Object.values(capsules ?? {}).reduce((sum, chance) => sum + chance, 0);
  percent('The sum of variant.capsules', total);
  return variant;
}
