import { GameError } from '@recreo/core';
import { dropDistance, isResting } from './board';
import { deal } from './deal';
import type { Draft, Events } from './draft';
import { endGame, isOver } from './ending';
import { lock } from './lock';
import { descend, landsWithNoRestartsLeft } from './movement';
import { entryOrLast, type GameRules } from './rules';
import { spawn } from './spawn';
import type { State } from './types';

/** One tick in the unit of gravity's clock, which is whole so that fractions add up exactly. */
export const TICK = 1_000_000;

/** The time that gravity takes for one row, in millionths of a tick. */
export function rowTime({ gravity }: GameRules, level: number): number {
  return gravity === null ? Infinity : Math.round(entryOrLast(gravity, level - 1) * TICK);
}

/** The ticks that a game's clock can still count. */
export const timeLeft = ({ goal }: GameRules, { ticks }: State<string>): number =>
  (goal?.ticks ?? Number.MAX_SAFE_INTEGER) - ticks;

/** Far more than pieces that are left alone clear, unless they fill their rows by themselves. */
const MAX_LINES_AN_ACTION = 1_000_000;

/** Stops a run of ticks in which pieces would clear lines for ever. */
export function checkRunLength(start: State<string>, now: State<string>): void {
  if (now.lines - start.lines <= MAX_LINES_AN_ACTION) return;
  throw new GameError('too-large', `One action may clear ${MAX_LINES_AN_ACTION} lines at most.`);
}

/** The ticks until a piece appears, falls or locks: `Infinity` if none ever will. */
export function ticksToChange(rules: GameRules, game: State<string>): number {
  const { board, active, level } = game;
  if (active === null) return game.delay!;
  const toPull = Math.ceil((rowTime(rules, level) - active.fall) / TICK);
  if (!isResting(rules, board, active)) return toPull;
  const toLock = (rules.lockDelay ?? Infinity) - active.rested;
  return rules.gravityLocks ? Math.min(toPull, toLock) : toLock;
}

/** Lets `count` ticks pass in a game in play: no more than `ticksToChange` and `timeLeft` give. */
export function passTicks(rules: GameRules, game: Draft, count: number, events: Events): void {
  game.ticks += count;
  if (game.active) fallOrRest(rules, game, count, events);
  else awaitPiece(rules, game, count, events);
  if (game.ticks === rules.goal?.ticks && !isOver(game)) endGame(rules, game, events);
}

function awaitPiece(rules: GameRules, game: Draft, count: number, events: Events): void {
  game.delay! -= count;
  if (game.delay) return;
  spawn(rules, game, deal(rules, game), events);
  if (game.active) events?.push({ type: 'spawned', piece: game.active.piece });
}

/** A piece in the air falls, and a resting one comes nearer to locking. */
function fallOrRest(rules: GameRules, game: Draft, count: number, events: Events): void {
  const { board } = game;
  const active = game.active!;
  const period = rowTime(rules, game.level);
  // Only a resting piece waits through a whole period, and the remainder keeps the product exact.
  const time =
    period === Infinity ? 0 : active.fall + (count < period ? count : count % period) * TICK;
  const pull = time < period ? 0 : Math.floor(time / period);
  const resting = isResting(rules, board, active);
  // Most ticks pull no row, and then need neither a search for the floor nor a slow remainder.
  const next = descend(rules, active, pull && dropDistance(rules, board, active, pull));
  next.fall = pull ? time % period : time;
  if (resting) next.rested += count;

  const locks = resting
    ? next.rested === rules.lockDelay || (rules.gravityLocks && pull > 0)
    : landsWithNoRestartsLeft(rules, board, active, next);
  if (locks) lock(rules, game, next, events);
  else game.active = next;
}
