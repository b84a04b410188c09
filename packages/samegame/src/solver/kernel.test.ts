import { expect, it } from 'vitest';
import { initialize, rulesOf, step } from '../index';
import { createSearch } from './index';
import { Kernel } from './kernel';
import { lineOf } from './line';

const EVEN = { flawWeight: 1, pointsWeight: 1, leftoverWeight: 1, noise: 0, seed: 0, guides: [] };

/** The best game of one pass over `board`, in a kernel that was made for `first`. */
function playPass(first, board, pass) {
  const kernel = new Kernel(first, rulesOf({}), 2 ** 24);
  kernel.start(board, { ...EVEN, colors: 'ABCDE', ...pass }, -Infinity);
  kernel.run(1e9);
  return kernel.bestGame();
}

it.each([1, 2, 3])('rates a board alike in lanes of 16 bits and of 32: deal %i', (seed) => {
  const { board: dealt } = initialize({ rows: 16, columns: 9, colors: 5, seed });
  const board = ['.........', ...dealt];
  const tall = ['A........', ...dealt];
  expect(playPass(tall, board, { width: 1 })).toEqual(playPass(board, board, { width: 1 }));
});

it('finds a good game again with its guide, and leaves it when that counts against it', () => {
  const start = initialize({ rows: 12, columns: 12, colors: 5, seed: 1 });
  const search = createSearch(start);
  search.advance(300_000);
  const { score, stages, colors } = lineOf(start, search.best());
  const scoreWith = (points) => {
    const guides = [{ stages, pointsAt: () => points }];
    const pass = { width: 4, colors: colors.join(''), guides };
    return playPass(start.board, start.board, pass).moves.reduce(step, start).score;
  };
  expect(scoreWith(127)).toBeGreaterThanOrEqual(score);
  expect(scoreWith(0)).toBeLessThan(score);
  expect(scoreWith(-128)).toBeLessThan(score);
});
