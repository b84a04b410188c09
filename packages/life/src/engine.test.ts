import { readFileSync } from 'node:fs';
import { parseReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { failureOf } from './failure.fixture';
import {
  actions,
  CLASSICS,
  cost,
  deserialize,
  engine,
  initialize,
  liveCells,
  result,
  serialize,
  status,
  step,
  toPattern,
  toText,
  view,
} from './index';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const soupOf = (seed) => ({
  ...toPattern(initialize({ width: 16, height: 16, seed })),
  rule: 'Life',
});

it.each([
  ['a grid', (seed) => ({ width: 33, height: 12, seed })],
  ['a torus under B0', (seed) => ({ width: 9, height: 31, wrap: true, rule: 'B017/S14', seed })],
  ['the plane', (seed) => ({ pattern: soupOf(seed) })],
  ['a grid with four states', (seed) => ({ width: 40, height: 9, rule: '345/2/4', seed })],
])('keeps the contract on %s', (_, options) => {
  checkEngine(engine, { options, games: 2, moves: 15, plainState: false, isolation: true });
});

it('is always playing, with one tick to play and its population for a score', () => {
  const state = initialize({ pattern: CLASSICS.glider });
  expect([status(state), actions(state), result(state)]).toEqual([
    'playing',
    [{ type: 'tick' }],
    { score: 5 },
  ]);
});

describe('a save', () => {
  const withState = (fields) => {
    const save = JSON.parse(sample('save-1.json'));
    return { ...save, state: { ...save.state, ...fields } };
  };

  it('of version 1 opens, and is written the same', () => {
    const state = deserialize(JSON.parse(sample('save-1.json')));
    expect(toText(state)).toBe('.O.\n..O\nOOO');
    expect(view(state)).toEqual({
      rule: 'B36/S23',
      grid: null,
      generation: '40',
      population: '5',
      bounds: { x: '-7', y: '12', width: '3', height: '3' },
    });
    expect(serialize(state)).toEqual(withState({}));
  });

  it('of version 2 opens with its states, and is written the same', () => {
    const save = JSON.parse(sample('save-2.json'));
    const state = deserialize(save);
    expect(toText(state)).toBe('Ooo\nOoo');
    expect(liveCells(state).map((cell) => cell.state)).toEqual([1, 2, 3, 1, 2, 3]);
    expect(serialize(state)).toEqual(save);
  });

  it("does not depend on its pool's history", () => {
    const fresh = initialize({ pattern: CLASSICS.acorn });
    const used = initialize({ pattern: CLASSICS.acorn });
    step(step(used, { type: 'place', pattern: CLASSICS.pulsar, x: 9, y: 9 }), { type: 'tick' });
    const inTwo = [77, 423].reduce((state, count) => step(state, { type: 'tick', count }), used);
    expect(serialize(inTwo)).toEqual(serialize(step(fresh, { type: 'tick', count: 500 })));
  });

  it('stays small for a huge pattern', () => {
    const gun = step(initialize({ pattern: CLASSICS.gosperGun }), { type: 'tick', count: 1e15 });
    expect(JSON.stringify(serialize(gun)).length).toBeLessThan(20_000);
    expect(view(deserialize(serialize(gun)))).toEqual(view(gun));
  });

  it.each([
    ['no cells', { cells: '' }],
    ['a root too small', { cells: '40' }],
    ['no planes', { cells: '00500' }],
    ['too many planes', { cells: '09500' }],
    ['a state that its rule lacks', { cells: JSON.parse(sample('save-2.json')).state.cells }],
    ['a root too large', { cells: '__0' }],
    ['two roots', { cells: '50200000000' }],
    ['a square that is not there', { cells: '5011000' }],
    ['a number with no end', { cells: '5________' }],
    ['a foreign character', { cells: '5é0' }],
    ['text after the cells', { cells: '5000' }],
    ['cells off its grid', { rule: 'B3/S23:T4,4' }],
    ['B0 on the plane', { rule: 'B0/S' }],
    ['a negative generation', { generation: '-4' }],
  ])('with %s is refused', (_, fields) => {
    expect(failureOf(() => deserialize(withState(fields)))).toMatch(/^invalid-save/);
  });

  it('with damaged cells is refused or can be played', () => {
    const { cells } = soupOf(1);
    const check = (at, digit) => {
      const damaged = withState({ cells: cells.slice(0, at) + digit + cells.slice(at + 1) });
      const play = () => toText(step(deserialize(damaged), { type: 'tick', count: 9 }));
      expect(failureOf(play)).toMatch(/^(invalid-save|no failure)/);
    };
    fc.assert(fc.property(fc.nat(cells.length), fc.constantFrom(...'019avwZ_', ''), check));
  });
});

describe('a replay', () => {
  const replay = parseReplay(sample('replay-1.json'));
  const faultOf = (fields) => verifyReplay(engine, { ...replay, ...fields }).fault?.code;

  it('of version 1 verifies', () => {
    const verdict = verifyReplay(engine, replay);
    expect(verdict).toMatchObject({ valid: true, result: { score: 6 } });
    expect(toText(verdict.state).split('\n')).toEqual([
      'O.......',
      '........',
      '....O...',
      '.....O..',
      '...OOO..',
      '........',
    ]);
  });

  it('is over budget on the plane, with a huge count, or on a huge grid', () => {
    const ticks = (count) => [{ type: 'tick', count }];
    expect(faultOf({ options: {}, actions: ticks(1) })).toBe('over-budget');
    expect(faultOf({ actions: ticks('1'.repeat(40)) })).toBe('over-budget');
    expect(faultOf({ options: { width: 8192, height: 8192 }, actions: ticks(2000) })).toBe(
      'over-budget',
    );
  });

  it.each([{ type: 'jump' }, { type: 'set' }, { type: 'place', pattern: { cells: 1 } }])(
    'with the action %j is invalid',
    (action) => expect(faultOf({ actions: [action] })).toBe('invalid-action'),
  );

  const place = (pattern) => ({ type: 'place', pattern, x: 0, y: 0 });
  const small = initialize({ width: 128, height: 64 });
  const large = initialize({ width: 2048, height: 2048 });

  it('costs more with the count, the rule, the cells and the text that an action brings', () => {
    const ticks = (count) => ({ type: 'tick', count });
    const set = (length) => ({ type: 'set', cells: Array(length).fill({ x: 0, y: 0 }) });
    const intricate = initialize({ width: 128, height: 64, rule: 'B2ekn3cai/S02en3kyj/200' });

    expect(cost(small, ticks(2e6)) / cost(small, ticks(1e6))).toBeCloseTo(2, 3);
    expect(cost(intricate, ticks(1e6))).toBeGreaterThan(3 * cost(small, ticks(1e6)));
    expect(cost(small, set(1000))).toBeGreaterThan(1000);
    expect(cost(small, place('o'.repeat(5000)))).toBeGreaterThan(5000);
    expect(cost(small, place({ cells: '500', comments: Array(5000).fill('a') }))).toBeGreaterThan(
      5000,
    );
  });

  it('is charged for what a short pattern stands for, and not for the whole grid', () => {
    const filling = cost(large, place('1000o16$'.repeat(60) + '!'));
    expect(filling).toBeGreaterThan(60 * (1000 / 16));
    expect(cost(large, place(CLASSICS.glider))).toBeLessThan(filling / 10);
  });

  it('stops reading a pattern as soon as it is too large for the grid', () => {
    const actions = [place(`$${'19000000o$'.repeat(16)}!`)];
    const { fault } = verifyReplay(engine, { ...replay, actions });
    expect(fault.message).toMatch(/larger than the grid/);
  });

  it('can hold an hour of play on a board of 256 × 256', () => {
    const board = initialize({ width: 256, height: 256, wrap: true });
    const hour =
      cost(board, { type: 'tick', count: 60 * 3600 }) +
      1000 * cost(board, place(CLASSICS.gosperGun));
    expect(hour).toBeLessThan(6_000_000);
  });
});
