import type { Result, Status } from '@recreo/core';
import { outcome } from './goal';
import { resolveRules, type RuleSet } from './rules';
import { actionTypes, step } from './transition';
import type { Action, State } from './types';

/** A game is played until it is lost, unless its variant has a goal. */
export function status(state: State): Status {
  return state.active === null ? outcome(resolveRules(state), state) : 'playing';
}

/** The score, and the time played. */
export function result({ score, ticks }: State): Result {
  return { score, ticks };
}

/** The moves that the rules would accept now, and a tick. */
export function actions(state: State): Action[] {
  if (state.active === null) return [];
  const accepted = (action: Action) =>
    action.type === 'hardDrop' || action.type === 'tick' || step(state, action) !== state;
  return playerActions(resolveRules(state))
    .map((type): Action => ({ type }))
    .filter(accepted);
}

/** Garbage is not a player's to choose. */
export const playerActions = (rules: RuleSet) =>
  actionTypes(rules).filter((type) => type !== 'garbage');
