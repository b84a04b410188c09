import {
  bounds,
  CLASSICS,
  initialize,
  parsePattern,
  population,
  step,
  toText,
} from '@recreo/life/extended';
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

it.each([
  ['K9*,7', { edges: 'klein', width: 9, height: 7 }, 'K20*,10'],
  ['K9,8*+1', { edges: 'klein', form: 'Kw,h*+1', width: 9, height: 8 }, 'K20,10*+1'],
  ['T9,7-2', { edges: 'shifted', form: 'Tw,h-2', width: 9, height: 7 }, 'T20,10-2'],
  ['C9,7', { edges: 'cross', width: 9, height: 7 }, 'C20,10'],
  ['S9', { edges: 'sphere', width: 9, height: 9 }, 'S20'],
  ['T0,7', { edges: 'tube', width: 5, height: 7 }, 'T0,10'],
  ['P9,0', { edges: 'strip', form: 'Pw,0', width: 9, height: 3 }, 'P20,0'],
])('opens a file on %s, and keeps its joins at another size', (grid, outline, resized) => {
  const sketch = placePattern(parsePattern(`x = 3, y = 1, rule = B3/S23:${grid}\n3o!`), SMALL);
  const universe = universeOf(sketch);
  expect(universe).toEqual({ ...outline, rule: 'B3/S23' });
  const moved = moveCells(sketch.session.state, { ...universe, width: 20, height: 10 });
  expect(toDesign(moved).pattern).toContain(`rule = B3/S23:${resized}\n`);
});

it.each([
  ['a flashing background', '#CXRLE Pos=0,0 Gen=7\nx = 3, y = 1, rule = B03/S23\n3o!', 1],
  ['triangles', 'x = 3, y = 1, rule = R1,C0,S1,B1,N@40L\n3o!', 0],
])('keeps the phase of a pattern under %s', (_, text, skipped) => {
  const tick = (state, count) => toText(step(state, { type: 'tick', count }));
  const { state } = placePattern(parsePattern(text), { ...SMALL, edges: 'endless' }).session;
  expect(tick(state, 3)).toBe(tick(initialize({ pattern: text }), 3 + skipped));
});
