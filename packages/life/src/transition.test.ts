import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { failureOf } from './failure.fixture';
import {
  bounds,
  CLASSICS,
  evolve,
  generation,
  initialize,
  liveCells,
  population,
  serialize,
  step,
  toPattern,
  toText,
  transition,
} from './index';
import { cellsOf } from './plain-life.fixture';
import { deferState } from './transition';

const tick = (state, count) => step(state, { type: 'tick', count });
const after = (count, options) => tick(initialize(options), count);
const rows = (state) => toText(state).split('\n');

describe('cases that other programs got wrong', () => {
  it('2$ leaves a row empty', () => {
    expect(rows(initialize({ pattern: '2o$2o2$2o$2o!' }))).toEqual(['OO', 'OO', '..', 'OO', 'OO']);
  });

  it('a pattern with no header grows past its own size', () => {
    expect(rows(after(2, { pattern: '4o!' }))).toEqual(['.OO.', 'O..O', '.OO.']);
  });

  it.each(['B2/S', '/2'])('nothing survives under %s', (rule) => {
    expect(rows(after(1, { pattern: '2o!', rule }))).toEqual(['OO', '..', 'OO']);
  });

  it('B0 fills an empty torus, and then empties it', () => {
    const options = { width: 4, height: 4, wrap: true, rule: 'B0/S' };
    expect([1, 2].map((count) => population(after(count, options)))).toEqual([16n, 0n]);
  });

  it('Life 1.06 is not recentred', () => {
    expect(liveCells(initialize({ pattern: '#Life 1.06\n5 -7\n6 -7' }))).toEqual([
      { x: 5n, y: -7n },
      { x: 6n, y: -7n },
    ]);
  });

  it('a glider comes round an 8 × 6 torus in 96 generations', () => {
    const start = initialize({ pattern: CLASSICS.glider, width: 8, height: 6, wrap: true });
    expect(cellsOf(tick(start, 96))).toEqual(cellsOf(start));
    expect(cellsOf(tick(start, 48))).not.toEqual(cellsOf(start));
  });

  it('a glider on the plane meets no edge', () => {
    const start = initialize({ pattern: CLASSICS.glider });
    expect(cellsOf(tick(start, 1500))).toEqual(cellsOf(start).map(([x, y]) => [x + 375, y + 375]));
  });

  it('the Gosper gun is counted exactly', () => {
    const pattern = CLASSICS.gosperGun;
    expect(population(after(2 ** 30, { pattern }))).toBe(178_957_021n);
    expect(population(after('1000000000000000000', { pattern }))).toBe(166_666_666_666_666_713n);
  });
});

describe('the classics', () => {
  it.each([
    ['glider', 4, 1, 1],
    ['spaceship', 4, -2, 0],
    ['pulsar', 3, 0, 0],
    ['pentadecathlon', 15, 0, 0],
  ])('%s repeats after %i generations, moved by (%i, %i)', (name, period, dx, dy) => {
    const start = initialize({ pattern: CLASSICS[name] });
    expect(cellsOf(tick(start, period))).toEqual(cellsOf(start).map(([x, y]) => [x + dx, y + dy]));
    expect(rows(tick(start, 1))).not.toEqual(rows(start));
  });

  it.each([
    ['rPentomino', 1103, 116n],
    ['acorn', 5206, 633n],
    ['diehard', 129, 2n],
    ['diehard', 130, 0n],
  ])('%s at generation %i has %i cells', (name, count, cells) => {
    expect(population(after(count, { pattern: CLASSICS[name] }))).toBe(cells);
  });
});

describe('a tick', () => {
  it('gives one event whatever its count', () => {
    const start = initialize({ pattern: '3o!' });
    expect(transition(start, { type: 'tick' }).events).toEqual([
      { type: 'ticked', generation: '1' },
    ]);
    expect(transition(start, { type: 'tick', count: '9007199254740993' }).events).toEqual([
      { type: 'ticked', generation: '9007199254740993' },
    ]);
  });

  it.each([{}, { width: 4, height: 4 }])('of no generations is refused in %j', (options) => {
    const state = initialize(options);
    expect(transition(state, { type: 'tick', count: 0 })).toEqual({ state, events: [] });
    expect(tick(state, '0')).toBe(state);
  });

  it('carries a glider past 2^53', () => {
    const far = 10n ** 30n;
    const state = after(String(4n * far), { pattern: CLASSICS.glider });
    expect(bounds(state)).toEqual({ x: far, y: far, width: 3n, height: 3n });
  });

  it('skips the whole cycles of a grid', () => {
    const start = initialize({ pattern: CLASSICS.glider, width: 8, height: 6, wrap: true });
    const count = 96n * 10n ** 30n + 5n;
    const state = tick(start, String(count));
    expect(generation(state)).toBe(count);
    expect(cellsOf(state)).toEqual(cellsOf(tick(start, 5)));
  });

  it('stops at the edge of the plane, and at the last generation', () => {
    const last = '9'.repeat(100);
    expect(failureOf(() => after(last, { pattern: CLASSICS.glider }))).toMatch(
      /^too-large.*2\^329/,
    );
    expect(failureOf(() => tick(after(last, {}), 1))).toMatch(/^too-large: The generation/);
  });
});

describe('evolve', () => {
  it.each([
    ['a grid', { width: 1000, height: 1000, seed: 1 }, 2500],
    ['the plane', { pattern: CLASSICS.acorn }, 5206],
  ])('cuts a tick on %s into true states', (_, options, count) => {
    const start = initialize(options);
    const states = [...evolve(start, BigInt(count))];
    expect(states.length).toBeGreaterThan(2);
    expect(generation(states.at(-1))).toBe(BigInt(count));

    const middle = states[states.length >> 1];
    const rest = count - Number(generation(middle));
    expect(population(tick(middle, rest))).toBe(population(states.at(-1)));
  });

  it('checks its count at once, and yields nothing for 0', () => {
    expect(failureOf(() => evolve(initialize(), -1))).toMatch(/^invalid-argument: count/);
    expect([...evolve(initialize(), 0)]).toEqual([]);
  });
});

describe.each([
  ['a grid', { width: 70, height: 69 }],
  ['the plane', {}],
])('editing %s', (_, options) => {
  const empty = initialize(options);
  const coordinate = fc.integer({ min: -34, max: 34 });
  const someCells = fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 12 });
  const keysOf = (cells) => new Set(cells.map(({ x, y }) => `${x},${y}`));

  it('sets and clears cells, and leaves the old state alone', () => {
    const check = (kept, dropped) => {
      const both = step(empty, { type: 'set', cells: [...kept, ...dropped] });
      const rest = step(both, { type: 'clear', cells: dropped });
      const left = kept.filter(({ x, y }) => !keysOf(dropped).has(`${x},${y}`));
      expect(keysOf(liveCells(both))).toEqual(keysOf([...kept, ...dropped]));
      expect(serialize(rest)).toEqual(serialize(step(empty, { type: 'set', cells: left })));
    };
    fc.assert(fc.property(someCells, someCells, check), { numRuns: 40 });
  });

  it('places a pattern by the top left of its live cells, over what is there', () => {
    const near = fc.integer({ min: -34, max: 14 });
    const soup = initialize({ width: 20, height: 20, seed: 1 });
    const check = (cells, x, y) => {
      const before = step(empty, { type: 'set', cells });
      const state = step(before, { type: 'place', pattern: toPattern(soup), x, y });
      const added = cellsOf(soup).map((cell) => ({ x: cell[0] + 10 + x, y: cell[1] + 10 + y }));
      expect(keysOf(liveCells(state))).toEqual(keysOf([...cells, ...added]));
    };
    fc.assert(fc.property(someCells, near, near, check), { numRuns: 40 });
  });

  it('says so when it changes something, and keeps the generation', () => {
    const { state, events } = transition(tick(empty, 3), {
      type: 'set',
      cells: [{ x: 1, y: '2' }],
    });
    expect([events, generation(state)]).toEqual([[{ type: 'edited' }], 3n]);
  });

  it.each([
    { type: 'set', cells: [{ x: 0, y: 0 }] },
    { type: 'set', cells: [] },
    { type: 'clear', cells: [{ x: 30, y: 0 }] },
    { type: 'place', pattern: 'o!', x: 0, y: 0 },
    { type: 'place', pattern: 'b!', x: 999, y: 0 },
  ])('refuses %j, which changes nothing', (action) => {
    const state = step(empty, { type: 'set', cells: [{ x: 0, y: 0 }] });
    const next = transition(state, action);
    expect(next.state).toBe(state);
    expect(next.events).toEqual([]);
  });

  it.each([
    [null, /^invalid-action: An action must be/],
    [{ type: 'toggle' }, /^invalid-action: .* tick, set, clear, place/],
    ...[-1, 0.5, 2 ** 53, '1e9', ' 1', '1 ', '', null].map((count) => [
      { type: 'tick', count },
      /^invalid-action: count must be/,
    ]),
    [{ type: 'tick', count: '1'.repeat(101) }, /^too-large: count has more than 100 digits/],
    [{ type: 'set', x: 0, y: 0 }, /^invalid-action: cells must be a list/],
    [{ type: 'set', cells: [[0, 0]] }, /^invalid-action: A cell must be/],
    [{ type: 'clear', cells: [{ x: 0, y: NaN }] }, /^invalid-action: y must be/],
    [{ type: 'place', pattern: 'o!', y: 0 }, /^invalid-action: x must be/],
    [{ type: 'place', x: 0, y: 0 }, /^invalid-action: Expected a pattern/],
  ])('throws on %j', (action, failure) => {
    expect(failureOf(() => step(empty, action))).toMatch(failure);
  });
});

describe('the edges of a 5 × 4 grid', () => {
  const grid = initialize({ width: 5, height: 4, wrap: true });

  it('are inside it', () => {
    const cells = [-2, 2].flatMap((x) => [-2, 1].map((y) => ({ x, y })));
    expect(rows(step(grid, { type: 'set', cells }))).toEqual(['O...O', '.....', '.....', 'O...O']);
  });

  it.each([
    { type: 'set', cells: [{ x: -3, y: 0 }] },
    { type: 'set', cells: [{ x: 3, y: 0 }] },
    { type: 'clear', cells: [{ x: 0, y: -3 }] },
    { type: 'clear', cells: [{ x: 0, y: 2 }] },
    { type: 'place', pattern: '3o!', x: -3, y: 0 },
    { type: 'place', pattern: '3o!', x: 1, y: 0 },
    { type: 'place', pattern: 'o$o!', x: 0, y: 1 },
  ])('stop %j', (action) => {
    expect(failureOf(() => step(grid, action))).toMatch(/^out-of-bounds.*\(-2, -2\) to \(2, 1\)/);
  });
});

describe('far out on the plane', () => {
  const far = 10n ** 40n + 7n;

  it('takes cells as decimal strings', () => {
    const cells = [{ x: String(-far), y: String(far) }];
    expect(liveCells(step(initialize(), { type: 'set', cells }))).toEqual([{ x: -far, y: far }]);
  });

  it('places a huge pattern without listing its cells', () => {
    const gun = after('1000000000000000000', { pattern: CLASSICS.gosperGun });
    const action = { type: 'place', pattern: toPattern(gun), x: String(far), y: -3 };
    const moved = step(initialize(), action);
    expect(bounds(moved)).toEqual({ ...bounds(gun), x: far, y: -3n });
    expect(population(moved)).toBe(population(gun));
    expect(failureOf(() => liveCells(moved))).toMatch(/^too-large: There are 166666666666666713/);
  });
});

it('runs nothing for a deferred state until its cells are read', () => {
  const start = initialize({ pattern: '4o!' });
  let runs = 0;
  const later = deferState(2n, () => (runs++, step(start, { type: 'tick', count: 2 })));
  expect([generation(later), runs]).toEqual([2n, 0]);
  expect(population(step(later, { type: 'tick' }))).toBe(6n);
});
