import type { Seed } from '@recreo/core';

/** The action that removes the block at a position. */
export interface Move {
  readonly type: 'remove';
  readonly row: number;
  readonly column: number;
}

/** A game played to its end. */
export interface Solution {
  /** The final score, which includes the points that the state already had. */
  readonly score: number;
  /** Each is for the board that the one before leaves: `moves.reduce(step, state)` plays them. */
  readonly moves: readonly Move[];
  /** Whether the search has ruled out every better game. */
  readonly optimal: boolean;
}

/** A whole game, whether or not it is the best. */
export type Game = Omit<Solution, 'optimal'>;

/** How a search goes. */
export interface SearchOptions {
  /** Searches with different seeds try different games, so give each thread its own. 0 by default. */
  readonly seed?: Seed;
  /** The most megabytes to take, from 4 to 2,048: 256 by default. They are taken as needed. */
  readonly maxMemory?: number;
}

/** A search for the best game. It works only inside `advance`, so the caller owns the clock. */
export interface Search {
  /** How many positions it has looked at. */
  readonly positions: number;
  /**
   * Looks at about this many more positions, or fewer if it proves its best game optimal. What it
   * has found depends on the total, and not on how that was divided among calls.
   */
  advance(this: void, positions: number): void;
  /** Takes up a whole game from the same state, such as another thread's, if it is the best yet. */
  adopt(this: void, moves: readonly Move[]): void;
  /** The best game so far. There is one from the start. */
  best(this: void): Solution;
}
