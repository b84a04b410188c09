import { createRandom, type Status } from '@recreo/core';
import { checkOptions, integerIn, isRecord } from '@recreo/core/authoring';
import { isOver as isGameOver } from '../ending';
import { initialize as initializeGame } from '../initialize';
import type { Piece, Pieces } from '../types';
import { status as gameStatus } from '../view';
import type { MatchOptions, MatchState, Side, SideState } from './types';

/** Starts a match with a variant's own pieces, whose letters are then the type of its pieces. */
export function initialize<Letter extends string = Piece>(
  options: MatchOptions & { readonly variant: { readonly pieces: Pieces<Letter> } },
): MatchState<Letter>;
/** The same where the variant's type does not show its letters: `initialize<string>(options)`. */
export function initialize<Letter extends string = Piece>(
  options: MatchOptions,
): MatchState<NoInfer<Letter>>;
/** Starts a match: two games under the guideline rules, with the same pieces. */
export function initialize(options: MatchOptions): MatchState;
export function initialize(options: MatchOptions): MatchState<string> {
  const takesQueue = isRecord(options) && options.variant?.finiteQueue;
  checkOptions(options, ['seed', 'variant', 'garbageDelay', ...(takesQueue ? ['queue'] : [])]);
  const { garbageDelay, ...shared } = options;
  const game = initializeGame({ ...shared, rules: 'guideline' });
  const side: SideState<string> = { game, incoming: [], sent: 0 };
  return {
    ...(game.variant && { variant: game.variant }),
    players: [side, side],
    random: createRandom(`garbage ${options.seed}`).state(),
    ...(garbageDelay !== undefined && { garbageDelay: checkDelay('garbageDelay', garbageDelay) }),
  };
}

export const checkDelay = /* @__PURE__ */ integerIn(1, 3600);

export const SIDES = [0, 1] as const;

/** Whoever's game has gone better when either is over wins the match. */
const RANK: Readonly<Record<Status, number>> = { lost: 0, playing: 1, ended: 1, won: 2 };

/** How many of the two games are over. */
export const endedGames = ({ players }: MatchState<string>): number =>
  Number(isGameOver(players[0].game)) + Number(isGameOver(players[1].game));

export const isOver = (match: MatchState<string>): boolean =>
  !match.lastTick && endedGames(match) > 0;

/** The player who outlasted the other or reached a goal first, if there is one. */
export function winnerOf({ players, lastTick }: MatchState<string>): Side | null {
  const lead = RANK[gameStatus(players[0].game)] - RANK[gameStatus(players[1].game)];
  if (lead === 0 || lastTick) return null;
  return lead > 0 ? 0 : 1;
}

/** How a match that is over went for player 0. */
export function outcomeOf(match: MatchState<string>): Exclude<Status, 'playing'> {
  const winner = winnerOf(match);
  if (winner === null) return 'ended';
  return winner === 0 ? 'won' : 'lost';
}
