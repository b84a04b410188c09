import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { initialize, population, step, toPattern, view } from '../extended/index';
import { EXTENDED } from '../extended/families';
import { cellsOf, runGrid } from '../plain-life.fixture';
import { createWindowed } from '../windowed/windowed';
import { againstBackground, reachOf } from './counting';
import { anyRangeRule, countingOf, countPlainly, soupUnder, tick } from './counts.fixture';
import { createPlainCounter } from './plain-stepper';
import { termsOf } from './terms';

const side = fc.integer({ min: 1, max: 40 });
const anyGrid = fc.record({ width: side, height: side, wrap: fc.boolean() });

describe('a soup ends as it does cell by cell', () => {
  it('on any grid, even one that is narrower than the range', () => {
    fc.assert(
      fc.property(anyRangeRule, anyGrid, fc.nat(), (rule, grid, seed) => {
        const start = initialize({ rule, ...grid, seed });
        expect(cellsOf(tick(start, 4))).toEqual(countPlainly(cellsOf(start), rule, grid, 4));
      }),
      { numRuns: 150 },
    );
  });

  it('on the plane', () => {
    fc.assert(
      fc.property(anyRangeRule, fc.nat(), (rule, seed) => {
        const start = soupUnder(rule, 12, seed);
        const width = 12 + 6 * countingOf(rule).range;
        const grid = { width, height: width, wrap: false };
        expect(cellsOf(tick(start, 3))).toEqual(countPlainly(cellsOf(start), rule, grid, 3));
      }),
      { numRuns: 60 },
    );
  });

  it.each([
    ['two bytes', 'R12,C0,M1,S240..262,B235..255,NM', 40],
    ['four bytes', 'R130,C0,M1,S27000..27300,B26900..27400,NM', 5],
    ['four bytes, in a diamond', 'R190,C3,S20000-29000,B28900-40000,NN', 5],
    ['four bytes, with weights', 'R17,C0,S41000-42500,B40000-42000,NG', 24],
  ])('with counts of %s', (_, rule, width) => {
    const grid = { width, height: width + 1, wrap: true };
    const start = initialize({ rule, ...grid, density: 0.4, seed: 3 });
    expect(cellsOf(tick(start))).toEqual(countPlainly(cellsOf(start), rule, grid, 1));
  });

  it('when dead cells count too, and under B0 on a grid', () => {
    const grid = { width: 20, height: 17, wrap: false };
    for (const rule of ['R1,C3,S9-14,B11-13,NW111101111,120', 'R2,C0,S5-9,B0-3,10-11']) {
      const start = initialize({ rule, ...grid, seed: 1 });
      expect(cellsOf(tick(start, 5))).toEqual(countPlainly(cellsOf(start), rule, grid, 5));
    }
  });

  it('without WebAssembly', () => {
    fc.assert(
      fc.property(anyRangeRule, fc.nat(), (rule, seed) => {
        const start = soupUnder(rule, 12, seed);
        expect(cellsOf(tick(withoutWasm(start, [countingOf(rule)]), 3))).toEqual(
          cellsOf(tick(start, 3)),
        );
      }),
      { numRuns: 40 },
    );
    const rule = 'R2,C0,S5-9,B0-3,10-11';
    const start = soupUnder(rule, 12, 1);
    const plain = withoutWasm(start, againstBackground(countingOf(rule)));
    expect(cellsOf(tick(plain, 5))).toEqual(cellsOf(tick(start, 5)));
  });

  function withoutWasm(state, phases) {
    const pattern = toPattern(state);
    const { rule } = EXTENDED.parseWorld(pattern.rule);
    const { range } = rule.counting;
    const stepper = createPlainCounter(phases, { range, reach: range, work: 1 });
    const empty = createWindowed(rule, undefined, 64, stepper);
    return { generation: 0n, universe: empty.withTree(state.universe.toTree(), { x: 0n, y: 0n }) };
  }
});

describe('B0 in endless space', () => {
  const grid = { width: 40, height: 40, wrap: true };
  const everyCell = cellsOf(initialize({ ...grid, density: 1, seed: 0 }));
  const invert = (cells) => {
    const alive = new Set(cells.map(String));
    return everyCell.filter((cell) => !alive.has(String(cell)));
  };
  const runTorus = (cells, rule, count) =>
    (rule.startsWith('R') ? countPlainly : runGrid)(cells, rule, grid, count);

  it.each([
    'B03/S23',
    'B012-k4a/S1c25',
    'B01/S2V',
    'R2,C0,S5-9,B0-3,10-11',
    'R1,C0,S2-4,B0,3,NW1A1202191',
  ])('under %s shows the cells that differ from a background that flashes', (rule) => {
    const start = soupUnder(rule, 10, 2);
    expect(cellsOf(tick(start, 4))).toEqual(runTorus(cellsOf(start), rule, 4));
    expect([view(start).inverted, view(tick(start)).inverted]).toEqual([undefined, true]);
    expect(cellsOf(tick(tick(start), 4))).toEqual(invert(runTorus(cellsOf(start), rule, 5)));
  });

  it('with a background that stays alive, is the complement of the rule', () => {
    const [antiLife, life] = ['B0123478/S01234678', 'B3/S23'].map((rule) => soupUnder(rule, 16, 1));
    expect(cellsOf(tick(antiLife, 99))).toEqual(cellsOf(tick(life, 99)));
  });

  it('leaves empty space empty', () => {
    expect(population(step(initialize({ rule: 'B0/S' }), { type: 'tick', count: 1e15 + 1 }))).toBe(
      0n,
    );
  });
});

it.each([
  ['a square', 'NM', 2],
  ['a diamond', 'NN', 4],
  ['a hexagon', 'NH', 4],
])('counts %s in a few terms at any range', (_, neighborhood, terms) => {
  for (const range of [5, 100]) {
    const { weights } = countingOf(`R${range},C0,M1,S1..2,B1..2,${neighborhood}`);
    expect(termsOf(weights, 2 * range + 1)).toHaveLength(terms);
  }
});

it.each([
  ['B1', 5],
  ['B11', 5],
  ['B12', 4],
  ['B34-45', 2],
  ['B56', 0],
  ['B', 0],
  ['B0', Infinity],
])('knows how far a pattern of range 5 can grow under %s', (birth, reach) => {
  expect(reachOf(countingOf(`R5,C0,S,${birth}`))).toBe(reach);
});
