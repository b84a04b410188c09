import type { Result } from '@recreo/core';
import { canShoot } from './laser';
import { DIRECTIONS, holdsBall } from './transition';
import type { Action, State } from './types';

/** Won once the last level is cleared, lost with the last life. */
export function status(state: State): 'playing' | 'won' | 'lost' {
  return state.status;
}

/** The score, which ranks an arcade game, and the time played, which ranks a classic win. */
export function result({ score, ticks }: State): Result {
  return { score, ticks };
}

/** A tick, each `move` that is not already held, and `fire` if it would do something. */
export function actions(state: State): Action[] {
  if (state.status !== 'playing') return [];
  const found: Action[] = [{ type: 'tick' }];
  for (const direction of DIRECTIONS) {
    const held = state.paddle.target === null && state.paddle.direction === direction;
    if (!held) found.push({ type: 'move', direction });
  }
  if (holdsBall(state) || canShoot(state)) found.push({ type: 'fire' });
  return found;
}
