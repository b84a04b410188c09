// What a simulation must know about each game beyond its engine.
import type { AnyEngine } from '@recreo/core';
import { isRecord } from '@recreo/core/authoring';

export type Options = Readonly<Record<string, unknown>>;

type Load<T> = () => Promise<T>;

export interface Game {
  readonly loadEngine: Load<{ engine: AnyEngine }>;
  /** The built-in players, besides `random`. */
  readonly players: Readonly<Record<string, Load<unknown>>>;
  /** The default cap on moves. */
  readonly maxMoves: number;
  readonly isWinnable: (options: Options) => boolean;
  /** The options as given, with those that a simulation chooses where they are left out. */
  readonly withDefaults?: (options: Options) => Options;
  /** The option that gives the whole deal, and so takes the place of a seed. */
  readonly fixedBy?: string;
}

/** The games that can be simulated by name. */
export const SIMULATED_GAMES = Object.freeze([
  'samegame',
  'tetris',
  'minesweeper',
  'arkanoid',
  'tetris-versus',
  'tetris-research',
] as const);

/** The name of such a game. */
export type SimulatedGame = (typeof SIMULATED_GAMES)[number];

export const DEFAULT_MAX_MOVES = 1_000_000;

const attackPlayer = (strength?: number) => async () => {
  const { createPlayer } = await import('@recreo/tetris/solver');
  return createPlayer({ style: 'attack', ...(strength && { strength }) });
};

const STRENGTHS = Array.from({ length: 10 }, (_, i) => i + 1);

const TETRIS_PLAYERS = {
  solver: async () => (await import('@recreo/tetris/solver')).player,
  attack: attackPlayer(),
  ...Object.fromEntries(
    STRENGTHS.map((strength) => [`attack:${strength}`, attackPlayer(strength)]),
  ),
};

const researchPlayer = (name: 'recreo' | 'dt10' | 'bcts' | 'dellacherie') => async () => {
  const { createPlayer, WEIGHTS } = await import('@recreo/tetris/research');
  return createPlayer(WEIGHTS[name]);
};

export const GAMES: Readonly<Record<SimulatedGame, Game>> = {
  samegame: {
    loadEngine: () => import('@recreo/samegame'),
    players: { solver: async () => (await import('@recreo/samegame/solver')).player },
    maxMoves: DEFAULT_MAX_MOVES,
    isWinnable: () => true,
    withDefaults: (options) => withSize(options, 'board'),
    fixedBy: 'board',
  },
  tetris: {
    loadEngine: () => import('@recreo/tetris'),
    players: TETRIS_PLAYERS,
    // A good bot never loses, so this is the length of its every game.
    maxMoves: 10_000,
    isWinnable: ({ variant }) =>
      isRecord(variant) && isRecord(variant.goal) && 'lines' in variant.goal,
  },
  minesweeper: {
    loadEngine: () => import('@recreo/minesweeper'),
    players: { solver: async () => (await import('@recreo/minesweeper/solver')).player },
    maxMoves: DEFAULT_MAX_MOVES,
    isWinnable: () => true,
    withDefaults: (options) => withSize(options, 'layout'),
    fixedBy: 'layout',
  },
  arkanoid: {
    loadEngine: () => import('@recreo/arkanoid'),
    players: { solver: async () => (await import('@recreo/arkanoid/solver')).player },
    maxMoves: DEFAULT_MAX_MOVES,
    isWinnable: () => true,
  },
  'tetris-versus': {
    loadEngine: () => import('@recreo/tetris/versus'),
    players: TETRIS_PLAYERS,
    // Over a thousand pieces each, at the default pace.
    maxMoves: 50_000,
    isWinnable: () => true,
    withDefaults: withoutGravity,
  },
  'tetris-research': {
    loadEngine: () => import('@recreo/tetris/research'),
    players: {
      solver: researchPlayer('recreo'),
      dt10: researchPlayer('dt10'),
      bcts: researchPlayer('bcts'),
      dellacherie: researchPlayer('dellacherie'),
    },
    maxMoves: DEFAULT_MAX_MOVES,
    isWinnable: () => false,
  },
};

/** What `initialize` takes to deal a game from `seed`. */
export function withSeed(game: Game | undefined, options: Options, seed: string): Options {
  return game?.fixedBy !== undefined && game.fixedBy in options ? options : { ...options, seed };
}

function withSize(options: Options, fixedBy: string): Options {
  const hasSize = ['difficulty', 'rows', 'columns', fixedBy].some((key) => key in options);
  return hasSize ? options : { difficulty: 'medium', ...options };
}

/** A piece waits for its player's turn, and would otherwise fall and lock meanwhile. */
function withoutGravity(options: Options): Options {
  const { variant = {} } = options;
  if (!isRecord(variant)) return options;
  return { ...options, variant: { gravity: null, lockDelay: null, ...variant } };
}
