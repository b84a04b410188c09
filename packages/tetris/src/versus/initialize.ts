import { createRandom } from '@recreo/core';
import { checkOptions } from '@recreo/core/authoring';
import { initialize as initializeGame } from '../initialize';
import type { MatchOptions, MatchState, SideState } from './types';

/** Starts a match: two games under the guideline rules, with the same pieces. */
export function initialize(options: MatchOptions): MatchState {
  checkOptions(options, ['seed', 'variant']);
  const game = initializeGame({ ...options, rules: 'guideline' });
  const side: SideState = { game, incoming: [], sent: 0 };
  return {
    ...(game.variant && { variant: game.variant }),
    players: [side, side],
    random: createRandom(`garbage ${options.seed}`).state(),
  };
}
