import {
  checkBoolean,
  deepFreeze,
  fieldsOf,
  integerIn,
  listOf,
  type Check,
} from '@recreo/core/authoring';
import type { RuleSet, Variant } from './types';

/** The fewest tiles that can be removed together. */
export const MIN_BLOCK_SIZE = 2;

/** The points for emptying the board under the classic rules. */
export const CLEAR_BONUS = 1000;

// This and the difficulties are frozen by hand, so that the bare engine need not carry `deepFreeze`.
const CLASSIC: RuleSet = Object.freeze({
  offsets: Object.freeze([2, 2] as const),
  bonus: CLEAR_BONUS,
  deduction: false,
});

/** The rules of a game that has no variant. */
export const PRESETS: Readonly<Record<'classic', RuleSet>> = /* @__PURE__ */ Object.freeze({
  classic: CLASSIC,
});

/** Other scorings in use: those of the papers on solving, Simon Tatham's two, and Jawbreaker's. */
export const VARIANTS: Readonly<Record<'papers' | 'tatham1' | 'tatham2' | 'jawbreaker', Variant>> =
  /* @__PURE__ */ deepFreeze({
    papers: { deduction: true },
    tatham1: { offsets: [1, 1], bonus: 0 },
    tatham2: { bonus: 0 },
    jawbreaker: { offsets: [0, 1], bonus: 0 },
  });

/** The complete rules of a state or a view. */
export function rulesOf({ variant }: { readonly variant?: Variant | undefined }): RuleSet {
  return variant ? { ...CLASSIC, ...variant } : CLASSIC;
}

/**
 * What a block of n scores, for a page of help: `(n − 2)²` or `n(n − 1)`.
 *
 * @deprecated This is wording, and no part of the rules. Write your own from `rules.offsets`.
 */
export function formulaOf({ offsets: [a, b] }: RuleSet): string {
  const factor = (offset: number) => (offset === 0 ? 'n' : `(n − ${offset})`);
  return a === b ? `${factor(a)}²` : factor(Math.min(a, b)) + factor(Math.max(a, b));
}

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
