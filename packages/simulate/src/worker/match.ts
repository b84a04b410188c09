import type { Tagged, Tick } from '@recreo/core';
import { isRecord } from '@recreo/core/authoring';
import type { MatchAction, MatchEvent, MatchView } from '@recreo/tetris/versus';
import { PlayerError } from '../players/bot';
import { statusFor } from '../records';
import { MAX_IDLE, type Game, type Turn, type TurnOrder } from './game';

/**
 * Two Tetris players at an even pace: each places a piece in no time, the first side first, and
 * then the ticks of one piece pass. Each sees its own game as an ordinary view, with its `opponent`.
 */
export const match: TurnOrder = {
  *turns(game) {
    const ticksPerPiece = game.engine.ticksPerSecond! / game.settings.pace!;
    const timeOf = (round: number) => Math.round(round * ticksPerPiece);
    for (let round = 0; !game.isOver(); round++) {
      yield* placePiece(game, 0);
      yield* placePiece(game, 1);
      const wait: Tick = { type: 'tick', count: timeOf(round + 1) - timeOf(round) };
      if (!game.isOver()) game.play(wait);
    }
  },

  ending(game, side) {
    const view = viewOf(game, side);
    return {
      status: statusFor(side, game.status()),
      result: { score: view.sent, ticks: view.ticks },
      view,
    };
  },
};

/** The clock is not a player's, so ticks are left out, as is whatever follows the lock. */
function* placePiece(game: Game, side: number): Generator<Turn, void, readonly Tagged[]> {
  for (let tries = 0; !game.isOver();) {
    if (tries >= MAX_IDLE)
      throw new PlayerError('stalled', `${MAX_IDLE} moves in a row placed no piece.`);
    const answer = yield { side, view: viewOf(game, side), actions: actionsOf(game, side) };
    tries += Math.max(1, answer.length);
    for (const move of answer) {
      if (isRecord(move) && move.type === 'tick') continue;
      const action = isRecord(move) ? { ...move, player: side } : move;
      const before = game.state;
      if (game.play(action) && (game.isOver() || locks(game, before, action))) return;
    }
  }
}

function locks({ engine }: Game, state: unknown, action: Tagged): boolean {
  const events = engine.transition(state, action).events as readonly MatchEvent[];
  return events.some(({ type }) => type === 'locked');
}

function viewOf({ engine, state }: Game, side: number) {
  const { players } = engine.view(state) as MatchView;
  return { ...players[side]!, opponent: players[1 - side]! };
}

function actionsOf({ engine, state }: Game, side: number): Tagged[] {
  return (engine.actions(state) as readonly MatchAction[])
    .filter((action) => action.type !== 'tick' && action.player === side)
    .map(({ type }) => ({ type }));
}
