import { readFileSync } from 'node:fs';
import { createSession, dispatch, toReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import * as life from '../extended/index';
import { failureOf } from '../failure.fixture';
import * as basic from '../index';
import { Changes } from './changes';
import { anyCells, anyTable } from './tables.fixture';

const { formatPattern, initialize, liveCells, parsePattern, population, toPattern } = life;

const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');
const SAND = sample('Sand.rule');
const tick = (state, count) => life.step(state, { type: 'tick', count });
const rowsOf = (state) => formatPattern(toPattern(state)).match(/^[^#x].*!/m)[0];

describe.each(['WebAssembly SIMD', 'plain TypeScript'])('the plane in %s', (name) => {
  let fresh;
  beforeAll(async () => {
    if (name === 'plain TypeScript') vi.stubGlobal('WebAssembly', undefined);
    vi.resetModules();
    fresh = await import('../extended/index');
  });
  afterAll(() => vi.unstubAllGlobals());

  it('gives the cells of a grid, which runs them one by one', () => {
    const counts = fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 3 });
    const property = fc.property(
      anyTable('Moore', 'rotate4'),
      anyCells(3),
      counts,
      (ruleFile, cells, ticks) => {
        const actions = ticks.flatMap((count) => [
          { type: 'set', cells },
          { type: 'tick', count },
        ]);
        const [plane, grid] = [{}, { width: 70, height: 70 }].map((size) =>
          actions.reduce(fresh.step, fresh.initialize({ ruleFile, ...size })),
        );
        expect(liveCells(plane)).toEqual(liveCells(grid));
      },
    );
    fc.assert(property, { numRuns: 15, seed: 1 });
  });

  it('moves a grain of the highest state', () => {
    const ruleFile = SAND.replace('n_states:4', 'n_states:256').replace('{2,3}', '{255}');
    const grain = fresh.initialize({ pattern: 'x=1,y=1,rule=Sand\nyO!', ruleFile });
    expect(liveCells(tick(grain, 1000))).toEqual([{ x: 0n, y: 1000n, state: 255 }]);
  });
});

describe('a long run', () => {
  const ant = (options?) => initialize({ pattern: "x=1,y=1,rule=Langton's ant\nB!", ...options });

  it("follows Langton's ant down its highway, twelve cells in 104 steps", () => {
    const started = tick(ant(), 11_000);
    expect(population(tick(started, 104e12)) - population(started)).toBe(12_000_000_000_000n);
  });

  it('that follows the changes gives what short ones on HashLife do', () => {
    const ground = toPattern(initialize({ width: 70, height: 90, seed: 1 }));
    const start = life.step(ant(), { type: 'place', pattern: ground, x: -71, y: -3 });
    const inside = life.step(start, { type: 'set', cells: [{ x: -40, y: 40, state: 3 }] });
    const advance = vi.spyOn(Changes.prototype, 'advance');
    const short = Array.from({ length: 120 }).reduce((state) => tick(state, 501), inside);
    expect(advance).not.toHaveBeenCalled();
    expect(toPattern(tick(inside, 120 * 501))).toEqual(toPattern(short));
    expect(advance).toHaveBeenCalled();
  });

  it('gives the same in little memory, and says when it has too little', () => {
    expect(toPattern(tick(ant({ maxMemory: 1 }), 12_000))).toEqual(toPattern(tick(ant(), 12_000)));
    const { cells } = toPattern(initialize({ width: 1000, height: 1000, seed: 1 }));
    const soup = initialize({ pattern: { cells }, ruleFile: SAND, maxMemory: 1 });
    expect(failureOf(() => tick(soup, 1))).toMatch(/^over-budget/);
  });

  it('goes on from any of many states that were kept', () => {
    const kept = Array.from({ length: 200 }, () => tick(ant(), 10));
    expect(toPattern(tick(kept[0], 90))).toEqual(toPattern(tick(ant(), 100)));
  });
});

it('runs a tree: Parity makes four copies at each power of two', () => {
  const start = initialize({ pattern: 'bo$2bo$3o!', ruleFile: sample('Parity.rule') });
  expect(population(tick(start, 1 << 20))).toBe(20n);
});

it('runs a rule that fills empty space only on a grid', () => {
  const ruleFile = `${SAND.split('#')[0]}0,0,0,0,0,1`;
  expect(population(tick(initialize({ ruleFile, width: 3, height: 2 }), 1))).toBe(6n);
  expect(failureOf(() => initialize({ ruleFile }))).toContain('Give it a grid');
});

it('identifies what a table makes', () => {
  const grain = initialize({ pattern: 'x=1,y=1,rule=Sand\nB!', ruleFile: SAND });
  expect(life.identify(grain)).toMatchObject({ kind: 'spaceship', displacement: { x: 0, y: 1 } });
  const ring = initialize({ pattern: 'x=4,y=3,rule=WireWorld\n.BA$C2.C$.2C!' });
  expect(life.identify(ring)).toMatchObject({ kind: 'oscillator', period: 6 });
});

it("opens MCell's own file of WireWorld", () => {
  const state = initialize({ pattern: sample('wireworld.mcl') });
  expect(life.view(state)).toMatchObject({ rule: 'WireWorld', grid: { width: 10 } });
  expect(rowsOf(tick(state, 2))).toBe('2CBAC!');
});

describe('a rule file', () => {
  const options = { pattern: 'x=1,y=3,rule=sand:P3,3\nB2$A!', ruleFile: SAND };
  const fallen = tick(initialize(options), 5);

  it('keeps the contract', () => {
    const soup = (seed) => ({ ruleFile: SAND, width: 9, height: 9, seed });
    checkEngine(life.engine, { options: soup, games: 1, moves: 8, plainState: false });
  });

  it('goes with a save of version 3', () => {
    const save = JSON.parse(sample('save-3.json'));
    expect(life.serialize(fallen)).toEqual(save);
    expect(rowsOf(tick(life.deserialize(save), 1))).toBe('B$A!');
  });

  it('goes with a replay', () => {
    const session = dispatch(createSession(life.engine, options), { type: 'tick', count: 5 });
    expect(verifyReplay(life.engine, toReplay(session)).valid).toBe(true);
  });

  it('goes with an RLE, and is named by a macrocell', () => {
    expect(formatPattern(toPattern(fallen))).toBe(sample('sand.rle'));
    expect(toPattern(initialize({ pattern: sample('sand.rle') }))).toEqual(toPattern(fallen));
    const named = parsePattern(formatPattern(toPattern(fallen), 'macrocell'));
    expect(life.missingRule(named)).toBe('Sand');
    expect(failureOf(() => initialize({ pattern: named }))).toContain('needs its file, Sand.rule');
    expect(life.missingRule({ ...named, ruleFile: SAND })).toBeUndefined();
    expect(toPattern(initialize({ pattern: named, ruleFile: SAND }))).toEqual(toPattern(fallen));
  });

  it('is not needed to place a pattern, or where no rule is named', () => {
    const place = { type: 'place', pattern: 'x=2,y=1,rule=Codd\nCG!', x: 0, y: 0 };
    expect(rowsOf(life.step(initialize({ rule: 'WireWorld' }), place))).toBe('C!');
    expect(life.missingRule(parsePattern('#C Rule: anything\n3o!'))).toBeUndefined();
  });

  it('is refused by the root import, which says where to go', () => {
    expect(failureOf(() => basic.initialize(options))).toContain('@recreo/life/extended');
    expect(failureOf(() => basic.deserialize(life.serialize(fallen)))).toContain('/extended');
    expect(failureOf(() => initialize({ ruleFile: 3 }))).toMatch(/^invalid-options: ruleFile/);
  });
});
