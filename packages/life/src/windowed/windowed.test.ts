import { createSession, dispatch, toReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { soupUnder, tick } from '../counts/counts.fixture';
import {
  CLASSICS,
  cost,
  engine,
  evolve,
  formatPattern,
  identify,
  initialize,
  liveCells,
  render,
  serialize,
  step,
  toPattern,
} from '../extended/index';
import { failureOf } from '../failure.fixture';
import { cellsOf } from '../plain-life.fixture';

/** Life as Larger than Life, which runs in windows and can be held against tiles and HashLife. */
const LIFE = 'R1,C0,S2-3,B3';

const place = (state, pattern, x, y) => step(state, { type: 'place', pattern, x, y });

it.each([
  ['a torus', (seed) => ({ rule: 'R3,C5,M1,S10..20,B14..19,NC:T33,12', seed })],
  ['a sphere', (seed) => ({ rule: '345/2/4:S20', seed })],
  ['a tube', (seed) => ({ pattern: toPattern(soupUnder(`${LIFE}:T0,16`, 16, seed)) })],
  ['the plane under B0', (seed) => ({ pattern: toPattern(soupUnder('B013568/S01', 8, seed)) })],
])('keeps the contract on %s', (_, options) => {
  checkEngine(engine, { options, games: 2, moves: 15, plainState: false, isolation: true });
});

describe('a pattern that is cut into windows runs as it does on tiles', () => {
  const corner = fc.integer({ min: -300, max: 280 });
  const soups = fc.array(fc.tuple(fc.nat(), corner, corner), { minLength: 1, maxLength: 30 });

  it.each(['', ':P600,600', ':T600,600'])('with scattered soups on "%s"', (grid) => {
    fc.assert(
      fc.property(soups, (placed) => {
        const [windowed, tiled] = [LIFE, 'B3/S23'].map((rule) =>
          placed.reduce(
            (state, [seed, x, y]) => place(state, toPattern(soupUnder(LIFE, 20, seed)), x, y),
            initialize({ rule: rule + grid }),
          ),
        );
        expect(cellsOf(tick(windowed, 150))).toEqual(cellsOf(tick(tiled, 150)));
      }),
      { numRuns: 8 },
    );
  });

  it('with a soup that is too long for one window', () => {
    const soup = { width: 3000, height: 40, seed: 1 };
    const [windowed, tiled] = [LIFE, 'B3/S23'].map((rule) =>
      tick(initialize({ rule, ...soup }), 70),
    );
    expect(toPattern(windowed).cells).toBe(toPattern(tiled).cells);
    const viewport = { x: -1500, y: -20, width: 750, height: 10, scale: 4 };
    expect(render(windowed, viewport)).toEqual(render(tiled, viewport));
  });

  it('with gliders billions of cells apart', () => {
    const [windowed, tiled] = [LIFE, 'B3/S23'].map((rule) =>
      tick(place(initialize({ rule, pattern: CLASSICS.glider }), CLASSICS.glider, -8e9, 5e9), 100),
    );
    expect(liveCells(windowed)).toEqual(liveCells(tiled));
  });
});

it('skips whole cycles, and only even ones', () => {
  const blinker = initialize({ rule: LIFE, pattern: '3o!' });
  expect(cellsOf(tick(blinker, 1e15 + 1))).toEqual(cellsOf(tick(blinker)));
});

it('reports true states along a long run', () => {
  const [start, tiled] = [LIFE, 'B3/S23'].map((rule) =>
    initialize({ rule: `${rule}:T1024`, seed: 1 }),
  );
  const states = [...evolve(start, 200)];
  expect(states.length).toBeGreaterThan(1);
  for (const state of states) {
    expect(toPattern(state).cells).toBe(toPattern(tick(tiled, Number(state.generation))).cells);
  }
});

describe('an edit', () => {
  const start = initialize({ pattern: 'x = 2, y = 1, rule = R2,C9,S2,B3\nAB!' });

  it('gives cells any state, and leaves the old universe as it was', () => {
    const set = step(start, {
      type: 'set',
      cells: [
        { x: -40, y: 0, state: 8 },
        { x: 1, y: 0 },
      ],
    });
    const cleared = step(set, { type: 'clear', cells: [{ x: 0, y: 0 }] });
    expect(cellsOf(cleared)).toEqual([
      [-40, 0, 8],
      [1, 0, 1],
    ]);
    expect(cellsOf(start)).toEqual([
      [0, 0, 1],
      [1, 0, 2],
    ]);
  });

  it('that changes nothing gives the same state', () => {
    expect(step(start, { type: 'clear', cells: [{ x: 500, y: 500 }] })).toBe(start);
    expect(place(start, 'o!', 0, 0)).toBe(start);
    expect(place(start, 'b!', 0, 0)).toBe(start);
  });

  it('stays within 2^33 cells of the origin', () => {
    expect(failureOf(() => place(start, 'o!', 0, 9e9))).toMatch(/^too-large: .*2\^33/);
    expect(failureOf(() => step(start, { type: 'set', cells: [{ x: -9e9, y: 0 }] }))).toMatch(
      /^too-large/,
    );
  });
});

it('stops a pattern that outgrows its memory', () => {
  const state = initialize({ rule: 'R100,C0,S,B1-40000', pattern: 'o!', maxMemory: 1 });
  expect(failureOf(() => tick(state, 20))).toMatch(/^over-budget/);
});

it.each(['rle', 'macrocell'])('goes through %s in an odd generation of B0', (format) => {
  for (const rule of [
    'B03/S23',
    'R2,C0,S5-9,B0-3,10-11,NL',
    'R2,C4,M1,S5..9,B4..6,NM:T0,20',
    'B3/S23:K20*+1,20',
  ]) {
    const state = tick(soupUnder(rule, 10, 1), 3);
    const copy = initialize({ pattern: formatPattern(toPattern(state), format) });
    expect(serialize(tick(copy, 3))).toEqual(serialize(tick(state, 3)));
  }
});

describe('identify', () => {
  it('does not take a flash of the background for a repeat', () => {
    // Every cell changes in every generation, so against the background the pattern stays.
    const state = initialize({ rule: 'B012345678/S', pattern: 'o!' });
    expect(identify(state)).toMatchObject({ kind: 'oscillator', period: 2 });
    expect(identify(initialize({ rule: 'B03/S23' }))).toEqual({ kind: 'dies', after: 0 });
  });

  it('tells the two kinds of triangle apart', () => {
    // Each cell takes the state of the one to its west.
    const state = initialize({ rule: 'R1,C0,S1,B1,N@10L', pattern: 'o!' });
    expect(identify(state)).toMatchObject({ period: 2, displacement: { x: 2, y: 0 } });
  });
});

it('has a cost on a grid, which grows with the neighbourhood, so that replays verify', () => {
  const costOf = (rule) => cost(initialize({ rule }), { type: 'tick' });
  expect(costOf('R50,C0,S1,B1,NC:T64')).toBeGreaterThan(costOf(`${LIFE}:T64`));
  expect([costOf(LIFE), costOf('B3/S23:T0,64')]).toEqual([Infinity, Infinity]);

  const actions = [
    { type: 'place', pattern: 'o!', x: 0, y: 0 },
    { type: 'tick', count: 50 },
  ];
  const session = actions.reduce(
    dispatch,
    createSession(engine, { rule: 'B3/S23:C30,20', seed: 1 }),
  );
  expect(verifyReplay(engine, toReplay(session))).toMatchObject({ valid: true });
});
