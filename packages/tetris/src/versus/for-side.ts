import type { Player } from '@recreo/core';
import { checkChoice } from '@recreo/core/authoring';
import type { Action, View } from '../types';
import { SIDES } from './match';
import type { MatchAction, MatchView, Side } from './types';

/** A Tetris bot as one player of a match. It sees its own game, with the garbage that waits there. */
export function forSide(bot: Player<View, Action>, side: Side): Player<MatchView, MatchAction> {
  const player = checkChoice('side', side, SIDES, 'invalid-argument');
  return (options) => {
    const choose = bot(options);
    return ({ players, status }, actions) => {
      if (status !== 'playing') return [];
      const own = actions
        .filter((action) => action.type === 'tick' || action.player === player)
        .map(({ type }): Action => ({ type }));
      return [choose(players[player], own)]
        .flat()
        .map((action) => (action.type === 'tick' ? action : { ...action, player }) as MatchAction);
    };
  };
}
