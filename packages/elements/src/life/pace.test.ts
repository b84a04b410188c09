import { expect, it } from 'vitest';
import { createPace, createSpeedometer, speedIndexOf, speedAt, SPEEDS } from './pace';

/** The strides of so many frames, on a machine that takes `cost` milliseconds a generation. */
function strides({ frames, duePerFrame, cost, isLeaping, pace = createPace() }) {
  return Array.from({ length: frames }, () => {
    pace.addDue(duePerFrame);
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
  for (const cost of [0.01, 10]) {
    const milliseconds = strides({ ...top, cost }).at(-1) * cost;
    expect(milliseconds).toBeGreaterThan(1000 / 60);
    expect(milliseconds).toBeLessThan(1000 / 5);
  }
  expect(Number.isSafeInteger(strides({ ...top, cost: 0 }).at(-1))).toBe(true);
});

it('slows down at once', () => {
  const pace = createPace();
  strides({ frames: 50, duePerFrame: Infinity, cost: 0, pace });
  pace.clearDue();
  expect(strides({ frames: 2, duePerFrame: 1, cost: 0, pace })).toEqual([1, 1]);
});

it('tries longer leaps on the plane though one generation takes more than a frame', () => {
  const slow = { frames: 50, duePerFrame: Infinity, cost: 40 };
  expect(strides(slow).at(-1)).toBe(1);
  expect(strides({ ...slow, isLeaping: true }).at(-1)).toBeGreaterThan(1);
});

it("finds each speed's place again, and stops at the first and the last", () => {
  expect(SPEEDS.map((_, speedIndex) => speedIndexOf(speedAt(speedIndex)))).toEqual([
    ...SPEEDS.keys(),
  ]);
  expect([speedAt(-1), speedAt(99)]).toEqual([0.1, speedAt(SPEEDS.length - 1)]);
});

it('measures generations a second once it has had time to', () => {
  const speedometer = createSpeedometer();
  expect([speedometer(0, 0), speedometer(5, 100)]).toEqual([undefined, undefined]);
  expect(speedometer(100, 2000)).toBe(50);
});
