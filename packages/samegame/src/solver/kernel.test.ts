import { compileWasm } from '@recreo/core/authoring';
import { expect, it } from 'vitest';
import { wasm } from '../generated/search';
import { initialize, rulesOf, step } from '../index';
import { createSearch } from './index';
import { Kernel, writeRoot } from './kernel';
import { lineOf } from './line';
import weights from './weights.json';

const EVEN = { flawWeight: 1, pointsWeight: 1, leftoverWeight: 1, noise: 0, seed: 0 };

/** The cells of a narrow pass over 16 × 9 tiles. Its table is roomy, as hashes differ by shape. */
function playInShape(board, rows) {
  const kernel = compileWasm(wasm)(2 ** 25);
  const { exports, memory } = kernel;
  new Int16Array(memory.buffer, exports.weights.value).set(weights);
  exports.loadWeights();
  exports.setShape(rows, 5);
  exports.setEmphasis(1, 1, 1);
  writeRoot(kernel, rows, ['.........', ...board], 'ABCDE');
  exports.startPass(1, 1000, 9, 16 * 9, -1);
  exports.runPass(1e9);
  return [...new Int32Array(memory.buffer, exports.bestCells.value, exports.bestLength.value)];
}

it.each([1, 2, 3, 4, 5, 6, 7, 8])('plays alike in lanes of 16 bits and of 32: deal %i', (seed) => {
  const { board } = initialize({ rows: 16, columns: 9, colors: 5, seed });
  const cells = playInShape(board, 16);
  expect(cells.length).toBeGreaterThan(20);
  expect(playInShape(board, 17)).toEqual(cells);
});

it('finds a good game again with its guide, and leaves it when that counts against it', () => {
  const start = initialize({ rows: 12, columns: 12, colors: 5, seed: 1 });
  const search = createSearch(start);
  search.advance(300_000);
  const { score, stages, colors } = lineOf(start, search.best());
  const scoreWith = (points) => {
    const guides = [{ stages, pointsAt: () => points }];
    const kernel = new Kernel(start.board, rulesOf(start), 2 ** 24);
    kernel.start(start.board, { ...EVEN, width: 4, colors: colors.join(''), guides }, -Infinity);
    kernel.run(1e9);
    return kernel.bestGame().moves.reduce(step, start).score;
  };
  expect(scoreWith(127)).toBeGreaterThanOrEqual(score);
  expect(scoreWith(0)).toBeLessThan(score);
  expect(scoreWith(-128)).toBeLessThan(score);
});
