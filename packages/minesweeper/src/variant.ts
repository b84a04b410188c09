import { checkBoolean, fieldsOf } from '@recreo/core/authoring';
import { rulesOf, type RuleSet } from './rules';
import type { State } from './types';

/** Checks a variant, and gives the fields that it adds to a new game. */
export function variantFields(value: unknown): Pick<State, 'variant' | 'ticks'> {
  if (value === undefined) return {};
  const check = fieldsOf<RuleSet>({ clock: checkBoolean, questionMarks: checkBoolean });
  const variant = check('variant', value);
  return rulesOf({ variant }).clock ? { variant, ticks: 0 } : { variant };
}
