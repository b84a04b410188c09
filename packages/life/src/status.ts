import type { Result } from '@recreo/core';
import { population } from './queries';
import type { Action, State } from './types';

/** Always `playing`: Life has no end. */
export const status: (state: State) => 'playing' = () => 'playing';

/** The score is the population, as near as a number gets. */
export function result(state: State): Result {
  return { score: Number(population(state)) };
}

/** One tick. */
export const actions: (state: State) => Action[] = () => [{ type: 'tick' }];
