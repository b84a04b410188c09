import { createRandom } from '@recreo/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyDeal, anyVariant, game, remove } from '../boards.fixture';
import { actions, getBlock, initialize, status, step } from '../index';
import { Playout } from './index';

const arraysOf = (length) => ({ cells: new Uint8Array(length), mask: new Uint8Array(length) });

it('plays as step does, to the end', () => {
  const agrees = (deal, variant) => {
    let state = initialize({ ...deal, variant });
    const columns = state.board[0].length;
    const { cells, mask } = arraysOf(state.board.length * columns);
    const playout = new Playout({ cells, mask });
    const random = createRandom(deal.seed);
    playout.load(state);
    for (let more = 2; more > 0; more -= +(status(state) !== 'playing')) {
      const blocks = actions(state).flatMap((first) => getBlock(state.board, first));
      const tiles = blocks.map(({ row, column }) => row * columns + column).sort((a, b) => a - b);
      expect([...mask.keys()].filter((cell) => mask[cell]).join()).toBe(tiles.join());
      expect(Array.from(cells, (color) => '.ABCDEFGHI'[color]).join('')).toBe(state.board.join(''));
      expect([playout.score, playout.status]).toEqual([state.score, status(state)]);
      const cell = random.pick([random.int(cells.length), ...tiles]);
      playout.play(cell);
      state = step(state, remove(Math.floor(cell / columns), cell % columns));
    }
  };
  fc.assert(fc.property(anyDeal, anyVariant, agrees), { numRuns: 150, seed: 1 });
});

it('refuses a board of another size', () => {
  expect(() => new Playout(arraysOf(3)).load(game('AA'))).toThrow('not 2');
});
