import { describe, expect, it } from 'vitest';
import { tick } from '../counts/counts.fixture';
import { failureOf } from '../failure.fixture';
import { CLASSICS, identify, initialize, step, toPattern, toText, view } from './index';
import { parseAnySurface } from './surfaces';

const gridOf = (options) => toPattern(initialize(options)).rule.split(':')[1];

it.each([
  ['t0,20', 'T0,20'],
  ['P30,0', 'P30,0'],
  ['T30+35,20', 'T30+5,20'],
  ['T30,20-2', 'T30,20-2'],
  ['T30+30,20', 'T30,20'],
  ['K30*,20', 'K30*,20'],
  ['K30,20', 'K30,20*'],
  ['K30*-7,20', 'K30*+1,20'],
  ['K31*+1,20', 'K31*,20'],
  ['C30,', 'C30,30'],
  ['S30', 'S30'],
  ['T0,0', undefined],
  ['K', undefined],
])('reads the grid %s as %s', (typed, name) => {
  expect(gridOf({ rule: `B3/S23:${typed}` })).toBe(name);
});

it.each([
  ['Q9', 'expected a grid such as'],
  ['K0,9', 'cannot have an endless side'],
  ['T0,9+1', 'cannot have an endless side'],
  ['S9,8', 'must be square'],
  ['K8*,8*', 'only one twist'],
  ['K8*,8+1', 'must follow its *'],
  ['T8*,8', 'only a Klein bottle can have a *'],
  ['C8+1,8', 'only a torus or a Klein bottle can have a shift'],
  ['T8+1,8+1', 'only one shift'],
  ['T0,65537', 'too-large'],
])('refuses the grid %s', (typed, reason) => {
  expect(failureOf(() => initialize({ rule: `B3/S23:${typed}` }))).toContain(reason);
});

// The grid's cells are lettered in reading order, inside a border of what they see beyond it.
it.each([
  ['t3+1,2', 'efdef cabca fdefd abcab'],
  ['t3,2+1', 'cdefa fabcd cdefa fabcd'],
  ['k3*,2', 'dfedf cabca fdefd acbac'],
  ['k3,2*', 'cdefa fabcd cdefa fabcd'],
  ['k4*+1,2', 'hgfehg dabcda hefghe dcbadc'],
  ['c3,2', 'afedc fabcd cdefa dcbaf'],
  ['s2', 'aacb aabc bcdd cbdd'],
])('joins the edges of %s', (text, rows) => {
  const { width, height, seams } = parseAnySurface(text, Error);
  const range = (side) => Array.from({ length: side + 2 }, (_, i) => i - 1);
  const isInside = (x, y) => x >= 0 && x < width && y >= 0 && y < height;
  const letterAt = (column, row) => {
    const { x, y } = isInside(column, row) ? { x: column, y: row } : seams.cellAt(column, row);
    return 'abcdefgh'[y * width + x];
  };
  const seen = range(height).map((y) =>
    range(width)
      .map((x) => letterAt(x, y))
      .join(''),
  );
  expect(seen.join(' ')).toBe(rows);
});

describe('a twisted grid', () => {
  const klein = { rule: 'B3/S23:K8*,8', pattern: CLASSICS.glider };

  it('brings a glider round mirrored', () => {
    const start = initialize(klein);
    const mirrored = toText(start)
      .split('\n')
      .map((row) => [...row].reverse().join(''));
    expect(toText(tick(start, 32))).toBe(mirrored.join('\n'));
    expect(identify(start)).toEqual({
      kind: 'oscillator',
      after: 0,
      period: 64,
      displacement: { x: 0, y: 0 },
    });
  });

  it('names its seams in a view', () => {
    const grid = { x: -4, y: -4, width: 8, height: 8, wrap: true, seams: 'K8*,8' };
    expect(view(initialize(klein)).grid).toEqual(grid);
  });

  it('loses them to wrap: false, and takes no other size', () => {
    expect([true, false].map((wrap) => gridOf({ ...klein, wrap }))).toEqual(['K8*,8', 'P8,8']);
    expect(failureOf(() => initialize({ ...klein, width: 9, height: 9 }))).toMatch(
      /^invalid-options/,
    );
  });
});

describe('a tube', () => {
  const tube = initialize({ rule: 'B3/S23:T0,8', pattern: CLASSICS.glider });
  const set = (x, y) => failureOf(() => step(tube, { type: 'set', cells: [{ x, y }] }));

  it('lets a glider fly along it', () => {
    expect(view(tick(tube, 3200)).bounds).toEqual({ ...view(tube).bounds, x: '799' });
    expect(identify(tube)).toMatchObject({
      kind: 'spaceship',
      displacement: { x: 1, y: 1 },
      name: 'glider',
    });
  });

  it('takes cells anywhere along it', () => {
    expect(set(1e9, 3)).toBe('no failure');
    expect(set(0, 4)).toContain('outside the ∞ × 8 grid, which runs from (−∞, -4) to (∞, 3)');
  });

  it('cannot be filled with a soup', () => {
    expect(failureOf(() => initialize({ rule: 'B3/S23:P8,0', seed: 1 }))).toContain(
      'A soup needs a grid',
    );
  });
});
