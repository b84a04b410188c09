import { checkBoolean, fieldsOf, integerIn, listOf, type Check } from '@recreo/core/authoring';
import type { RuleSet, Variant } from './rules';

/** Up to here no block scores below 0 or less than its parts, which the solver's proofs rely on. */
const MAX_OFFSET = 2;

const MAX_BONUS = 1_000_000;

/** A frozen copy of `value` if it is a variant, or nothing if it is left out. */
export function checkVariant(value: unknown): Variant | undefined {
  if (value === undefined) return undefined;
  return fieldsOf<Variant>({
    offsets: listOf(integerIn(0, MAX_OFFSET), 2, 2) as Check<RuleSet['offsets']>,
    bonus: integerIn(0, MAX_BONUS),
    deduction: checkBoolean,
  })('variant', value);
}
