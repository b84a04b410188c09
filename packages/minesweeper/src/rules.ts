import { deepFreeze } from '@recreo/core/authoring';
import type { RuleSet, Variant } from './types';

/** How many ticks make a second, in a game with a clock. */
export const TICKS_PER_SECOND = 60;

/** The rules of a game without a variant. */
export const PRESETS: Readonly<Record<'classic', Required<RuleSet>>> = /* @__PURE__ */ deepFreeze({
  classic: { clock: false, questionMarks: false, neighbours: 'square', wrap: false },
});

/** Ready variants: `timed` for a leaderboard, and `windows` as that system's game is played. */
export const VARIANTS: Readonly<Record<'timed' | 'windows', Variant>> = /* @__PURE__ */ deepFreeze({
  timed: { clock: true },
  windows: { clock: true, questionMarks: true },
});

/** The rules that a state or a view is played under. */
export function rulesOf({
  variant,
}: {
  readonly variant?: Variant | undefined;
}): Required<RuleSet> {
  return variant ? { ...PRESETS.classic, ...variant } : PRESETS.classic;
}
