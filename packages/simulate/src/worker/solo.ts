import { PlayerError } from '../players/bot';
import { MAX_IDLE, type TurnOrder } from './game';

/** One player, who is asked until the game is over. Time passes only when it says so. */
export const solo: TurnOrder = {
  *turns(game) {
    const { engine } = game;
    for (let idle = 0; !game.isOver(); idle++) {
      if (idle === MAX_IDLE) {
        throw new PlayerError('stalled', `${MAX_IDLE} answers in a row changed nothing.`);
      }
      const answer = yield {
        side: 0,
        view: engine.view(game.state),
        actions: engine.actions(game.state),
      };
      for (const action of answer) {
        if (!game.play(action)) continue;
        if (game.isOver()) return;
        idle = -1;
      }
    }
  },

  ending: (game) => ({
    status: game.status(),
    result: game.engine.result(game.state),
    view: game.engine.view(game.state),
  }),
};
