import fc from 'fast-check';
import { expect, it } from 'vitest';
import { initialize, PIECES, step } from '../../index';
import { toRows } from '../../research/drops';
import { measureBoard } from '../../research/features';
import { WEIGHTS } from '../../research/weights';
import { GUIDELINE } from '../../rules';
import { survive } from './evaluation';
import { findRoutes, movesOf } from './routes';
import { frameOf, landingRow, place, spotOf, stackOf } from './stack';

const FRAME = frameOf(GUIDELINE, []);
const cell = fc.constantFrom('#', '#', '#', '.');
const row = fc.string({ unit: cell, minLength: 10, maxLength: 10 }).filter((r) => r.includes('.'));
const boards = fc.array(row, { maxLength: 10 });

it('foresees the stack that each route leaves, however much time passes', () => {
  const options = fc.record({
    seed: fc.nat(),
    board: boards,
    rules: fc.constantFrom('classic', 'guideline'),
    level: fc.integer({ min: 1, max: 20 }),
  });
  fc.assert(
    fc.property(options, fc.constantFrom(0, 1, 7, 40), (given, count) => {
      const start = initialize(given);
      for (const route of findRoutes(start, { pace: count, spins: false })) {
        const actions = movesOf(route).flatMap(({ move }) => [move, { type: 'tick' }]);
        let state = start;
        for (const action of [...actions, { type: 'hardDrop' }]) {
          // Tick by tick, to stop at the first lock.
          const times = action.type === 'tick' ? count : 1;
          for (let i = 0; i < times && state.board === start.board; i++)
            state = step(state, { type: action.type });
        }
        const foreseen = [];
        place(stackOf(FRAME, start.board), spotOf(FRAME, route.pose), foreseen);
        expect(foreseen).toEqual(stackOf(FRAME, state.board));
      }
    }),
    { numRuns: 60 },
  );
});

it.each(PIECES)('drops the %s where the engine does', (queue) => {
  const start = initialize({ seed: 1, queue, board: ['#....#....', '##.#.##..#', '####.###.#'] });
  for (const { pose } of findRoutes(start, { pace: 0, spins: false })) {
    const spot = spotOf(FRAME, pose);
    expect(landingRow(stackOf(FRAME, start.board), spot.profile, spot.x)).toBe(spot.y);
  }
});

it('weighs a stack as BCTS does when it plays to survive', () => {
  const cost = (board) =>
    survive.holes(stackOf(FRAME, board)) + survive.shape(stackOf(FRAME, board));
  const bcts = (board) => {
    const features = measureBoard([...toRows(board), ...Array(20 - board.length).fill(0)]);
    return Object.entries(features).reduce(
      (sum, [name, value]) => sum + (WEIGHTS.bcts[name] ?? 0) * value,
      0,
    );
  };
  fc.assert(
    fc.property(boards, (board) => {
      expect(cost(board) - cost([])).toBeCloseTo(100 * (bcts([]) - bcts(board)));
    }),
  );
});
