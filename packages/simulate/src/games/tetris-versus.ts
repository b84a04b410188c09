import { isRecord } from '@recreo/core/authoring';
import type { Action } from '@recreo/tetris';
import { engine, sideAdapter, type PlayerView } from '@recreo/tetris/versus';
import type { GameDescription, GameOptions } from '../description';
import { PLAYERS } from './tetris';

/** A piece waits for its player's turn, and would otherwise fall and lock meanwhile. */
function withoutGravity(options: GameOptions): GameOptions {
  const { variant = {} } = options;
  if (!isRecord(variant)) return options;
  return { ...options, variant: { gravity: null, lockDelay: null, ...variant } };
}

export default {
  engine,
  players: PLAYERS,
  defaults: withoutGravity,
  // Over a thousand pieces each, at the default pace.
  maxMoves: 50_000,
  match: {
    endsTurn: ({ type }) => type === 'locked',
    view: (state, side) => sideAdapter.view(engine.view(state), side),
    actions: (state, side) => sideAdapter.actions(engine.actions(state), side),
    action: sideAdapter.action,
    result({ players }, side) {
      const { sent, game } = players[side];
      return { score: sent, ticks: game.ticks };
    },
  },
} satisfies GameDescription<typeof engine, PlayerView, Action>;
