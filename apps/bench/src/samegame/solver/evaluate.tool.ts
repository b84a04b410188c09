// The solver's mean score on boards dealt here, after each doubling of its positions. There is no
// clock in it, so runs before and after a change to the schedule or the weights can be compared.
import { initialize } from '@recreo/samegame';
import { createSearch } from '@recreo/samegame/solver';
import { program } from 'commander';
import { figure, formatNumber } from '../../harness/benchmark';
import { confirm, dealUniform, type Shape } from './boards';

const DOUBLINGS = 4;

const { boards, positions, seed, ...shape } = program
  .option('--boards <count>', 'how many to deal', Number, 20)
  .option('--positions <count>', 'for each board', Number, 4e6)
  .option('--rows <count>', 'of each board', Number, 15)
  .option('--columns <count>', 'of each board', Number, 15)
  .option('--colors <count>', 'of each board', Number, 5)
  .option('--seed <seed>', 'for the boards', 'evaluate')
  .parse()
  .opts<Shape & { boards: number; positions: number; seed: string }>();

const marks = Array.from({ length: DOUBLINGS + 1 }, (_, i) => ({
  positions: Math.round(positions / 2 ** (DOUBLINGS - i)),
  total: 0,
}));
for (let board = 0; board < boards; board++) {
  const state = initialize({ board: dealUniform(`${seed} ${board}`, shape) });
  const search = createSearch(state);
  let allowed = 0;
  for (const mark of marks) {
    search.advance(mark.positions - allowed);
    allowed = mark.positions;
    mark.total += confirm(state, search.best()).score;
  }
}
for (const mark of marks) {
  figure(`${formatNumber(mark.positions)} positions`, mark.total / boards, 'points');
}
