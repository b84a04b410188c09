import type { AnyEngine } from '@recreo/core';

/** Each game's engine by its id, loaded on demand. */
export const ENGINES = {
  samegame: async () => (await import('@recreo/samegame')).engine,
  tetris: async () => (await import('@recreo/tetris')).engine,
  minesweeper: async () => (await import('@recreo/minesweeper')).engine,
  arkanoid: async () => (await import('@recreo/arkanoid')).engine,
  life: async () => (await import('@recreo/life')).engine,
} satisfies Record<string, () => Promise<AnyEngine>>;

export type GameId = keyof typeof ENGINES;

export const GAME_IDS = Object.keys(ENGINES) as GameId[];

/** The engine of a game, for code that treats all games alike. */
export const loadEngine = (game: GameId): Promise<AnyEngine> => ENGINES[game]();
