import { createSession, dispatch, toReplay, undo, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import { expect, it } from 'vitest';
import { engine } from './lights-out';

it('keeps the contract', () => {
  expect(() =>
    checkEngine(engine, { isolation: true, options: (seed) => ({ seed }) }),
  ).not.toThrow();
});

it('switches a lamp and its neighbours', () => {
  const corner = { lamps: [true, ...Array(24).fill(false)], presses: 0 };
  const pressed = engine.step(corner, { type: 'press', row: 1, column: 0 });
  expect(engine.toText(pressed)).toBe('.....\nOO...\nO....\n.....\n.....');
});

it('gets undo and replays for nothing', () => {
  const start = createSession(engine, { seed: 1 });
  // The known method: try each set of presses in the top row, then press under every lit lamp.
  const attempts = Array.from({ length: 32 }, (_, top) =>
    engine.actions(start.state).reduce((session, action, i) => {
      const wanted = i < 5 ? (top >> i) & 1 : session.state.lamps[i - 5];
      return wanted ? dispatch(session, action) : session;
    }, start),
  );
  const won = attempts.find(({ state }) => engine.status(state) === 'won');
  expect(verifyReplay(engine, toReplay(won))).toMatchObject({ valid: true, status: 'won' });
  expect(engine.status(undo(won).state)).toBe('playing');
});
