import { readFileSync } from 'node:fs';
import { parseReplay, verifyReplay } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { classic, guideline, play, varied, wait } from './game.fixture';
import { deserialize, engine, serialize } from './index';
import { engine as match } from './versus';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

/** A sample as it is saved again: the same, but under today's rules. */
const savedToday = (name) =>
  JSON.parse(sample(name), (key, value) => (key === 'rulesVersion' ? engine.rulesVersion : value));

describe('saves', () => {
  it('keep a game in play, and one that is over', () => {
    for (const state of [wait(play(guideline(), 'h<!cvv'), 70), wait(guideline(), 1e6)]) {
      expect(deserialize(JSON.parse(JSON.stringify(serialize(state))))).toEqual(state);
    }
  });

  const start = guideline({ board: ['#.........'], queue: 'T' });
  const active = (change) => ({ active: { ...start.active, ...change } });

  it.each([
    ['a full row', { board: ['##########'] }],
    ['a stack too tall', { board: Array(41).fill('#.........') }],
    ['a short queue', { queue: 'IOTS' }],
    ['a stray letter in the queue', { queue: 'IOTSX' }],
    ['a piece twice in the bag', { bag: 'II' }],
    ['no hold', { hold: 'off' }],
    ['a hold in a classic game', { ...classic(), hold: 'ready' }],
    ['a held piece in a classic game', { ...classic(), held: 'I' }],
    ['level 0', { level: 0 }],
    ['a piece in the wall', active({ column: 8 })],
    ['a piece in the stack', active({ column: 0, row: 18, lowest: 19 })],
    ['a piece below its lowest row', active({ lowest: -1 })],
    ['gravity overdue', active({ fall: 60_000_000 })],
    ['a lock overdue', active({ rested: 30 })],
    ['too many restarts', active({ restarts: 16 })],
    ['a sixth kick', active({ kick: 5 })],
  ])('are refused with %s', (_, change) => {
    const save = serialize({ ...start, ...change });
    expect(() => deserialize(save)).toThrow(expect.objectContaining({ code: 'invalid-save' }));
  });

  const timed = varied({ columns: 4, goal: { lines: 5, ticks: 60 } });

  it.each([
    ['a field that it lacks', { variant: { colums: 4 } }],
    ['a board of another width', { board: ['#.........'] }],
    ['a piece in play after the goal', { lines: 5 }],
    ['more time than the goal', { ticks: 61, active: null }],
  ])('of a variant are refused with %s', (_, change) => {
    const save = serialize({ ...timed, ...change });
    expect(() => deserialize(save)).toThrow(expect.objectContaining({ code: 'invalid-save' }));
  });

  const puzzle = { pieces: { D: ['##', '..'] }, finiteQueue: true, goal: { pieces: 3 } };
  const first = varied({ ...puzzle, entryDelay: 5 }, { queue: 'DD' });

  it.each([
    ['a piece that it lacks', { active: { ...first.active, piece: 'T' } }, /active.piece/],
    ['such a piece in the hold', { held: 'T' }, /state.held/],
    ['a bag', { bag: 'D' }, /bag/],
    ['its last piece free to be held', { queue: '' }, /cannot be held/],
    ['a missing count', { pieces: undefined }, /state.pieces/],
    ['a piece in play during a delay', { delay: 1 }, /during a delay/],
    ['too long a delay', { active: null, delay: 6 }, /longer than/],
    ['a delay before no piece', { active: null, delay: 1, queue: '' }, /none left/],
    ['a delay after the goal', { active: null, delay: 1, pieces: 3 }, /after its goal/],
  ])('of a puzzle are refused with %s', (_, change, message) => {
    expect(() => deserialize(serialize({ ...first, ...change }))).toThrow(message);
  });

  it('are of version 2 exactly when they have a variant', () => {
    expect([serialize(start).version, serialize(timed).version]).toEqual([1, 2]);
    expect(() => deserialize({ ...serialize(timed), version: 1 })).toThrow(/cannot have a variant/);
    expect(() => deserialize({ ...serialize(start), version: 2 })).toThrow(/variant must be/);
  });

  it.each([
    ['save-2.json', engine],
    ['save-own-pieces.json', engine],
    ['save-versus-1.json', match],
  ])('open from %s, whole', (name, { serialize, deserialize }) => {
    expect(serialize(deserialize(JSON.parse(sample(name))))).toEqual(savedToday(name));
  });

  it('open from the sample of version 1', () => {
    const state = deserialize(JSON.parse(sample('save-1.json')));
    expect(state).toMatchObject({ rules: 'guideline', score: 572 });
    expect(serialize(state)).toEqual(savedToday('save-1.json'));
  });
});

it('verifies the sample replay, and not with its score raised', () => {
  const replay = parseReplay(sample('replay-1.json'));
  expect(verifyReplay(engine, replay)).toMatchObject({ valid: true, status: 'lost' });
  const raised = { ...replay, result: { ...replay.result, score: replay.result.score + 1 } };
  expect(verifyReplay(engine, raised).fault.code).toBe('false-claim');
});

it.each([
  ['replay-variant-sprint.json', engine, 'won'],
  ['replay-variant-garbage.json', engine, 'ended'],
  ['replay-own-pieces.json', engine, 'won'],
  ['replay-versus-1.json', match, 'won'],
])('verifies %s', (name, game, status) => {
  expect(verifyReplay(game, parseReplay(sample(name)))).toMatchObject({ valid: true, status });
});
