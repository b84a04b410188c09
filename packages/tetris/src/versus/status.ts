import type { Result, Status } from '@recreo/core';
import { actions as gameActions, status as gameStatus } from '../status';
import type { AnyMove } from '../types';
import type { MatchAction, MatchState, Side } from './types';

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

/** Where the match stands, from the side of player 0. A draw is `ended`. */
export function status(match: MatchState): Status {
  return isOver(match) ? outcomeOf(match) : 'playing';
}

/** The rows that player 0 has sent, and the time played. */
export function result({ players: [first] }: MatchState): Result {
  return { score: first.sent, ticks: first.game.ticks };
}

/** The moves that the rules would accept from either player now, and a tick. */
export function actions(match: MatchState): MatchAction[] {
  if (isOver(match)) return [];
  const moves = SIDES.flatMap((player) =>
    gameActions(match.players[player].game)
      .filter((action): action is AnyMove => action.type !== 'tick')
      .map(({ type }) => ({ type, player })),
  );
  return [...moves, { type: 'tick' }];
}
