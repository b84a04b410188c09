import { describe, expect, it } from 'vitest';
import { failureOf } from './failure.fixture';
import { bounds, initialize, liveCells, population, render, step, toPattern } from './index';
import { cellsOf } from './plain-life.fixture';

const set = (state, cells) => step(state, { type: 'set', cells });
const tick = (state, count) => step(state, { type: 'tick', count });

describe.each([
  ['a grid', { width: 70, height: 40 }],
  ['the plane', {}],
])('Generations on %s', (_, size) => {
  const empty = (rule) => initialize({ ...size, rule });
  const row = set(
    empty('/2/200'),
    [1, 2, 199].map((state, x) => ({ x: x - 4, y: 0, state })),
  );

  it('takes a cell through every state, and counts it until it is dead', () => {
    const start = set(empty('/2/200'), [{ x: 0, y: 0 }]);
    expect([0, 1, 198].map((count) => liveCells(tick(start, count))[0].state)).toEqual([1, 2, 199]);
    expect([198, 199].map((count) => population(tick(start, count)))).toEqual([1n, 0n]);
  });

  it("moves Brian's Brain's smallest ship at the speed of light", () => {
    const ship = [0, 1].flatMap((y) => [1, 2].map((state) => ({ x: 5 - state, y, state })));
    const later = tick(set(empty('/2/3'), ship), 20);
    expect(cellsOf(later).join(' ')).toBe('23,0,2 24,0,1 23,1,2 24,1,1');
  });

  it('draws states at scale 1, and any cell as 1 above it', () => {
    const pixelsAt = (scale) => [
      ...render(row, { x: -4, y: 0, width: 4, height: 1, scale }).pixels,
    ];
    expect(pixelsAt(1)).toEqual([1, 2, 199, 0]);
    expect(pixelsAt(2)).toEqual([1, 1, 0, 0]);
    expect(bounds(row).width).toBe(3n);
  });

  it('replaces a state by setting, clearing or placing', () => {
    expect(cellsOf(set(row, [{ x: -2, y: 0, state: 4 }]))[2]).toEqual([-2, 0, 4]);
    expect(cellsOf(step(row, { type: 'clear', cells: [{ x: -2, y: 0 }] }))).toHaveLength(2);
    const shifted = step(row, { type: 'place', pattern: toPattern(row), x: -3, y: 0 });
    expect(liveCells(shifted).map(({ state }) => state)).toEqual([1, 1, 2, 199]);
  });

  it('drops the cells of a pattern whose states its rule lacks', () => {
    const under = (rule) => cellsOf(initialize({ ...size, pattern: toPattern(row), rule }));
    expect(under('/2/199').join(' ')).toBe('-4,0,1 -3,0,2');
    expect(under('Life')).toEqual([[-4, 0]]);
  });

  it.each([0, 3, 1.5, '2', null])('refuses to set the state %j', (state) => {
    const failure = failureOf(() => set(empty('/2/3'), [{ x: 0, y: 0, state }]));
    expect(failure).toMatch(/^invalid-action: state must be/);
  });

  it('leaves states out of a two-state universe', () => {
    expect(liveCells(set(empty('Life'), [{ x: 0, y: 0, state: 'on' }]))).toEqual([
      { x: 0n, y: 0n },
    ]);
  });
});
