import type { Result } from '@recreo/core';
import { ACTION_TYPES, step } from './transition';
import type { Action, State } from './types';

/** Tetris is never won: it is played until it is lost. */
export function status({ active }: State): 'playing' | 'lost' {
  return active === null ? 'lost' : 'playing';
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
  return ACTION_TYPES.map((type): Action => ({ type })).filter(accepted);
}
