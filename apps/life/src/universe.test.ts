import { bounds, CLASSICS, parsePattern, population, toText } from '@recreo/life/extended';
import { expect, it } from 'vitest';
import { fitsInCookie } from './library/cookies';
import {
  fromDesign,
  moveCells,
  outgrows,
  placePattern,
  sketchOf,
  soupOptions,
  toDesign,
  universeOf,
} from './universe';

const SMALL = { width: 5, height: 3, edges: 'dead', rule: 'B36/S23' };

it.each([
  ['3o!', SMALL],
  ['x = 3, y = 1, rule = B2/S\n3o!', { ...SMALL, rule: 'B2/S' }],
  [CLASSICS.gosperGun, { ...SMALL, edges: 'endless' }],
  [
    'x = 3, y = 1, rule = B3/S23:T9,7\n3o!',
    { width: 9, height: 7, edges: 'wrapping', rule: 'B3/S23' },
  ],
])('changes the universe only as far as %j needs', (text, universe) => {
  expect(universeOf(placePattern(parsePattern(text), SMALL))).toEqual(universe);
});

it('writes a 60 × 60 soup that fits in a cookie', () => {
  const universe = { ...SMALL, width: 60, height: 60 };
  const design = toDesign(sketchOf(soupOptions(universe, 1), universe));
  const now = Date.UTC(2026, 0);
  expect(
    fitsInCookie({ id: 'a1', name: 'Soup', created: now, revised: now, runs: 0, ...design }),
  ).toBe(true);
});

it('places a pattern under a rule that only a grid can run', () => {
  const { state } = placePattern(parsePattern('3o!'), { ...SMALL, rule: 'B0/S' }).session;
  expect(toText(state).split('\n')).toEqual(['.....', '.OOO.', '.....']);
});

it('moves cells to another universe in place, or centred, or not at all', () => {
  const { state } = sketchOf({ pattern: '#CXRLE Pos=4,0\n3o!' }, SMALL).session;
  expect(bounds(moveCells(state, { ...SMALL, width: 20 }).session.state).x).toBe(4n);
  expect(bounds(moveCells(state, SMALL).session.state).x).toBe(-1n);
  expect(moveCells(state, { ...SMALL, width: 2 })).toBeUndefined();
});

it.each([
  ['dead', 7, '#CXRLE'],
  ['wrapping', 8, '#CXRLE'],
  ['endless', 9, '#CXRLE'],
  ['wrapping', 601, '[M2]'],
])('writes a soup with %s edges and a side of %i, and reads it back', (edges, side, start) => {
  const universe = { width: side, height: side, edges, rule: 'B36/S23' };
  const sketch = sketchOf(soupOptions(universe, 1), universe);
  const design = toDesign(sketch);
  const back = fromDesign(design);
  expect(design.pattern.startsWith(start)).toBe(true);
  expect(universeOf(back)).toEqual(universe);
  for (const read of [bounds, population, toText])
    expect(read(back.session.state)).toEqual(read(sketch.session.state));
});

it.each([
  [CLASSICS.gosperGun, 'B3/S23', true],
  [CLASSICS.glider, 'B3/S23', false],
  [CLASSICS.pulsar, 'B3/S23', false],
  ['3o!', 'B0/S', false],
])('knows whether %s outgrows a torus under %s', (text, rule, expected) => {
  const universe = { width: 60, height: 40, edges: 'wrapping', rule };
  expect(outgrows(placePattern(parsePattern(text), universe))).toBe(expected);
});
