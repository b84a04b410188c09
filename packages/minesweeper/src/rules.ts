import { deepFreeze } from '@recreo/core/authoring';

/** How many ticks make a second, in a game with a clock. */
export const TICKS_PER_SECOND = 60;

/** Every rule that a variant can change. */
export interface RuleSet {
  /** Allows `tick`. Time runs from the first reveal to the end, and `result` gives it. */
  readonly clock: boolean;
  /** A flag turns into a question mark before it goes. The mark blocks nothing. */
  readonly questionMarks: boolean;
}

/** Changes to the classic rules. */
export type Variant = Partial<RuleSet>;

/** The rules of a game without a variant. */
export const PRESETS: Readonly<Record<'classic', RuleSet>> = /* @__PURE__ */ deepFreeze({
  classic: { clock: false, questionMarks: false },
});

/** Ready variants: `timed` for a leaderboard, and `windows` as that system's game is played. */
export const VARIANTS: Readonly<Record<'timed' | 'windows', Variant>> = /* @__PURE__ */ deepFreeze({
  timed: { clock: true },
  windows: { clock: true, questionMarks: true },
});

/** The rules that a state or a view is played under. */
export function rulesOf({ variant }: { readonly variant?: Variant }): RuleSet {
  return variant ? { ...PRESETS.classic, ...variant } : PRESETS.classic;
}
