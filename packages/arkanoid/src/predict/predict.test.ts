import { expect, it } from 'vitest';
import { initialize, step, transition, view } from '../index';
import { predict } from './index';

it('foresees the ball, the bricks and the falling capsules, and guesses at no new one', () => {
  let state = step(initialize({ seed: 1, rules: 'arcade' }), { type: 'fire' });
  let dropped = 0;
  for (let tick = 0; tick < 3000; tick++) {
    state = step(state, { type: 'aim', x: state.balls[0].x + 5 });
    const predicted = predict(view(state), { type: 'tick' });
    const next = transition(state, { type: 'tick' });
    const types = next.events.map(({ type }) => type);
    const known = types.includes('capsuleDropped')
      ? next.state.capsules.slice(0, -1)
      : next.state.capsules;
    dropped += next.state.capsules.length - known.length;
    expect(predicted.state.capsules).toEqual(known);
    if (!types.includes('nudged') && !types.includes('served')) {
      expect([predicted.state.balls, predicted.state.score]).toEqual([
        next.state.balls,
        next.state.score,
      ]);
    }
    state = next.state;
  }
  expect(dropped).toBeGreaterThan(0);
});

it('gives the same view for a move that is refused', () => {
  const seen = view(initialize({ seed: 1 }));
  expect(predict(seen, { type: 'move', direction: 0 }).state).toBe(seen);
});
