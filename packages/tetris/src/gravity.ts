import { dropDistance, isResting } from './board';
import type { Draft, Events } from './draft';
import { lock } from './lock';
import { descend, landsWithNoRestartsLeft } from './movement';
import { entryOrLast } from './rules';
import { endGame } from './spawn';
import type { RuleSet, State } from './types';

/** One tick in the unit of gravity's clock, which is whole so that fractions add up exactly. */
export const TICK = 1_000_000;

/** The time that gravity takes for one row, in millionths of a tick. */
export function rowTime({ gravity }: RuleSet, level: number): number {
  return gravity === null ? Infinity : Math.round(entryOrLast(gravity, level - 1) * TICK);
}

/** The ticks that a game's clock can still count. */
export const timeLeft = ({ goal }: RuleSet, { ticks }: State): number =>
  (goal?.ticks ?? Number.MAX_SAFE_INTEGER) - ticks;

/** The ticks until the piece in play falls or locks: `Infinity` if it never will. */
export function ticksToChange(rules: RuleSet, { board, active, level }: State): number {
  const toPull = Math.ceil((rowTime(rules, level) - active!.fall) / TICK);
  if (!isResting(rules, board, active!)) return toPull;
  const toLock = (rules.lockDelay ?? Infinity) - active!.rested;
  return rules.gravityLocks ? Math.min(toPull, toLock) : toLock;
}

/**
 * Lets `count` ticks pass in a game in play: a piece in the air falls, and a resting one comes
 * nearer to locking. There may be no more of them than `ticksToChange` and `timeLeft` give.
 */
export function passTicks(rules: RuleSet, game: Draft, count: number, events: Events): void {
  const { board } = game;
  const active = game.active!;
  const period = rowTime(rules, game.level);
  // Only a resting piece waits through a whole period, and the remainder keeps the product exact.
  const time = period === Infinity ? 0 : active.fall + (count % period) * TICK;
  const pull = Math.floor(time / period);
  const resting = isResting(rules, board, active);
  // Most ticks pull no row, and then need neither a search for the floor nor a slow remainder.
  const next = descend(active, pull && dropDistance(rules, board, active, pull));
  next.fall = pull ? time % period : time;
  if (resting) next.rested += count;

  game.ticks += count;
  const locks = resting
    ? next.rested === rules.lockDelay || (rules.gravityLocks && pull > 0)
    : landsWithNoRestartsLeft(rules, board, active, next);
  if (locks) lock(rules, game, next, events);
  else game.active = next;
  if (game.active && game.ticks === rules.goal?.ticks) endGame(rules, game, events);
}
