// How far gravity takes a piece while the bot steers it, with `pace` ticks after each move.
import { rowTime, TICK } from '../../gravity';
import { resolveRules, type RuleSet } from '../../rules';
import type { View } from '../../types';

/** From the spawn: a turn, then the shifts. */
const movesToWall = ({ columns }: RuleSet) => Math.ceil(columns / 2);

/** The rows that a piece falls on its way to a wall. */
export function fallToWall(view: View, pace: number): number {
  const rules = resolveRules(view);
  return (movesToWall(rules) * pace * TICK) / rowTime(rules, view.level);
}

/** Whether a piece would lock before it reached a wall. */
export function isTooFast(view: View, pace: number): boolean {
  const rules = resolveRules(view);
  const canSlide =
    !rules.gravityLocks &&
    pace < (rules.lockDelay ?? Infinity) &&
    2 * movesToWall(rules) <= (rules.restarts ?? Infinity);
  return !canSlide && fallToWall(view, pace) > Math.max(0, rules.rows - view.board.length - 2);
}
