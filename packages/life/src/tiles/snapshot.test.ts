import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CLASSICS, initialize, population, step, toPattern } from '../index';
import { algorithmOf, cellsOf, runGrid } from '../plain-life.fixture';
import { parseWorld } from '../rule';
import { Workspace, workspaceFor } from './workspace';

afterEach(() => vi.restoreAllMocks());

const tick = (state, count = 1) => step(state, { type: 'tick', count });
const packed = (state) => toPattern(state).cells;
const soup = (side) => toPattern(initialize({ width: side, height: side, seed: 3 }));

describe.each([
  ['a torus', { pattern: soup(70), wrap: true }],
  ['the plane', { pattern: { ...soup(70), rule: 'Life' } }],
])('the states of a run on %s', (_, options) => {
  const LENGTH = 300;
  function* history() {
    for (let state = initialize(options), i = 0; i < LENGTH; i++) yield (state = tick(state));
  }
  const expected = Array.from(history(), packed);

  it('are made without copying the tiles of each', () => {
    const copy = vi.spyOn(Workspace.prototype, 'copy');
    expect([...history()]).toHaveLength(LENGTH);
    expect(copy.mock.calls.length).toBeLessThan(LENGTH / 20);
  });

  it('can be read, run and edited in any order, between those of other universes', () => {
    const use = fc.tuple(fc.nat(LENGTH - 4), fc.constantFrom('read', 'run', 'edit', 'other'));
    const check = (uses) => {
      const states = [...history()];
      for (const [i, how] of uses) {
        if (how === 'run') expect(packed(tick(states[i], 3))).toBe(expected[i + 3]);
        if (how === 'edit') tick(step(states[i], { type: 'place', pattern: '9o!', x: 0, y: 0 }));
        if (how === 'other') tick(initialize({ pattern: CLASSICS.acorn }), i);
        expect(packed(states[i])).toBe(expected[i]);
      }
    };
    fc.assert(fc.property(fc.array(use, { minLength: 8, maxLength: 12 }), check), { numRuns: 8 });
  });

  it('outlive the workspace of their rule', () => {
    const states = [...history()];
    for (let count = 0; count <= 8; count++)
      tick(initialize({ pattern: '3o!', rule: `B4/S${count}` }));
    expect(packed(states[LENGTH - 2])).toBe(expected[LENGTH - 2]);
  });
});

describe('a grid that has partly settled', () => {
  it.each([
    [{ width: 101, height: 97, wrap: true }],
    [{ width: 96, height: 128, wrap: true }],
    [{ width: 99, height: 65, wrap: false }],
  ])('wakes where a glider comes, on %j', (grid) => {
    const place = (state, [pattern, x, y]) => step(state, { type: 'place', pattern, x, y });
    const parts = [
      [CLASSICS.glider, 10, 12],
      ['3o!', 40, -31],
      ['2o$2o!', -19, -18],
      ['3o!', 26, 29],
    ];
    const start = parts.reduce(place, initialize(grid));
    expect(cellsOf(tick(start, 330))).toEqual(runGrid(cellsOf(start), 'Life', grid, 330));
  });

  it('steps only the tiles that change', () => {
    const started = tick(initialize({ pattern: CLASSICS.glider, width: 1024, height: 1024 }), 2);
    const run = vi.spyOn(Workspace.prototype, 'run');
    tick(started, 100);
    expect(run.mock.results[0].value.work).toBeLessThan(100 * 10);
  });
});

it('skips to the end once all is still or of period 2', () => {
  const blinker = tick(initialize({ pattern: '3o!' }));
  const later = tick(blinker, '1'.repeat(50));
  expect(algorithmOf(later)).toBe('tiles');
  expect(cellsOf(later)).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
});

it('makes room for the neighbours of many lone tiles', () => {
  // A block at each corner of a tile reaches into all eight around it.
  const cells = [];
  for (let i = 0; i < 150; i++) {
    for (const dx of [0, 1, 30, 31]) {
      for (const dy of [1, 2, 31, 32]) cells.push({ x: 128 * i + dx, y: dy });
    }
  }
  const state = tick(step(initialize(), { type: 'set', cells }), 3);
  expect(algorithmOf(state)).toBe('tiles');
  expect(population(state)).toBe(BigInt(cells.length));
});

it('gives back the memory of a large universe when it runs a small one', () => {
  const bytes = () => workspaceFor(parseWorld('Life').rule).read().words.buffer.byteLength;
  tick(initialize({ width: 8192, height: 8192 }));
  expect(bytes()).toBeGreaterThan(2 ** 24);
  tick(initialize({ width: 8, height: 8 }));
  expect(bytes()).toBeLessThan(2 ** 20);
});
