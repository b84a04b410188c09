import { isDeepStrictEqual } from 'node:util';
import { GameError } from '@recreo/core';
import { step, type State } from '@recreo/samegame';
import { createSearch, type Solution } from '@recreo/samegame/solver';

/** A fraction of a second's search, counted so that a position always gets the same hint. */
const POSITIONS = 500_000;

/** A way to finish the game from a state. */
export interface Plan extends Pick<Solution, 'score' | 'moves'> {
  readonly from: State;
}

/**
 * The best plan found, or none if the board is past the solver's limit. For a player who followed
 * the `previous` one it is never worse, so that a hint keeps its promise.
 */
export function findPlan(from: State, previous?: Plan, positions = POSITIONS): Plan | undefined {
  try {
    const search = createSearch(from);
    search.advance(positions);
    const kept = previous && remainder(previous, from);
    return kept && kept.score >= search.best().score ? kept : { ...search.best(), from };
  } catch (error) {
    if (error instanceof GameError && error.code === 'too-large') return undefined;
    throw error;
  }
}

/** What is left of `plan` at `state`, if it passes that way. */
function remainder({ from, score, moves }: Plan, state: State): Plan | undefined {
  for (const [played, move] of moves.entries()) {
    if (isDeepStrictEqual(from, state)) return { from, score, moves: moves.slice(played) };
    from = step(from, move);
  }
  return undefined;
}
