import { readFileSync } from 'node:fs';
import { parseReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import { expect, it } from 'vitest';
import { game, gameError, remove } from './boards.fixture';
import {
  actions,
  cost,
  deserialize,
  engine,
  initialize,
  result,
  serialize,
  toText,
  view,
} from './index';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

it.each([{ difficulty: 'easy' }, { rows: 4, columns: 9, colors: 3, clearable: true }])(
  'keeps the contract with %j',
  (options) => {
    expect(() => checkEngine(engine, { options: (seed) => ({ ...options, seed }) })).not.toThrow();
  },
);

it('describes a game', () => {
  const state = game('.BB/AAC', 3);
  expect(view(state)).toEqual({ board: ['.BB', 'AAC'], score: 3, tiles: 5, status: 'playing' });
  expect(toText(state)).toBe('.BB\nAAC');
  expect(result(state)).toEqual({ score: 3 });
  expect(actions(state)).toEqual([remove(0, 1), remove(1, 0)]);
});

it('prices a move by the size of the board', () => {
  expect([cost(game('AA')), cost(initialize({ rows: 16, columns: 40, seed: 1 }))]).toEqual([1, 10]);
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
