import { deepFreeze } from '@recreo/core/authoring';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { autopilot, Playout } from '.';
import { initialize, step, VARIANTS, view } from '..';

it.each([
  { rules: 'classic' },
  { rules: 'arcade' },
  { rules: 'arcade', variant: { ...VARIANTS.lbreakout, capsules: { split: 50, laser: 50 } } },
])('plays as step does under $rules, and leaves its first state alone', (options) => {
  const agrees = fc.property(fc.nat(), (seed) => {
    let state = deepFreeze(initialize({ seed, ...options }));
    const playout = new Playout(state);
    for (let i = 0; i < 300; i++) {
      for (const action of [autopilot(view(state)), { type: 'tick', count: 1 + (i % 9) }].flat()) {
        state = step(state, action);
        playout.play(action);
      }
    }
    expect(state.score).toBeGreaterThan(0);
    expect(playout.state).toEqual(state);
  });
  fc.assert(agrees, { seed: 1, numRuns: 5 });
});
