// The one way for a page to put another game in place of the player's.
import type { AnyEngine } from '@recreo/core';
import type { Controller, GameSession } from '@recreo/elements';
import { confirmStep } from './dialog';
import { attempt } from './notices';
import { showGame } from './page-game';
import { common } from './words';

/** Resolves to whether the player's game may go, and asks if it is in progress. */
export async function mayAbandon(game: Pick<Controller, 'inProgress'>): Promise<boolean> {
  if (!game.inProgress) return true;
  const { abandonTitle, abandonNote, abandon } = common();
  return confirmStep(abandonTitle, abandonNote, abandon);
}

/**
 * Starts the session that `deal` gives, or else a game like the last, and resolves to whether it
 * did. A game in progress is asked about first, and a `GameError` from `deal` is shown.
 */
export async function startGame<Game extends AnyEngine>(
  game: Controller<Game>,
  deal?: () => GameSession<Game>,
): Promise<boolean> {
  const session = deal && attempt(deal);
  if (deal && !session) return false;
  // With nothing to ask, the game starts before this returns.
  if (game.inProgress && !(await mayAbandon(game))) return false;
  if (session) game.load(session);
  else game.restart();
  showGame();
  return true;
}
