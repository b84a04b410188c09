// The built-in games. Each is a module of the kind that `--engine` takes, and loads when it is played.
import type { GameDescription } from '../description';

const GAMES = [
  { name: 'samegame', hasEncoding: true, load: () => import('./samegame') },
  { name: 'tetris', hasEncoding: true, load: () => import('./tetris') },
  { name: 'minesweeper', hasEncoding: true, load: () => import('./minesweeper') },
  { name: 'arkanoid', hasEncoding: true, load: () => import('./arkanoid') },
  { name: 'tetris-versus', hasEncoding: false, load: () => import('./tetris-versus') },
  { name: 'tetris-research', hasEncoding: true, load: () => import('./tetris-research') },
] as const;

/** The names of those `Games` that fit `Filter`, as a tuple. */
type Names<Games, Filter> = Games extends readonly [infer Game, ...infer Rest]
  ? Game extends Filter & { name: infer Name }
    ? readonly [Name, ...Names<Rest, Filter>]
    : Names<Rest, Filter>
  : readonly [];

function namesOf<const Filter extends { hasEncoding?: true }>({ hasEncoding }: Filter) {
  const names = GAMES.filter((game) => !hasEncoding || game.hasEncoding).map(({ name }) => name);
  return Object.freeze(names) as Names<typeof GAMES, Filter>;
}

/** The games that can be simulated by name. */
export const SIMULATED_GAMES = namesOf({});

/** The name of such a game. */
export type SimulatedGame = (typeof SIMULATED_GAMES)[number];

/** The games that have an environment. */
export const ENVIRONMENT_GAMES = namesOf({ hasEncoding: true });

/** The description of one of `SIMULATED_GAMES`. */
export async function loadGame(name: string): Promise<GameDescription> {
  const module = await GAMES.find((game) => game.name === name)!.load();
  return module.default as GameDescription;
}
