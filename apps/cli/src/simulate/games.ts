// What a simulation must know about each game beyond its engine.
import type { Player, Tagged } from '@recreo/core';

export type AnyPlayer = Player<unknown, Tagged>;

interface Game {
  readonly loadSolver: () => Promise<{ player: unknown }>;
  /** The default of `--max-moves`. */
  readonly maxMoves: number;
  readonly winnable: boolean;
  /** Whether the options need a size, which is medium by default. */
  readonly sized: boolean;
  /** The option that gives the whole deal, and so takes the place of a seed. */
  readonly fixedBy?: string;
}

export const SIMULATED_GAMES = ['samegame', 'tetris', 'minesweeper', 'arkanoid'] as const;

export type SimulatedGame = (typeof SIMULATED_GAMES)[number];

export const GAMES: Readonly<Record<SimulatedGame, Game>> = {
  samegame: {
    loadSolver: () => import('@recreo/samegame/solver'),
    maxMoves: 1_000_000,
    winnable: true,
    sized: true,
    fixedBy: 'board',
  },
  tetris: {
    loadSolver: () => import('@recreo/tetris/solver'),
    // A good bot never loses, so this is the length of its every game.
    maxMoves: 10_000,
    winnable: false,
    sized: false,
  },
  minesweeper: {
    loadSolver: () => import('@recreo/minesweeper/solver'),
    maxMoves: 1_000_000,
    winnable: true,
    sized: true,
    fixedBy: 'layout',
  },
  arkanoid: {
    loadSolver: () => import('@recreo/arkanoid/solver'),
    maxMoves: 1_000_000,
    winnable: true,
    sized: false,
  },
};
