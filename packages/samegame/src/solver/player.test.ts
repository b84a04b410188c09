import { describe, expect, it } from 'vitest';
import { actions, initialize, step, view } from '../index';
import { createPlayer, player, sample } from './index';

const play = (bot, state, seed = 1) =>
  bot({ seed })(view(state), actions(state)).reduce(step, state);

describe('player', () => {
  it('plays to the end, and clears a board that can be cleared', () => {
    const end = play(player, initialize({ difficulty: 'easy', clearable: true, seed: 4 }));
    expect(view(end).status).toBe('won');
  });

  it('scores more for thinking longer', () => {
    const state = initialize({ difficulty: 'medium', seed: 1 });
    const [hasty, patient] = [0, 300_000].map((positions) =>
      play(createPlayer({ positions }), state),
    );
    expect(hasty.finished).toBe(true);
    expect(patient.score).toBeGreaterThan(hasty.score);
  });

  it.each([{ positions: -1 }, { seconds: 1 }])('refuses the settings %j', (settings) => {
    expect(() => createPlayer(settings)).toThrow(
      expect.objectContaining({ code: 'invalid-options' }),
    );
  });
});

describe('sample', () => {
  it('gives back the state, since nothing is hidden', () => {
    let state = initialize({ difficulty: 'easy', seed: 2 });
    while (!state.finished) {
      state = step(state, { type: 'removeLargest' });
      expect(sample(view(state), 'any')).toEqual(state);
    }
  });

  it('refuses a seed that is not one', () => {
    expect(() => sample(view(initialize({ board: ['AA'] })), NaN)).toThrow(/seed must be/);
  });
});
