// Nothing that a caller sees may depend on whether tiles or HashLife ran, so here the test decides.
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { bounds, initialize, population, render, serialize, step, toPattern, view } from '../index';
import { algorithmOf, anyRule, cellsOf, runPlane } from '../plain-life.fixture';

const forced = vi.hoisted(() => ({ leaps: false }));

vi.mock('./choice', async (importOriginal) => {
  const choice = await importOriginal();
  const force = (budget) => Object.assign(budget, { credit: forced.leaps ? Infinity : 0 });
  return {
    ...choice,
    createBudget: (...given) => force(choice.createBudget(...given)),
    limitCredit: force,
    recount: (budget, tiles) => force(Object.assign(budget, { tiles })),
    grantTrial: (budget) => force(budget).credit > 0,
  };
});

function tick(state, count, leaps) {
  forced.leaps = leaps;
  const next = step(state, { type: 'tick', count });
  if (population(next) > 0n) expect(algorithmOf(next)).toBe(leaps ? 'HashLife' : 'tiles');
  return next;
}

/** A soup that lies across the edges of tiles in whatever way `x` and `y` make it. */
function soup(rule, seed, x, y) {
  const pattern = toPattern(initialize({ width: 37, height: 29, seed }));
  return step(initialize({ rule }), { type: 'place', pattern, x, y });
}

const corner = fc.integer({ min: -40, max: 3 });
const start = (rule) => fc.tuple(rule, fc.nat(), corner, corner);

it('gives the plain version’s cells, however the two take turns', () => {
  const turns = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 4 });
  const check = ([rule, ...rest], counts, leapsFirst) => {
    let state = soup(rule, ...rest);
    counts.forEach((count, turn) => {
      const expected = runPlane(cellsOf(state), rule, count);
      state = tick(state, count, turn % 2 === Number(leapsFirst));
      expect(cellsOf(state).join(' ')).toBe(expected.join(' '));
    });
  };
  fc.assert(fc.property(start(anyRule(false)), turns, fc.boolean(), check), { numRuns: 30 });
});

it('gives the same view, save, pictures and edits after either', () => {
  const check = (given, count) => {
    const seen = [false, true].map((leaps) => {
      const state = tick(soup(...given), count, leaps);
      const { x, y } = bounds(state);
      const pictures = [1, 2, 16, 32, 64, 2 ** 70].map((scale) =>
        render(state, { x: x + 3n, y: y - 5n, width: 41, height: 37, scale }).pixels.join(''),
      );
      const edited = step(state, { type: 'place', pattern: '9o$9o!', x: -4, y: 0 });
      return [view(state), serialize(state), pictures, serialize(tick(edited, 2, !leaps))];
    });
    expect(seen[0]).toEqual(seen[1]);
  };
  fc.assert(fc.property(start(anyRule(false)), fc.integer({ min: 1, max: 40 }), check), {
    numRuns: 15,
  });
});

it.each([
  ['B3/S23', 6000],
  ['B36/S23', 2000],
  ['B3/S2-i34q', 2000],
  ['345/2/4', 250],
  ['B1/S', 400],
])(
  'agrees under %s over %i generations, as tiles sleep, wake and outgrow their room',
  (rule, count) => {
    for (const seed of [1, 2]) {
      const first = soup(rule, seed, -9, -20);
      expect(serialize(tick(first, count, false))).toEqual(serialize(tick(first, count, true)));
    }
  },
);
