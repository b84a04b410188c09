import type { Player } from '@recreo/core';
import { checkChoice } from '@recreo/core/authoring';
import type { Action, Piece } from '../types';
import { SIDES } from './match';
import type { MatchAction, MatchView, Side, SideView } from './types';

/** What a Tetris bot sees in a match: its own game, with its opponent's beside it. */
export interface PlayerView<Letter extends string = Piece> extends SideView<Letter> {
  readonly opponent: SideView<Letter>;
}

function playerView<Letter extends string>(
  match: MatchView<Letter>,
  side: Side,
): PlayerView<Letter>;
function playerView(match: MatchView, side: Side): PlayerView;
function playerView({ players }: MatchView<string>, side: Side): PlayerView<string> {
  return { ...players[side], opponent: players[1 - side]! };
}

/**
 * The three steps of `forSide`, for a player that answers later, such as another process.
 *
 * @hidden Internal to Recreo's packages.
 */
export const sideAdapter = {
  /** What a side sees of the match. */
  view: playerView,
  /** Its own of the match's listed actions, as those of an ordinary game. */
  actions: (listed: readonly MatchAction[], side: Side): Action[] =>
    listed
      .filter((action) => action.type !== 'resign')
      .filter((action) => action.type === 'tick' || action.player === side)
      .map(({ type }) => ({ type })),
  /** Its answer as an action of the match. */
  action: (action: Action, side: Side): MatchAction =>
    (action.type === 'tick' ? action : { ...action, player: side }) as MatchAction,
} as const;

/** A Tetris bot as one player of a match. */
export function forSide<Letter extends string = Piece>(
  bot: Player<PlayerView<NoInfer<Letter>>, Action>,
  side: Side,
): Player<MatchView<NoInfer<Letter>>, MatchAction>;
/** The same for the seven pieces. */
export function forSide(
  bot: Player<PlayerView, Action>,
  side: Side,
): Player<MatchView, MatchAction>;
export function forSide(
  bot: Player<PlayerView, Action>,
  side: Side,
): Player<MatchView, MatchAction> {
  checkChoice('side', side, SIDES, 'invalid-argument');
  return (options) => {
    const choose = bot(options);
    return (match, listed) => {
      if (match.status !== 'playing') return [];
      const answer = choose(sideAdapter.view(match, side), sideAdapter.actions(listed, side));
      return [answer].flat().map((action) => sideAdapter.action(action, side));
    };
  };
}
