import { perft } from '@recreo/tetris/solver';
// eslint-disable-next-line no-restricted-imports -- the peer is the tests' own search, which is not published
import { plainPerft } from '../../../../packages/tetris/src/solver/plain-search.fixture';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

const QUEUES = ['IOLJS', 'TIOLJ', 'SZTIO', 'IIIII'];

/** Cobra Movegen publishes this count. */
const DEEP = { queue: 'IOLJSZT', nodes: 2_647_076_135 };

export const moveGeneration: Benchmark = {
  name: 'perft',
  about: 'sequences of SRS placements counted, beside the plain search that the tests trust',
  run() {
    const countAll = (count: (queue: string) => number, depth: number) => () =>
      QUEUES.reduce((nodes, queue) => nodes + count(queue.slice(0, depth)), 0);
    const rates = measureRates({
      plain: countAll(plainPerft, 4),
      ours: countAll(perft, 4),
      deeper: countAll(perft, 5),
    });
    figure('Plain search, depth 4', rates.plain, 'nodes/s');
    figure('Recreo, depth 4', rates.ours, 'nodes/s');
    target('  against the plain search', rates.ours / rates.plain, '×', { atLeast: 400 });
    figure('Recreo, depth 5', rates.deeper, 'nodes/s');
  },
};

export const deepMoveGeneration: Benchmark = {
  name: 'perft-7',
  about: `perft of ${DEEP.queue}, checked against the published count`,
  slow: true,
  run() {
    const start = performance.now();
    const nodes = perft(DEEP.queue);
    if (nodes !== DEEP.nodes) throw new Error(`Counted ${nodes} nodes, not ${DEEP.nodes}.`);
    figure('Counted', nodes, 'nodes');
    figure('Recreo', (nodes * 1000) / (performance.now() - start), 'nodes/s');
  },
};
