import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { anyRule, cellsOf, runGrid, runPlane } from '../plain-life.fixture';
import { parseWorld } from '../rule';
import { toCircuit } from './circuit';

const gridRule = fc.oneof(anyRule(true), anyRule(false));

const ODD_SIDES = [1, 2, 16, 17, 31, 32, 33, 64, 97];

it.each([
  ['B3/S23', 25],
  ['B36/S23', 36],
  ['B3678/S34678', 40],
  ['B2/S34H', 30],
  ['345/2/4', 45],
  ['B2-a/S12', 45],
])('makes a circuit for %s of at most %i gates', (rule, most) => {
  expect(toCircuit(parseWorld(rule).rule).size).toBeLessThanOrEqual(most);
});

describe.each(['WebAssembly SIMD', 'plain TypeScript'])('the kernel in %s', (name) => {
  let life, workspaceFor;
  beforeAll(async () => {
    if (name === 'plain TypeScript') vi.stubGlobal('WebAssembly', undefined);
    vi.resetModules();
    life = await import('../index');
    ({ workspaceFor } = await import('../tiles/workspace'));
  });
  afterAll(() => vi.unstubAllGlobals());

  function checkGrid(grid, rule, seed, count) {
    const start = life.initialize({ ...grid, rule, seed, density: 0.4 });
    const expected = runGrid(cellsOf(start), rule, grid, count);
    const after = life.step(start, { type: 'tick', count });
    expect(cellsOf(after).join(' ')).toBe(expected.join(' '));
    expect(life.population(after)).toBe(BigInt(expected.length));
  }

  it('is the one in use', () => {
    const isSimd = workspaceFor(parseWorld('Life').rule) !== undefined;
    expect(isSimd).toBe(name === 'WebAssembly SIMD');
  });

  it.each(ODD_SIDES)('runs grids %i wide as the plain version does', (width) => {
    for (const wrap of [false, true]) {
      const [rule] = fc.sample(gridRule, { numRuns: 1, seed: 2 * width + Number(wrap) });
      for (const height of ODD_SIDES) checkGrid({ width, height, wrap }, rule, height, 5);
    }
  });

  it('runs grids of any size under any rule as the plain version does', () => {
    const side = fc.integer({ min: 1, max: 70 });
    const grid = fc.record({ width: side, height: side, wrap: fc.boolean() });
    const count = fc.integer({ min: 1, max: 24 });
    fc.assert(fc.property(grid, gridRule, fc.nat(), count, checkGrid), { numRuns: 40 });
  });

  // Only a change wakes a part of a grid, so these have little in them, and it moves at full speed.
  it.each([
    [97, 49],
    [98, 50],
    [96, 48],
  ])('carries a spaceship across the seams of a torus of %i × %i', (width, height) => {
    const grid = { width, height, wrap: true };
    const rule = 'B2/S';
    for (const pattern of ['bo$o$o$bo!', 'o$bo$bo$o!', 'b2o$o2bo!', 'o2bo$b2o!']) {
      for (const delay of [0, 1]) {
        const first = life.initialize({ ...grid, rule, pattern });
        const moved = life.toPattern(life.step(first, { type: 'tick', count: delay }));
        const start = life.initialize({ pattern: moved });
        const after = life.step(start, { type: 'tick', count: 60 });
        expect(cellsOf(after)).toEqual(runGrid(cellsOf(start), rule, grid, 60));
      }
    }
  });

  it('runs the plane under any rule as the plain version does', () => {
    const check = (rule, seed, count) => {
      const soup = life.toPattern(life.initialize({ width: 63, height: 62, seed }));
      const start = life.initialize({ pattern: { ...soup, rule } });
      const after = life.step(start, { type: 'tick', count });
      expect(cellsOf(after).join(' ')).toBe(runPlane(cellsOf(start), rule, count).join(' '));
    };
    const count = fc.oneof(fc.integer({ min: 1, max: 24 }), fc.constantFrom(8, 16, 32));
    fc.assert(fc.property(anyRule(false), fc.nat(), count, check), { numRuns: 20 });
  });
});
