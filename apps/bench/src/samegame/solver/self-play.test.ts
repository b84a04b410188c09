import { createRandom } from '@recreo/core';
import { expect, it } from 'vitest';
import { dealUniform } from './boards';
import { SelfPlay } from './self-play';
import { dot, fitWhitening } from './whitening';

const board = dealUniform(1);

function withRandomWeights() {
  const selfPlay = new SelfPlay();
  const random = createRandom(1);
  selfPlay.setWeights(Int32Array.from(selfPlay.gradient, () => random.int(401) - 200));
  return selfPlay;
}

it('estimates a move from the columns that it changes as it would from the whole board', () => {
  const selfPlay = withRandomWeights();
  selfPlay.play(board, 'ABCDE', 8);
  expect(selfPlay.drifts().length).toBeGreaterThan(300);
  expect(Math.max(...selfPlay.drifts())).toBeLessThan(0.01);
});

it('sees the same features in a mirror, as its cache assumes', () => {
  const selfPlay = withRandomWeights();
  const [plain, mirrored] = [board, board.map((row) => [...row].reverse().join(''))].map((rows) => {
    selfPlay.play(rows, 'ABCDE', 1);
    return selfPlay.inputs()[0];
  });
  expect(mirrored).toEqual(plain);
  expect([...plain.slice(0, 2)]).toEqual(['A', 'B'].map((c) => board.join('').split(c).length - 1));
});

it('whitens inputs that move together', () => {
  const random = createRandom(1);
  const samples = Array.from({ length: 200 }, () => random.int(1000)).map((shared) =>
    Float32Array.of(shared, shared + random.int(100)),
  );
  const { mean, matrix } = fitWhitening(samples);
  const [xs, ys] = matrix.map((row) =>
    Float64Array.from(samples, (sample) =>
      dot(
        row,
        mean.map((m, i) => sample[i] - m),
      ),
    ),
  );
  expect(dot(xs, xs) / 200).toBeCloseTo(1, 1);
  expect(dot(ys, ys) / 200).toBeCloseTo(1, 1);
  expect(dot(xs, ys) / 200).toBeCloseTo(0, 1);
});
