import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { failureOf } from './failure.fixture';
import {
  bounds,
  CLASSICS,
  fitViewport,
  initialize,
  render,
  step,
  toPattern,
  toText,
} from './index';
import { cellsOf } from './plain-life.fixture';

const grid = initialize({ width: 151, height: 90, density: 0.02, seed: 'stars' });
const plane = initialize({ pattern: { ...toPattern(grid), rule: 'Life' } });
const total = ({ pixels }) => pixels.reduce((sum, pixel) => sum + pixel, 0);

describe.each([
  ['a grid', grid],
  ['the plane', plane],
])('on %s', (_, state) => {
  const cells = cellsOf(state);

  it('any window at any scale shows the pixels that hold a live cell', () => {
    const corner = fc.integer({ min: -150, max: 100 });
    const side = fc.integer({ min: 0, max: 70 });
    const scale = fc.constantFrom(1, 2, 4, 8, 16, 32, 64, 512, 2 ** 40);
    const check = (viewport) => {
      const { x, y, width, height, scale, pixels } = render(state, viewport);
      for (const moved of [viewport.x - Number(x), viewport.y - Number(y)]) {
        expect(moved >= 0 && moved < scale).toBe(true);
      }
      const expected = new Uint8Array(width * height);
      for (const cell of cells) {
        const [column, row] = [x, y].map((from, i) => Math.floor((cell[i] - Number(from)) / scale));
        if (column >= 0 && column < width && row >= 0) expected[row * width + column] = 1;
      }
      expect(pixels.join('')).toBe(expected.join(''));
    };
    const viewport = fc.record({ x: corner, y: corner, width: side, height: side, scale });
    fc.assert(fc.property(viewport, check), { numRuns: 300 });
  });

  it.each([10n ** 50n, -(10n ** 50n)])('a window at %i is blank', (far) => {
    expect(total(render(state, { x: far, y: 0, width: 9, height: 9 }))).toBe(0);
    expect(total(render(state, { x: 0, y: far, width: 9, height: 9 }))).toBe(0);
  });

  it('bounds are those of the cells', () => {
    const few = fc.array(fc.constantFrom(...cells), { minLength: 1, maxLength: 4 });
    const points = (list) => list.map(([x, y]) => ({ x, y }));
    const empty = step(state, { type: 'clear', cells: points(cells) });
    expect(bounds(empty)).toEqual({ x: 0n, y: 0n, width: 0n, height: 0n });
    const check = (kept) => {
      const [xs, ys] = [0, 1].map((axis) => kept.map((cell) => cell[axis]));
      const x = Math.min(...xs);
      const y = Math.min(...ys);
      const box = bounds(step(empty, { type: 'set', cells: points(kept) }));
      expect(Object.values(box).map(Number)).toEqual([
        x,
        y,
        Math.max(...xs) - x + 1,
        Math.max(...ys) - y + 1,
      ]);
    };
    fc.assert(fc.property(few, check));
  });

  it('fitViewport is the closest view of everything', () => {
    expect(total(render(state, fitViewport(state, 151, 90)))).toBe(cells.length);
    expect(fitViewport(state, 151, 50).scale).toBe(2);
    expect(fitViewport(state, 40, 900).scale).toBe(4);
    expect(fitViewport(state, 2, 2).scale).toBe(128);
  });
});

describe('a stream of 10^17 cells', () => {
  const gun = step(initialize({ pattern: CLASSICS.gosperGun }), { type: 'tick', count: 3e15 });
  const far = step(gun, { type: 'tick', count: String(597n * 10n ** 15n) });

  it('is a diagonal from afar', () => {
    const { width, pixels } = render(far, fitViewport(far, 100, 100));
    const lit = [...pixels.keys()].filter((at) => pixels[at]);
    expect(lit.length).toBeGreaterThan(width - 2);
    for (const at of lit) expect(Math.abs((at % width) - Math.floor(at / width))).toBeLessThan(3);
  });

  it('ends in the same gliders as a short one', () => {
    const tipOf = (state) => {
      const { x, y, width, height } = bounds(state);
      return render(state, { x: x + width - 18n, y: y + height - 18n, width: 18, height: 18 });
    };
    const near = step(initialize({ pattern: CLASSICS.gosperGun }), { type: 'tick', count: 600 });
    expect(total(tipOf(far))).toBe(15);
    expect(tipOf(far).pixels).toEqual(tipOf(near).pixels);
  });

  it('is cropped as text', () => {
    const rows = toText(far).split('\n');
    expect([rows.length, rows[0].length, rows[0].indexOf('O')]).toEqual([64, 128, 24]);
  });
});

it('toText shows a small grid whole, and the live cells of a large one', () => {
  const text = (width, height) => toText(initialize({ pattern: 'obo!', width, height }));
  expect(text(5, 2)).toBe('.....\n.O.O.');
  expect(text(128, 64)).toHaveLength(129 * 64 - 1);
  expect([text(129, 64), text(128, 65), toText(initialize())]).toEqual(['O.O', 'O.O', '']);
});

it.each([
  [undefined, /^invalid-argument: A viewport/],
  [{ x: 0.5 }, /^invalid-argument: x must be/],
  [{ width: -1 }, /^invalid-argument: width must be/],
  [{ height: NaN }, /^invalid-argument: height must be/],
  [{ scale: 3 }, /^invalid-argument: scale must be/],
  [{ scale: 0.5 }, /^invalid-argument: scale must be/],
  [{ width: 1e5, height: 1e5 }, /^too-large: A picture/],
])('render refuses %j', (fields, failure) => {
  const viewport = fields && { x: 0, y: 0, width: 1, height: 1, ...fields };
  expect(failureOf(() => render(plane, viewport))).toMatch(failure);
});
