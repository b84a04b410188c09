import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { failureOf } from '../failure.fixture';
import { CLASSICS, identify, initialize, liveCells, population, step, toText } from '../extended';
import { addFinds, census, searchSoups, soup } from './index';

const of = (pattern, options = {}, budget?) => census(initialize({ pattern, ...options }), budget);

/** A universe with each `[pattern, x, y]` in its place. */
const placing = (options, ...parts) =>
  parts.reduce(
    (state, [pattern, x, y]) => step(state, { type: 'place', pattern, x, y }),
    initialize(options),
  );

const BLOCK = '2o$2o!';
/** It flies south-east. */
const GLIDER = 'bo$2bo$3o!';
/** Paul Callahan's ten cells, which become a block-laying switch engine. */
const GROWER = '6bo$4bob2o$4bobo$4bo$2bo$obo!';
const SWITCH_ENGINE = 'yl144_1_16_afb5f3db909e60548f086e22ee3353ac';

afterEach(() => vi.unstubAllGlobals());

describe('soup', () => {
  it.each(['k_1', '', 'año', 42])('draws the SHA-256 of %j, two bytes to a row', (seed) => {
    const bits = BigInt(`0x${createHash('sha256').update(String(seed)).digest('hex')}`);
    const expected = Array.from(bits.toString(2).padStart(256, '0')).flatMap((bit, i) =>
      bit === '1' ? { x: BigInt(i % 16), y: BigInt(i >> 4) } : [],
    );
    expect(liveCells(initialize({ pattern: soup(seed) }))).toEqual(expected);
  });

  it('needs a seed', () => expect(failureOf(() => soup(undefined))).toMatch(/^invalid-options/));
});

describe('census', () => {
  it('counts what the R-pentomino is known to leave, the commonest first', () => {
    expect(Object.entries(of(CLASSICS.rPentomino))).toEqual([
      ['xs4_33', 8],
      ['xq4_153', 6],
      ['xp2_7', 4],
      ['xs6_696', 4],
      ['xs5_253', 1],
      ['xs6_356', 1],
      ['xs7_2596', 1],
    ]);
  });

  it("counts the acorn's thirteen gliders, however far they have flown", () => {
    const found = of(CLASSICS.acorn);
    expect(found).toMatchObject({ xq4_153: 13, xs4_33: 34, xp2_7: 41, xs6_696: 30 });
    const later = step(initialize({ pattern: CLASSICS.acorn }), { type: 'tick', count: 1e7 + 1 });
    expect(census(later)).toEqual(found);
  });

  it.each([
    ['nothing', '!', {}],
    ['the diehard', CLASSICS.diehard, {}],
    ['a bi-block', '2ob2o$2ob2o!', { xs4_33: 2 }],
    ['traffic lights', 'bo$3o!', { xp2_7: 4 }],
    ['a honey farm', '7o!', { xs6_696: 4 }],
    ['a block on a table, which needs it', '2o$2o2$4o$o2bo!', { xs10_32qr: 1 }],
    ['an aircraft carrier', '2o$o2bo$2b2o!', { xs6_39c: 1 }],
    ['a beacon in two pieces', '2o$o$3bo$2b2o!', { xp2_318c: 1 }],
    ['a pentadecathlon', '10o!', { xp15_4r4z4r4: 1 }],
    ['a pulsar', CLASSICS.pulsar, { xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: 1 }],
    ['two gliders side by side', 'bo4bo$2bo4bo$3o2b3o!', { xq4_153: 2 }],
    ['a spaceship', CLASSICS.spaceship, { xq4_6frc: 1 }],
  ])('knows %s', (_, pattern, expected) => expect(of(pattern)).toEqual(expected));

  it('waits for a glider that will hit something far away', () => {
    const crash = placing({}, [GLIDER, 0, 0], ['3o$o$bo!', 1000, 1001]);
    expect(population(step(crash, { type: 'tick', count: 4000 }))).not.toBe(10n);
    expect(census(crash)).toEqual(census(step(crash, { type: 'tick', count: 4000 })));
    const miss = placing({}, [GLIDER, 0, 0], [BLOCK, 1000, 1020]);
    expect(census(miss, { maxGenerations: 100 })).toEqual({ xq4_153: 1, xs4_33: 1 });
  });

  it('reports its progress', () => {
    const onProgress = vi.fn();
    of(CLASSICS.diehard, {}, { onProgress });
    expect(onProgress.mock.calls).toEqual([[120]]);
  });

  it('counts a pattern anywhere on the plane', () => {
    expect(census(placing({}, [GLIDER, '1'.repeat(40), -1e15]))).toEqual({ xq4_153: 1 });
  });

  it('counts a gun or a puffer once, without what it makes', () => {
    const { apgcode } = identify(initialize({ pattern: CLASSICS.gosperGun }));
    const gun = placing({}, [CLASSICS.gosperGun, 0, 0], ['3o!', -20, -20]);
    expect(census(gun)).toEqual({ [apgcode]: 1, xp2_7: 1 });
    const found = of(GROWER);
    expect(found[SWITCH_ENGINE]).toBe(1);
    expect(census(step(initialize({ pattern: GROWER }), { type: 'tick', count: 9000 }))).toEqual(
      found,
    );
  });

  it.each([
    ['has too few generations', CLASSICS.rPentomino, { maxGenerations: 1000 }],
    ['has none', BLOCK, { maxGenerations: 0 }],
    ['has too many cells', CLASSICS.rPentomino, { maxPopulation: 200 }],
    ['explodes', 'x = 0, y = 0, rule = B2/S\n2o$2bo$o!', {}],
  ])('says so when a pattern %s', (_, pattern, budget) => {
    expect(of(pattern, {}, budget)).toEqual({ unsettled: 1 });
  });

  it('counts oscillators whose periods have no factor in common', () => {
    const state = placing({}, ['xp8_gk2gb3z11', 0, 0], ['10o!', 40, 0]);
    expect(census(state)).toEqual({ xp8_gk2gb3z11: 1, xp15_4r4z4r4: 1 });
  });

  it('gives no code to what is too large for one', () => {
    expect(of('1001o!', { rule: 'B/S012' })).toEqual({ unnamed: 1 });
  });

  it.each(['B3/S23', 'B36/S125', 'B2-a/S12', 'B3678/S34678', 'B2/S34H'])(
    'gives objects that identify knows by the same codes under %s',
    (rule) => {
      const seeds = Array.from({ length: 30 }, (_, i) => i);
      for (const pattern of Object.keys(searchSoups(seeds, { rule }))) {
        expect(identify(initialize({ pattern, rule })).apgcode).toBe(pattern);
        expect(of(pattern, { rule })).toEqual({ [pattern]: 1 });
      }
    },
  );

  it('counts what differs from the background under B0', () => {
    // The rule that Life follows when live and dead are exchanged.
    expect(of('bo$3o!', { rule: 'B0123478/S01234678' })).toEqual({ xp2_7: 4 });
    const state = initialize({ pattern: soup('o_2'), rule: 'B017/S1' });
    const found = census(state);
    expect(census(step(state, { type: 'tick' }))).toEqual(found);
    for (const pattern of Object.keys(found)) {
      const { period } = identify(initialize({ pattern, rule: 'B017/S1' }));
      expect(pattern).toMatch(new RegExp(`^x[pq]${period}_`));
    }
  });

  it('accounts for every cell that is left', () => {
    const rule = 'B3/S12';
    const cellsInFour = (state) =>
      [0, 1, 2, 3].reduce(
        (sum, count) => sum + population(step(state, { type: 'tick', count })),
        0n,
      );
    const check = (seed) => {
      const state = initialize({ pattern: soup(seed), rule });
      const objects = Object.entries(census(state));
      fc.pre(objects.every(([code]) => /^x(s|[pq][24]_)/.test(code)));
      const cells = objects.map(
        ([pattern, n]) => BigInt(n) * cellsInFour(initialize({ pattern, rule })),
      );
      const end = step(state, { type: 'tick', count: 100_000 });
      expect(cells.reduce((a, b) => a + b, 0n)).toBe(cellsInFour(end));
    };
    fc.assert(fc.property(fc.nat(), check), { numRuns: 30 });
  });

  it('gives the same answers without WebAssembly', async () => {
    const seeds = ['a', 'b', 'c'];
    const expected = searchSoups(seeds, { rule: 'B36/S125' });
    vi.stubGlobal('WebAssembly', undefined);
    vi.resetModules();
    expect((await import('./index')).searchSoups(seeds, { rule: 'B36/S125' })).toEqual(expected);
  });

  it.each([
    [() => of('2o!', { rule: '/2/3' }), /^unsupported: .* two states/],
    [() => of('o!', { rule: 'B0/S:T8,8' }), /^unsupported: .* B0/],
    [() => of('o!', { rule: 'B3/S23:K8*,8' }), /^unsupported: .* K8/],
    [() => census(placing({}, [BLOCK, 0, 0], [BLOCK, 0, 4e7])), /^too-large/],
    [() => census(initialize({ width: 2100, height: 2100, seed: 1 })), /^too-large/],
    [() => of(BLOCK, {}, { maxGenerations: 0.5 }), /^invalid-options/],
    [() => of(BLOCK, {}, { onProgress: 5 }), /^invalid-options/],
    [() => of(BLOCK, {}, { generations: 5 }), /^invalid-options/],
    [() => searchSoups(['a'], { rule: 'B3/S23:T20,20' }), /^unsupported: .* plane/],
    [() => searchSoups(['a'], { rule: 3 }), /^invalid-options/],
    [() => searchSoups('abc'), /^invalid-argument/],
    [() => searchSoups(null), /^invalid-argument/],
  ])('refuses %s', (call, failure) => expect(failureOf(call)).toMatch(failure));
});

describe('the census of a grid', () => {
  const torus = { width: 40, height: 30, wrap: true };

  it('counts an object that lies across the seams once', () => {
    const corners = [-20, 19].flatMap((x) => [-15, 14].map((y) => ['o!', x, y]));
    const state = placing(torus, ...corners, ['3o!', 0, 0]);
    expect(toText(state)).toMatch(/^O\.{38}O/);
    expect(census(state)).toEqual({ xp2_7: 1, xs4_33: 1 });
  });

  it('counts a glider on a torus only if it never hits anything', () => {
    expect(of(GLIDER, { width: 1000, height: 999, wrap: true })).toEqual({ xq4_153: 1 });
    const square = { width: 40, height: 40, wrap: true };
    const passing = placing(square, [GLIDER, 0, 0], [BLOCK, -10, 10]);
    expect(census(passing)).toEqual({ xq4_153: 1, xs4_33: 1 });
    expect(census(passing, { maxGenerations: 100 })).toEqual({ unsettled: 1 });
    const hitting = placing({ ...square, height: 39 }, [GLIDER, 0, 0], [BLOCK, -10, 10]);
    expect(census(hitting)).toEqual(census(step(hitting, { type: 'tick', count: 100_000 })));
    expect(census(hitting)).not.toEqual(census(passing));
  });

  it('follows a glider into a corner between dead edges', () => {
    expect(of(GLIDER, { width: 200, height: 200 })).toEqual({ xs4_33: 1 });
  });

  it('gives no code to what needs the edges', () => {
    expect(of('8o2$8o!', { rule: 'B3/S23:T8,4' })).toEqual({ unnamed: 1 });
  });
});

describe('searchSoups', () => {
  const seeds = Array.from({ length: 40 }, (_, i) => `s${i}`);

  it('adds up the census of each soup, and keeps the first ten seeds of each object', () => {
    const censuses = seeds.map((seed) => of(soup(seed)));
    const finds = searchSoups(seeds);
    expect(Object.keys(finds).sort()).toEqual([...new Set(censuses.flatMap(Object.keys))].sort());
    for (const [code, find] of Object.entries(finds)) {
      expect(find).toEqual({
        count: censuses.reduce((sum, counts) => sum + (counts[code] ?? 0), 0),
        seeds: seeds.filter((_, i) => censuses[i][code]).slice(0, 10),
      });
    }
  });

  it('gives the same finds, in the same order, however the soups are divided', () => {
    const parts = [seeds.slice(0, 3), [], seeds.slice(3, 25), seeds.slice(25)];
    const added = parts.map((part) => searchSoups(part)).reduce(addFinds);
    expect(Object.entries(added)).toEqual(Object.entries(searchSoups(seeds)));
  });
});
