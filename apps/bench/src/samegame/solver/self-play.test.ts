import { createRandom } from '@recreo/core';
import { expect, it } from 'vitest';
import { dealUniform } from './boards';
import { SelfPlay } from './self-play';

it('estimates a move from the columns that it changes as it would from the whole board', () => {
  const selfPlay = new SelfPlay(createRandom(1));
  selfPlay.play(dealUniform(1), 'ABCDE');
  expect(selfPlay.drifts().length).toBeGreaterThan(30);
  expect(Math.max(...selfPlay.drifts())).toBeLessThan(0.01);
});

it('rates a board as it rates its mirror image, as its cache assumes', () => {
  const board = dealUniform(1);
  const mirrored = board.map((row) => [...row].reverse().join(''));
  // Each has a cache of its own, so neither can see the other's columns.
  const [left, right] = [board, mirrored].map((rows) =>
    new SelfPlay(createRandom(1)).play(rows, 'ABCDE'),
  );
  expect(right).toBe(left);
});

it('plays better on other boards after a little training', () => {
  const selfPlay = new SelfPlay(createRandom(1));
  const play = (seed) => selfPlay.play(dealUniform(seed), 'ABCDE');
  const mean = () =>
    Array.from({ length: 50 }, (_, i) => play(`test ${i}`)).reduce((a, b) => a + b) / 50;
  const before = mean();
  for (let step = 0; step < 150; step++) {
    for (let game = 0; game < 5; game++) {
      play(`train ${step} ${game}`);
      selfPlay.learn(0.7);
    }
    selfPlay.descend(0.002);
  }
  // That is ten tiles fewer left over.
  expect(mean()).toBeGreaterThan(before + 300);
});
