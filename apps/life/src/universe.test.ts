import { bounds, CLASSICS, parsePattern, population, toText } from '@recreo/life';
import { expect, it } from 'vitest';
import { fitsInCookie } from './library/jar';
import {
  fromDesign,
  sketchOf,
  soupOptions,
  sow,
  toDesign,
  transplant,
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
  expect(universeOf(sow(parsePattern(text), SMALL))).toEqual(universe);
});

it('writes a 60 × 60 soup that fits in a cookie', () => {
  const universe = { ...SMALL, width: 60, height: 60 };
  const design = toDesign(sketchOf(soupOptions(universe, 1), universe));
  const now = Date.UTC(2026, 0);
  expect(
    fitsInCookie({ id: 'a1', name: 'Soup', created: now, revised: now, runs: 0, ...design }),
  ).toBe(true);
});

it('sows a pattern under a rule that only a grid can run', () => {
  const { state } = sow(parsePattern('3o!'), { ...SMALL, rule: 'B0/S' });
  expect(toText(state).split('\n')).toEqual(['.....', '.OOO.', '.....']);
});

it('moves cells to another universe in place, or centred, or not at all', () => {
  const { state } = sketchOf({ pattern: '#CXRLE Pos=4,0\n3o!' }, SMALL);
  expect(bounds(transplant(state, { ...SMALL, width: 20 }).state).x).toBe(4n);
  expect(bounds(transplant(state, SMALL).state).x).toBe(-1n);
  expect(transplant(state, { ...SMALL, width: 2 })).toBeUndefined();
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
    expect(read(back.state)).toEqual(read(sketch.state));
});
