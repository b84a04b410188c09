import { initialize, step } from '@recreo/samegame';
import type { Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';
import { figure } from '../harness/report';

function removeWhole(rows: number, columns: number): () => number {
  const state = initialize({ board: new Array<string>(rows).fill('A'.repeat(columns)) });
  return () => Number(step(state, { type: 'remove', row: 0, column: 0 }).finished);
}

export const scaleBenchmark: Benchmark = {
  name: 'scale',
  about: 'removing a board of one colour, beside one with a tenth of the cells',
  run() {
    const { large, small } = measureRates(
      { large: removeWhole(500, 500), small: removeWhole(125, 200) },
      1,
    );
    figure('500 × 500', 1000 / large, 'ms');
    figure('125 × 200', 1000 / small, 'ms');
    figure('ratio', small / large, '× for 10 times the cells');
  },
};
