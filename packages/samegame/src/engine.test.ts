import { readFileSync } from 'node:fs';
import { DEFAULT_BUDGET, parseReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import { expect, it } from 'vitest';
import { game, gameError, remove } from './boards.fixture';
import {
  actions,
  cost,
  deserialize,
  DIFFICULTIES,
  engine,
  initialize,
  PRESETS,
  result,
  serialize,
  toText,
  VARIANTS,
  view,
} from './index';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

it.each([{ difficulty: 'easy' }, { rows: 4, columns: 9, colors: 3, clearable: true }])(
  'keeps the contract with %j',
  (options) => {
    expect(() =>
      checkEngine(engine, { options: (seed) => ({ ...options, seed }), isolation: true }),
    ).not.toThrow();
  },
);

it('describes a game', () => {
  const state = game('.BB/AAC', 3);
  expect(view(state)).toEqual({ board: ['.BB', 'AAC'], score: 3, tiles: 5, status: 'playing' });
  expect(toText(state)).toBe('.BB\nAAC');
  expect(result(state)).toEqual({ score: 3 });
  expect(actions(state)).toEqual([remove(0, 1), remove(1, 0)]);
});

it('prices a move by the cells that it visits', () => {
  const checkered = (row) => (row % 2 ? 'AB' : 'BA').repeat(250);
  const rows = Array.from({ length: 499 }, (_, row) => checkered(row));
  const withFloor = (floor) => initialize({ board: [...rows, floor] });
  const [sparse, rich] = [`CC${'DE'.repeat(249)}`, `CC${'DDEE'.repeat(124)}FF`].map(withFloor);
  // An ordinary move on 500 × 500 leaves room for a game of tens of thousands.
  expect(cost(rich, remove(499, 0))).toBeLessThan(DEFAULT_BUDGET / 40_000);
  expect(cost(rich, remove(0, 0))).toBeLessThan(cost(rich, remove(499, 0)));
  // These have to look at all 250,000 cells.
  expect(cost(sparse, remove(499, 0))).toBeGreaterThan(2500);
  expect(cost(rich, { type: 'removeLargest' })).toBeGreaterThan(2500);
  expect(cost(game('AA'))).toBe(1);
});

it('freezes its constants', () => {
  const constants = [
    engine,
    DIFFICULTIES.easy,
    PRESETS.classic.offsets,
    VARIANTS.jawbreaker.offsets,
  ];
  expect(constants.filter((value) => !Object.isFrozen(value))).toEqual([]);
});

it('opens a save and a replay of version 1', () => {
  expect(deserialize(JSON.parse(sample('save-1.json')))).toEqual(game('.BB/AAC', 3));
  const verdict = verifyReplay(engine, parseReplay(sample('replay-1.json')));
  expect(verdict).toMatchObject({ valid: true, state: { finished: true } });
});

it('refuses a save that was cut short or could not come from play', () => {
  const save = serialize(game('AA/BB'));
  for (const state of [
    { board: ['AA', 'B'], score: 0 },
    { board: ['AA'] },
    { board: ['A', '.'], score: 0 },
  ]) {
    expect(() => deserialize({ ...save, state })).toThrow(gameError('invalid-save'));
  }
});
