import type { Result, Status } from '@recreo/core';
import { isResting } from './board';
import { outcome } from './goal';
import { shift, turn } from './movement';
import { resolveRules } from './rules';
import type { Action, State } from './types';

/** A game is played until it is lost, unless its variant has a goal. */
export function status(state: State): Status {
  return state.active === null ? outcome(resolveRules(state), state) : 'playing';
}

/** The score, and the time played. */
export function result({ score, ticks }: State): Result {
  return { score, ticks };
}

/** The moves that the rules would accept now, and a tick. Garbage is not a player's to choose. */
export function actions(state: State): Action[] {
  const { active, board } = state;
  if (active === null) return [];
  const rules = resolveRules(state);
  const found: Action[] = [];
  if (shift(rules, board, active, -1)) found.push({ type: 'left' });
  if (shift(rules, board, active, 1)) found.push({ type: 'right' });
  if (!isResting(rules, board, active)) found.push({ type: 'softDrop' });
  found.push({ type: 'hardDrop' });
  if (turn(rules, board, active, 1)) found.push({ type: 'rotateCw' });
  if (turn(rules, board, active, -1)) found.push({ type: 'rotateCcw' });
  if (state.hold === 'ready') found.push({ type: 'hold' });
  found.push({ type: 'tick' });
  if (rules.halfTurns && turn(rules, board, active, 2)) found.push({ type: 'rotate180' });
  return found;
}
