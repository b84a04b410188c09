import { expect, it } from 'vitest';
import { createClock } from './clock';

function ticksOf(times) {
  const clock = createClock(() => 60);
  return times.map((now) => clock.advance(now).ticks);
}

const frames = (hertz, seconds) =>
  Array.from({ length: hertz * seconds + 1 }, (_, i) => (i * 1000) / hertz);

it.each([30, 60, 75, 144])('gives 600 ticks in ten seconds at %i Hz', (hertz) => {
  expect(ticksOf(frames(hertz, 10)).reduce((sum, ticks) => sum + ticks)).toBe(600);
});

it('gives one tick a frame at 60 Hz, although the frames are a little uneven', () => {
  const uneven = frames(60, 2).map((now, i) => now + (i % 3) * 2);
  expect(new Set(ticksOf(uneven).slice(1))).toEqual(new Set([1]));
});

it('does not race through a stall', () => {
  expect(ticksOf([0, 60_000])).toEqual([0, 15]);
});
