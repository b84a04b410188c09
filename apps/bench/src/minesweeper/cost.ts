import { DEFAULT_BUDGET, GameError } from '@recreo/core';
import { cost, initialize, MAX_SIDE, step, type Move, type Options } from '@recreo/minesweeper';
import { figure, type Benchmark } from '../harness/benchmark';

const times = <T>(length: number, make: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => make(i));

/** The largest board, with each row a repeat of `pattern`. */
const striped = (pattern: string): Options => ({
  layout: times(MAX_SIDE, () => pattern.repeat(MAX_SIDE / pattern.length)),
});

const reveal = (row: number, column: number): Move => ({ type: 'reveal', row, column });

export const worstCost: Benchmark = {
  name: 'cost',
  about:
    "the CPU time that a verifier's default budget allows on the games that do most for each unit",
  run() {
    const games: Record<string, [Options, Move[]]> = {
      'one flood of 1,000 × 1,000': [
        { rows: MAX_SIDE, columns: MAX_SIDE, mines: 1, seed: 1 },
        [reveal(0, 0)],
      ],
      'floods three cells wide': [striped('*...'), times(249, (i) => reveal(0, 4 * i + 2))],
      'single cells': [
        striped('*.'),
        times(100_000, (i) => reveal(i % MAX_SIDE, 2 * Math.floor(i / MAX_SIDE) + 1)),
      ],
      'one flag, on and off': [
        { rows: 250, columns: 250, mines: 1, seed: 1 },
        times(300_000, () => ({ type: 'flag', row: 5, column: 5 })),
      ],
      'a no-guess deal that fails': [
        { rows: 30, columns: 30, mines: 700, seed: 1, noGuess: true },
        [reveal(4, 4)],
      ],
    };
    for (const [name, game] of Object.entries(games)) {
      figure(name, DEFAULT_BUDGET * secondsAUnit(...game), 's');
    }
  },
};

function secondsAUnit(options: Options, moves: readonly Move[]): number {
  let state = initialize(options);
  let units = 0;
  const start = process.cpuUsage();
  try {
    for (const move of moves) {
      units += cost(state, move);
      state = step(state, move);
    }
  } catch (error) {
    if (!(error instanceof GameError && error.code === 'over-budget')) throw error;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6 / units;
}
