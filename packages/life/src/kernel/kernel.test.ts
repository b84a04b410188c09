import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { anyRule, cellsOf, ruleText, runGrid, runPlane } from '../plain-life.fixture';
import { createSimdKernel } from './simd';

const ODD_SIDES = [1, 2, 31, 33, 127, 129];

describe.each(['WebAssembly SIMD', 'plain TypeScript'])('the kernel in %s', (name) => {
  let life;
  beforeAll(async () => {
    if (name === 'plain TypeScript') vi.stubGlobal('WebAssembly', undefined);
    vi.resetModules();
    life = await import('../index');
  });
  afterAll(() => vi.unstubAllGlobals());

  function checkGrid(grid, rule, seed, count) {
    const start = life.initialize({ ...grid, rule: ruleText(rule), seed, density: 0.4 });
    const expected = runGrid(cellsOf(start), rule, grid, count);
    const after = life.step(start, { type: 'tick', count });
    expect(cellsOf(after).join(' ')).toBe(expected.join(' '));
    expect(life.population(after)).toBe(BigInt(expected.length));
  }

  it('is the one in use', () => {
    expect(createSimdKernel() !== undefined).toBe(name === 'WebAssembly SIMD');
  });

  it.each(ODD_SIDES)('runs grids %i wide as the plain version does', (width) => {
    for (const height of ODD_SIDES) {
      for (const wrap of [false, true]) {
        const [rule] = fc.sample(anyRule(0), { numRuns: 1, seed: width * height + Number(wrap) });
        checkGrid({ width, height, wrap }, rule, height, 3);
      }
    }
  });

  it('runs grids of any size under any rule as the plain version does', () => {
    const width = fc.oneof(fc.integer({ min: 1, max: 270 }), fc.constantFrom(32, 64, 96, 128, 256));
    const grid = fc.record({ width, height: fc.integer({ min: 1, max: 9 }), wrap: fc.boolean() });
    fc.assert(fc.property(grid, anyRule(0), fc.nat(), fc.integer({ min: 1, max: 6 }), checkGrid));
  });

  it('runs the plane under any rule as the plain version does', () => {
    const check = (rule, seed, count) => {
      const soup = life.toPattern(life.initialize({ width: 33, height: 31, seed }));
      const start = life.initialize({ pattern: { ...soup, rule: ruleText(rule) } });
      const after = life.step(start, { type: 'tick', count });
      expect(cellsOf(after).join(' ')).toBe(runPlane(cellsOf(start), rule, count).join(' '));
    };
    const count = fc.oneof(fc.integer({ min: 1, max: 24 }), fc.constantFrom(8, 16, 32));
    fc.assert(fc.property(anyRule(1), fc.nat(), count, check), { numRuns: 20 });
  });
});
