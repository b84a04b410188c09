import type { Player, Seed } from '@recreo/core';
import { checkInteger, checkOptions, checkSeed } from '@recreo/core/authoring';
import { initialize } from '../initialize';
import type { Action, State, View } from '../types';
import { createSearch } from './search';

/** How hard a player thinks. */
export interface PlayerOptions {
  /** How many positions it looks at for a game: 200,000 by default. */
  readonly positions?: number;
}

const DEFAULT_POSITIONS = 200_000;

/** A bot that searches once and answers with the moves of its best game, to the end. */
export function createPlayer(options: PlayerOptions = {}): Player<View, Action> {
  const { positions = DEFAULT_POSITIONS } = checkOptions(options, ['positions']);
  const budget = checkInteger('positions', positions, 0, Number.MAX_SAFE_INTEGER);
  return ({ seed }) =>
    (view) => {
      const search = createSearch(sample(view, seed), { seed });
      search.advance(budget);
      return search.best().moves;
    };
}

/** The bot of `createPlayer`, with the default options. */
export const player: Player<View, Action> = (options) => createPlayer()(options);

/** The state that has this view. SameGame hides nothing, so every seed gives the same one. */
export function sample({ board, score, variant }: View, seed: Seed): State {
  checkSeed(seed);
  return initialize({ board, score, variant });
}
