import { expect, it } from 'vitest';
import { initialize, step, view } from '../index';
import { predict } from './index';

const at = (type, column) => ({ type, row: 0, column });

it.each([{}, { clock: true }])('foresees a flag, and never a reveal, under %j', (variant) => {
  const seen = view(step(initialize({ layout: ['.*.'], variant }), at('reveal', 0)));
  expect(predict(seen, at('flag', 1)).state).toEqual({ ...seen, rows: ['1F#'], flags: 1 });
  expect(predict(seen, at('flag', 0)).state).toBe(seen);
  expect([predict(seen, at('reveal', 2)), predict(seen, at('chord', 0))]).toEqual([
    undefined,
    undefined,
  ]);
});

it('runs the clock once the game has begun', () => {
  const start = initialize({ layout: ['.*.'], variant: { clock: true } });
  const ticksAfter = (state) => predict(view(state), { type: 'tick', count: 9 }).state.ticks;
  expect([start, step(start, at('reveal', 0))].map(ticksAfter)).toEqual([0, 9]);
});
