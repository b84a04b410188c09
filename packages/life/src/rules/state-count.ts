import type { State } from '../types';

/** How many states a cell can be in, the dead one included: 2, except under a Generations rule. */
export function stateCount(state: State): number {
  return state.universe.rule.states;
}
