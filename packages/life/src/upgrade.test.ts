import { fromReplay, toReplay, verifyReplay } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { engine, initialize, population, step, view } from './index';

const GRID = { width: 16, height: 16 };

/** A replay as version 1 of the rules stored it. */
const stored = (options, score, actions = [{ type: 'tick' }]) => ({
  format: 'recreo-replay',
  version: 1,
  game: 'life',
  rulesVersion: 1,
  options: { ...GRID, ...options },
  actions,
  status: 'playing',
  result: { score },
});

// A blinker gives birth by 3i. Under B3a only its middle cell is left.
describe.each([
  ['a repeated count', { pattern: '3o!', rule: 'B33a/S23' }, 'B3a/S23', 1],
  ['one with a minus', { pattern: '3o!', rule: 'b 3a3-i / S23' }, 'B3-ai/S23', 1],
  ['one in a file', { pattern: 'x = 3, y = 1, rule = B33a/S23\n3o!' }, 'B3a/S23', 1],
  ['one in a parsed pattern', { pattern: { cells: '500', rule: 'B33a/S23' } }, 'B3a/S23', 0],
  ['a MAP', { rule: 'MAP3a3aAA' }, 'MAP3a3aAA', 256],
  ['a #GOLLY line', { pattern: '#MCell 4.20\r\n#GOLLY B2/S\r\n#L 3A' }, 'B3/S23', 3],
  ['one that cannot be run', { pattern: '#MCell 4.20\n#GOLLY Marbles\n#L 3A' }, 'B3/S23', 3],
  ['a comment that is now a rule', { pattern: '#C Rule: 2/S\n3o!' }, 'B3/S23', 3],
])('a replay of version 1 with %s', (_, options, rule, score) => {
  const replay = stored(options, score);

  it('verifies against its pinned options', () => {
    const verdict = verifyReplay(engine, replay, { options: replay.options });
    expect(view(verdict.state).rule).toBe(rule);
  });

  it('verifies after it is stored again', () => {
    expect(verifyReplay(engine, toReplay(fromReplay(engine, replay))).valid).toBe(true);
  });
});

it.each([null, 7, { pattern: 7 }, { pattern: 'o?' }, { rule: 7 }])(
  'refuses the options %j',
  (options) => {
    expect(verifyReplay(engine, { ...stored({}, 0), options }).fault.code).toBe('invalid-options');
  },
);

it('places an MCell file as version 1 did, and heeds #GOLLY where its states need it', () => {
  const place = (text) => ({ type: 'place', pattern: `#MCell 4.20\n${text}`, x: 0, y: 0 });
  const replay = stored({}, 3, [place('#GOLLY Marbles\n#L 3A')]);
  expect(verifyReplay(engine, replay).valid).toBe(true);
  // Life has no state 2, so that cell is dead and not a colour.
  expect(population(step(initialize(), place('#GOLLY /2/3\n#L AB')))).toBe(1n);
});
