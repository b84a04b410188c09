import { deepFreeze } from '@recreo/core/authoring';

/** How a game is scored. */
export interface RuleSet {
  /** `[a, b]`, each from 0 to 2: a block of n scores (n − a)(n − b). */
  readonly offsets: readonly [number, number];
  /** The points for emptying the board, from 0 to 1,000,000. */
  readonly bonus: number;
  /** Whether the end takes (k − 2)² for each colour with k > 2 tiles left. */
  readonly deduction: boolean;
}

/** What a game changes of the classic rules. */
export type Variant = Partial<RuleSet>;

/** The fewest tiles that can be removed together. */
export const MIN_BLOCK_SIZE = 2;

/** The points for emptying the board under the classic rules. */
export const CLEAR_BONUS = 1000;

/** The rules of a game that has no variant. */
export const PRESETS: Readonly<Record<'classic', RuleSet>> = /* @__PURE__ */ deepFreeze({
  classic: { offsets: [2, 2], bonus: CLEAR_BONUS, deduction: false },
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
  return variant ? { ...PRESETS.classic, ...variant } : PRESETS.classic;
}

/** What a block of n scores, for a page of help: `(n − 2)²` or `n(n − 1)`. */
export function formulaOf({ offsets: [a, b] }: RuleSet): string {
  const factor = (offset: number) => (offset === 0 ? 'n' : `(n − ${offset})`);
  return a === b ? `${factor(a)}²` : factor(Math.min(a, b)) + factor(Math.max(a, b));
}
