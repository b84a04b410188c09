import type { AnyEngine } from '@recreo/core';
import { usageError } from './errors';

/** Each game's engine by its id, loaded on demand. */
export const ENGINES = {
  samegame: async () => (await import('@recreo/samegame')).engine,
  tetris: async () => (await import('@recreo/tetris')).engine,
  minesweeper: async () => (await import('@recreo/minesweeper')).engine,
  arkanoid: async () => (await import('@recreo/arkanoid')).engine,
  life: async () => (await import('@recreo/life')).engine,
  'tetris-versus': async () => (await import('@recreo/tetris/versus')).engine,
  'tetris-research': async () => (await import('@recreo/tetris/research')).engine,
} satisfies Record<string, () => Promise<AnyEngine>>;

export type GameId = keyof typeof ENGINES;

export const GAME_IDS = Object.keys(ENGINES) as GameId[];

/** The engine of a game, for code that treats all games alike. */
export const loadEngine = (game: GameId): Promise<AnyEngine> => ENGINES[game]();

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
