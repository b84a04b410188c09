import { createRandom, type Status } from '@recreo/core';
import { checkOptions } from '@recreo/core/authoring';
import { initialize as initializeGame } from '../initialize';
import { status as gameStatus } from '../view';
import type { MatchOptions, MatchState, Side, SideState } from './types';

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

export const SIDES = [0, 1] as const;

/** Whoever's game has gone better when either is over wins the match. */
const RANK: Readonly<Record<Status, number>> = { lost: 0, playing: 1, ended: 1, won: 2 };

export const isOver = ({ players }: MatchState): boolean =>
  players[0].game.active === null || players[1].game.active === null;

/** The player who outlasted the other or reached a goal of lines first, if there is one. */
export function winnerOf({ players }: MatchState): Side | null {
  const lead = RANK[gameStatus(players[0].game)] - RANK[gameStatus(players[1].game)];
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

/** How a match that is over went for player 0. */
export function outcomeOf(match: MatchState): Exclude<Status, 'playing'> {
  const winner = winnerOf(match);
  if (winner === null) return 'ended';
  return winner === 0 ? 'won' : 'lost';
}
