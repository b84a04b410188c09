import { engine } from '@recreo/samegame';
import { expect, it } from 'vitest';
import patientBot from './patient-bot.mjs';

it('takes the commonest colour only when nothing else is left', () => {
  const choose = patientBot({ seed: 1 });
  let state = engine.initialize({ board: ['AABBAACCAA'] });
  while (!state.finished)
    state = engine.step(state, choose(engine.view(state), engine.actions(state)));
  expect(state.score).toBe(1016);
});
