import { expect, it } from 'vitest';
import { addCount } from './census';
import { createPace } from './pace';

/** The strides of so many frames, on a machine that takes `cost` milliseconds a generation. */
function strides({ frames, duePerFrame, cost, isLeaping, pace = createPace() }) {
  return Array.from({ length: frames }, () => {
    pace.owe(duePerFrame);
    const stride = pace.take();
    pace.record(stride, stride * cost, isLeaping);
    return stride;
  });
}

it('keeps to a speed that is no power of two', () => {
  const lastTenSeconds = strides({ frames: 700, duePerFrame: 1000 / 60, cost: 0.01 }).slice(100);
  expect(lastTenSeconds.reduce((sum, stride) => sum + stride) / 10).toBeCloseTo(1000, -1);
});

it('at the top speed, takes what fits in a frame, and less when the pattern grows', () => {
  const top = { frames: 200, duePerFrame: Infinity, pace: createPace() };
  expect(strides({ ...top, cost: 0.01 }).at(-1)).toBe(4096);
  expect(strides({ ...top, cost: 10 }).at(-1)).toBe(8);
  expect(strides({ ...top, cost: 0 }).at(-1)).toBe(2 ** 32);
});

it('slows down at once', () => {
  const pace = createPace();
  strides({ frames: 50, duePerFrame: Infinity, cost: 0, pace });
  pace.forgive();
  expect(strides({ frames: 2, duePerFrame: 1, cost: 0, pace })).toEqual([1, 1]);
});

it('tries longer leaps on the plane though one generation takes more than a frame', () => {
  const slow = { frames: 50, duePerFrame: Infinity, cost: 40 };
  expect(strides(slow).at(-1)).toBe(1);
  expect(strides({ ...slow, isLeaping: true }).at(-1)).toBe(8);
});

it('keeps a history short, with both its ends, and forgets what is scrubbed away', () => {
  const counts = Array.from({ length: 3000 }, (_, i) => ({ generation: i, population: i }));
  const history = counts.reduce(addCount, []);
  expect(history.length).toBeLessThanOrEqual(600);
  expect([history[0], history.at(-1)]).toEqual([counts[0], counts[2999]]);
  expect(addCount(history, counts[1])).toEqual(counts.slice(0, 2));
});
