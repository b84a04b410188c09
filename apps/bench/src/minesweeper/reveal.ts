import { initialize, layout, status, step, type State } from '@recreo/minesweeper';
import { figure, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

/** That of a hard board. */
const DENSITY = 0.206;

export const reveal: Benchmark = {
  name: 'reveal',
  about: 'clearing a board click by click, in reading order, with the mine density of hard',
  run() {
    const small = deal(100);
    const large = deal(1000);
    const rates = measureRates({ small: () => clear(small), large: () => clear(large) }, 1);
    figure('a reveal on 100 × 100', 1e6 / rates.small, 'µs');
    figure('a reveal on 1,000 × 1,000', 1e6 / rates.large, 'µs');
    figure('ratio, for 100 times the cells', rates.small / rates.large, '×');
  },
};

function deal(side: number): State {
  const mines = Math.round(side * side * DENSITY);
  const start = initialize({ rows: side, columns: side, mines, seed: 1 });
  return step(start, { type: 'reveal', row: 0, column: 0 });
}

/** Reveals each safe cell that is still hidden when its turn comes, and counts those clicks. */
function clear(start: State): number {
  let state = start;
  let clicks = 0;
  layout(start)!.forEach((cells, row) => {
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] === '*' || state.board[row]![column] !== '#') continue;
      state = step(state, { type: 'reveal', row, column });
      clicks++;
    }
  });
  if (status(state) !== 'won') throw new Error('The board was not cleared.');
  return clicks;
}
