import { describe, expect, it } from 'vitest';
import { failureOf } from './failure.fixture';
import { generation, initialize, parsePattern, population, toText, view } from './index';
import { cellsOf } from './plain-life.fixture';

const ON_TORUS = 'x = 1, y = 1, rule = B36/S23:T6,4\no!';

describe('the universe', () => {
  it('is the empty plane by default', () => {
    expect(view(initialize())).toEqual({
      rule: 'B3/S23',
      grid: null,
      generation: '0',
      population: '0',
      bounds: { x: '0', y: '0', width: '0', height: '0' },
    });
  });

  it.each([
    [{ width: 5, height: 1 }, 'B3/S23', { x: -2, y: 0, width: 5, height: 1, wrap: false }],
    [{ width: 4, height: 4, wrap: true }, 'B3/S23', { x: -2, y: -2, wrap: true }],
    [{ rule: 'B2/S:T8,2' }, 'B2/S', { width: 8, height: 2, wrap: true }],
    [{ rule: 'B2/S:T8,2', width: 3, height: 3 }, 'B2/S', { width: 3, height: 3, wrap: true }],
    [{ pattern: ON_TORUS }, 'B36/S23', { width: 6, height: 4, wrap: true }],
    [{ pattern: ON_TORUS, wrap: false }, 'B36/S23', { width: 6, height: 4, wrap: false }],
    [{ pattern: ON_TORUS, rule: 'B2/S' }, 'B2/S', { width: 6, height: 4, wrap: true }],
    [{ pattern: ON_TORUS, rule: 'B2/S:P9' }, 'B2/S', { width: 9, height: 9, wrap: false }],
    [{ pattern: ON_TORUS, width: 9, height: 2 }, 'B36/S23', { width: 9, height: 2, wrap: false }],
    [{ pattern: 'o!', wrap: false }, 'B3/S23', null],
    [{ pattern: { ...parsePattern(ON_TORUS), rule: 'Life' } }, 'B3/S23', null],
  ])('of %j', (options, rule, grid) => {
    expect(view(initialize(options))).toMatchObject({ rule, grid });
  });

  it("starts at the pattern's generation", () => {
    expect(generation(initialize({ pattern: '#CXRLE Gen=9007199254740993\no!' }))).toBe(
      9007199254740993n,
    );
  });
});

describe('a pattern with no position', () => {
  const cornerOn = (size, pattern) => cellsOf(initialize({ pattern, ...size }))[0];
  const grid = { width: 20, height: 20 };

  it('starts at (0, 0) on the plane', () => {
    expect(cornerOn({}, 'x = 9, y = 9\n3o!')).toEqual([0, 0]);
  });

  it.each([
    ['its header', 'x = 9, y = 6\n3o!', [-4, -3]],
    ['its extent, with no header', '5o$o$o!', [-2, -1]],
    ['its extent, if the header is too small', 'x = 1, y = 1\n5o$o$o!', [-2, -1]],
    ['its picture', 'O.....\n\n.', [-3, -1]],
    ['its picture, in Life 1.05', '#Life 1.05\n*...\n.', [-2, -1]],
  ])('is centred on a grid by %s', (_, pattern, corner) => {
    expect(cornerOn(grid, pattern)).toEqual(corner);
  });

  it('may fill a grid exactly', () => {
    expect(toText(initialize({ pattern: 'obo$b2o!', width: 3, height: 2 }))).toBe('O.O\n.OO');
  });
});

describe('a soup', () => {
  it('is frozen for its seed', () => {
    expect(toText(initialize({ width: 8, height: 4, seed: 42 })).split('\n')).toEqual([
      'O..OO.O.',
      '.O.OO.O.',
      '.OOO...O',
      'OO....OO',
    ]);
    const sparse = initialize({ width: 40, height: 2, seed: 'a', density: 0.3 });
    expect(toText(sparse).split('\n')).toEqual([
      '....O....O.....O.....OO....O............',
      '...OO..........OOOOOO...............O..O',
    ]);
  });

  it('stays inside a grid of whole words', () => {
    expect(population(initialize({ width: 64, height: 3, density: 1, seed: 1 }))).toBe(192n);
  });

  it.each([0, 0.01, 0.3, 0.5, 0.9, 1])('has a density of %d', (density) => {
    const cells = 333 * 300;
    const alive = Number(population(initialize({ width: 333, height: 300, density, seed: 1 })));
    const deviation = Math.sqrt(cells * density * (1 - density));
    expect(Math.abs(alive - cells * density)).toBeLessThanOrEqual(4 * deviation);
  });
});

it.each([
  [null, /^invalid-options: The options must be an object/],
  [{ rows: 4 }, /^invalid-options: The option "rows"/],
  [{ width: 4 }, /^invalid-options: height must be/],
  [{ height: 4 }, /^invalid-options: width must be/],
  [{ width: 0, height: 4 }, /^invalid-options: width must be/],
  [{ width: 1e6, height: 1e6 }, /^too-large: width must be .* 65536/],
  [{ width: 65_536, height: 65_536 }, /^too-large: A grid of 65536 × 65536/],
  [{ wrap: true }, /^invalid-options: wrap needs a grid/],
  [{ width: 4, height: 4, wrap: 'yes' }, /^invalid-options: wrap must be/],
  [{ rule: 3 }, /^invalid-options: rule must be a string/],
  [{ rule: 'B03/S23' }, /^unsupported: The rule B03\/S23 .* B0/],
  [{ maxMemory: 0 }, /^invalid-options: maxMemory must be/],
  [{ seed: 1 }, /^invalid-options: A soup needs a grid/],
  [{ seed: 1, pattern: 'o!', width: 4, height: 4 }, /^invalid-options: .* not both/],
  [{ density: 0.5, width: 4, height: 4 }, /^invalid-options: seed must be/],
  ...[-0.1, 1.1, NaN, '0.5'].map((density) => [
    { density, seed: 1, width: 4, height: 4 },
    /^invalid-options: density must be/,
  ]),
  [{ pattern: '5o!', width: 4, height: 4 }, /^out-of-bounds: .* \(2, 0\), outside the 4 × 4 grid/],
  [{ pattern: 7 }, /^invalid-options: Expected a pattern/],
  [{ pattern: {} }, /^invalid-options: Expected a pattern/],
  [{ pattern: { cells: '?' } }, /^invalid-options: The packed cells are corrupt/],
  [{ pattern: { cells: '500', frame: { width: -1, height: 1 } } }, /^invalid-options: .* frame/],
  [{ pattern: { cells: '500', comments: [1] } }, /^invalid-options: .* comments/],
  [{ pattern: { cells: '500', generation: '-1' } }, /^invalid-options: .* generation/],
])('refuses the options %j', (options, failure) => {
  expect(failureOf(() => initialize(options))).toMatch(failure);
});
