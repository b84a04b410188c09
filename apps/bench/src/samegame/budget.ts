import { DEFAULT_BUDGET } from '@recreo/core';
import { cost, initialize, step, type Action, type Options } from '@recreo/samegame';
import { figure, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

const SIDE = 1000;
const LARGEST: Action = { type: 'removeLargest' };
const CORNER: Action = { type: 'remove', row: SIDE - 1, column: 0 };

const boardOf = (tileAt: (row: number, column: number) => string) =>
  Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => tileAt(row, column)).join(''),
  );

const checkered = (row: number, column: number) => 'AB'.charAt((row + column) % 2);

function repeat(options: Options, action: Action): () => number {
  const state = initialize(options);
  return () => {
    step(state, action);
    return cost(state, action);
  };
}

export const budgetBenchmark: Benchmark = {
  name: 'budget',
  about: "how long a verifier's default budget lasts on the dearest moves of the largest board",
  run() {
    const floor = boardOf((row, column) => (row === SIDE - 1 ? 'C' : checkered(row, column)));
    const moves = {
      'removeLargest on a deal': repeat({ rows: SIDE, columns: SIDE, seed: 1 }, LARGEST),
      'removeLargest among lone tiles': repeat({ board: boardOf(checkered) }, LARGEST),
      'the first column closes': repeat({ board: boardOf((_, x) => (x ? 'A' : 'B')) }, CORNER),
      'every tile falls, with the deduction': repeat(
        { board: floor, variant: { deduction: true } },
        CORNER,
      ),
    };
    for (const [name, rate] of Object.entries(measureRates(moves, 0.5))) {
      figure(name, DEFAULT_BUDGET / rate, 's');
    }
  },
};
