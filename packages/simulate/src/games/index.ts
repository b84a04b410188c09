// The built-in games. Each is a module of the kind that `--engine` takes, and loads when it is played.
import type { GameDescription } from '../description';

/** The games that can be simulated by name. */
export const SIMULATED_GAMES = /* @__PURE__ */ Object.freeze([
  'samegame',
  'tetris',
  'minesweeper',
  'arkanoid',
  'tetris-versus',
  'tetris-research',
] as const);

/** The name of such a game. */
export type SimulatedGame = (typeof SIMULATED_GAMES)[number];

/** The games that have an environment. */
export const ENVIRONMENT_GAMES = /* @__PURE__ */ Object.freeze([
  'samegame',
  'tetris',
  'minesweeper',
  'arkanoid',
  'tetris-research',
  'tetris-versus',
] as const);

const MODULES: Readonly<Record<SimulatedGame, () => Promise<{ default: unknown }>>> = {
  samegame: () => import('./samegame'),
  tetris: () => import('./tetris'),
  minesweeper: () => import('./minesweeper'),
  arkanoid: () => import('./arkanoid'),
  'tetris-versus': () => import('./tetris-versus'),
  'tetris-research': () => import('./tetris-research'),
};

/** The description of one of `SIMULATED_GAMES`. */
export async function loadGame(name: string): Promise<GameDescription> {
  return (await MODULES[name as SimulatedGame]()).default as GameDescription;
}
