import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fittingLayouts, randomPosition } from './brute-force.fixture';
import { Budget } from './budget';
import { findLayouts } from './layout-set';
import { Field, UNKNOWN } from './field';
import { chanceOf, outcomesOf } from './suppose';

function study(seed) {
  const position = randomPosition(seed, 3, 6, 4, 4);
  const field = new Field(position);
  const budget = new Budget(Infinity);
  const layouts = fittingLayouts(position);
  const indexOf = (cell) => field.grid.cellsOf(position.rows).indexOf(cell);
  const shareWhere = (holds) =>
    layouts.filter((mines) => holds((cell) => mines.includes(indexOf(cell)))).length /
    layouts.length;
  const unknown = field.cellsThatAre(UNKNOWN);
  return { field, budget, fitting: findLayouts(field, budget), unknown, shareWhere };
}

it('gives the chance of a supposition that brute force does', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(8), (seed, at) => {
      const { fitting, budget, unknown, shareWhere } = study(seed);
      const mines = unknown.slice(at, at + 2);
      const safe = unknown.slice(at + 2, at + 3);
      const expected = shareWhere((isMine) => mines.every(isMine) && !safe.some(isMine));
      expect(chanceOf(fitting, mines, safe, budget)).toBeCloseTo(expected, 12);
    }),
    { numRuns: 50 },
  );
});

it('gives the chance of each number that brute force does', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), (seed, at) => {
      const { field, fitting, budget, unknown, shareWhere } = study(seed);
      const cell = unknown[at % unknown.length];
      const around = cell ? field.unknownNeighbours(cell) : [];
      fc.pre(around.length > 0 && shareWhere((isMine) => !isMine(cell)) > 0);
      const expected = Array.from({ length: 9 }, (_, shown) =>
        shareWhere((isMine) => !isMine(cell) && around.filter(isMine).length === shown),
      );
      expect([...outcomesOf(fitting, cell, around, budget)].map(({ chance }) => chance)).toEqual(
        expected.filter(Boolean).map((chance) => expect.closeTo(chance, 12)),
      );
    }),
    { numRuns: 50 },
  );
});
