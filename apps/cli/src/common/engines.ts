import type { GameDescription } from '@recreo/simulate';
import { loadGame, SIMULATED_GAMES } from '@recreo/simulate/games';
import { usageError } from './errors';

/** Life has no player, and so no description. */
export const GAME_IDS = [...SIMULATED_GAMES, 'life'] as const;

export type GameId = (typeof GAME_IDS)[number];

/** A game's engine and, if it has one, the rest of its description. */
export async function loadDescription(game: GameId): Promise<GameDescription> {
  return game === 'life'
    ? { engine: (await import('@recreo/life/extended')).engine }
    : loadGame(game);
}

/** The game that was typed, as one of `ids`. Beside a user's engine it may be any. */
export function nameGame(
  typed: string | undefined,
  engine: string | undefined,
  ids: readonly GameId[],
): string | undefined {
  if (typed === undefined || engine !== undefined) return typed;
  const found = ids.find((id) => id === typed.toLowerCase());
  if (found) return found;
  throw usageError(`There is no game ${typed} here. Expected one of ${ids.join(', ')}.`);
}
