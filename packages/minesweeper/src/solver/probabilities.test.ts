import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { probabilities, safeCells } from '.';
import { failure } from '../play.fixture';
import { fittingLayouts, randomPosition } from './brute-force.fixture';

const sum = (rows) => rows.flat().reduce((a, b) => a + b);

function expectExact(position) {
  const layouts = fittingLayouts(position);
  if (layouts.length === 0) {
    expect(failure(() => probabilities(position))).toMatch(/^impossible/);
    return;
  }
  probabilities(position)
    .flat()
    .forEach((chance, cell) => {
      const expected = layouts.filter((layout) => layout.includes(cell)).length / layouts.length;
      if (expected === 0 || expected === 1) expect(chance).toBe(expected);
      else expect(chance).toBeCloseTo(expected, 12);
    });
}

describe('probabilities', () => {
  it('takes the total of mines into account', () => {
    expect(probabilities({ rows: ['#1###'], mines: 1 })).toEqual([[0.5, 0, 0.5, 0, 0]]);
    expect(probabilities({ rows: ['#1###'], mines: 2 })).toEqual([[0.5, 0, 0.5, 0.5, 0.5]]);
    expect(probabilities({ rows: ['#1###'], mines: 3 })).toEqual([[0.5, 0, 0.5, 1, 1]]);
    expect(failure(() => probabilities({ rows: ['#1###'], mines: 4 }))).toMatch(/^impossible/);
  });

  it('reads flags as hidden, and the mines of a lost game as mines', () => {
    expect(probabilities({ rows: ['F1#'], mines: 1 })).toEqual([[0.5, 0, 0.5]]);
    expect(probabilities({ rows: ['X1#*F'], mines: 2 })).toEqual([[1, 0, 0, 1, 0]]);
  });

  it('agrees with brute force, also when the total is wrong', () => {
    const { integer, nat } = fc;
    fc.assert(
      fc.property(
        nat(),
        integer({ min: 2, max: 5 }),
        nat(9),
        integer({ min: -2, max: 1 }),
        (seed, mines, shown, error) => {
          expectExact({ ...randomPosition(seed, 3, 6, mines, shown), mines: mines + error });
        },
      ),
      { numRuns: 150 },
    );
  });

  it('agrees with brute force on numbers that were made up', () => {
    const row = fc.string({ unit: fc.constantFrom(...'######112'), minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(fc.tuple(row, row, row), fc.nat(4), (rows, mines) =>
        expectExact({ rows, mines }),
      ),
    );
  });

  it('gives a wide frontier the same answer from any side', () => {
    const { rows, mines } = randomPosition(3, 14, 14, 60, 60);
    const turned = [...rows[0]].map((_, column) =>
      rows
        .map((marks) => marks[column])
        .reverse()
        .join(''),
    );
    const [chances, turnedChances] = [rows, turned].map((board) =>
      probabilities({ rows: board, mines }),
    );
    chances.forEach((cells, row) => {
      cells.forEach((chance, column) =>
        expect(turnedChances[column][13 - row]).toBeCloseTo(chance, 12),
      );
    });
    expect(sum(chances)).toBeCloseTo(mines, 9);
  });

  it.each([
    [{ rows: ['#3', '1#'], mines: 2 }, /^impossible.*row \d, column \d cannot be met/],
    [{ rows: ['##'], mines: 3 }, /^impossible/],
    [{ rows: ['#1#', '#9#'], mines: 1 }, /^invalid-argument: Row 2, column 2/],
    [{ rows: ['##'], mines: -1 }, /^invalid-argument: mines/],
    [null, /^invalid-argument: A position/],
  ])('refuses %j', (position, error) => {
    expect(failure(() => probabilities(position))).toMatch(error);
  });

  it('stops at its budget', () => {
    const rows = Array.from({ length: 41 }, (_, row) => `#${(row % 2 ? '3#' : '##').repeat(20)}`);
    const message = failure(() => probabilities({ rows, mines: 500 }, { budget: 50_000 }));
    expect(message).toMatch(/^over-budget.* 50000 steps/);
    expect(failure(() => probabilities({ rows, mines: 500 }, { budget: NaN }))).toMatch(
      /^invalid-options/,
    );
  });
});

describe('with 10^300 layouts and more', () => {
  it('weighs the frontier against a vast interior', () => {
    // Either the middle cell is a mine, or both ends are, and the interior has one mine fewer.
    const blank = '#'.repeat(300);
    const rows = ['#1#1#'.padEnd(300, '#'), ...Array(299).fill(blank)];
    const mines = 70_000;
    const interior = 90_000 - 10;
    const one = 2;
    const two = (9 * (mines - 1)) / (interior - mines + 2);
    const chances = probabilities({ rows, mines });
    expect(chances[0][2]).toBeCloseTo(one / (one + two) / 2, 10);
    expect(sum(chances)).toBeCloseTo(mines, 4);
  });

  it('counts a single region of 2 to the 998th', () => {
    // One mine in each column fits, above the band of numbers or below it.
    const band = `2${'3'.repeat(996)}2`;
    const hidden = '#'.repeat(998);
    const chances = probabilities({ rows: [hidden, band, hidden], mines: 998 });
    expect(sum(chances)).toBeCloseTo(998, 8);
    expect(chances[0].every((chance, column) => chance === chances[2][column])).toBe(true);
  });

  it('is certain of what only a vanishing share of the fillings allows', () => {
    // Each pair of numbers has one mine between them, or two outside in many more ways.
    // With the fewest mines in all, under 1 in 10^500 of those fillings fits.
    const pairs = ['#1#1###'.repeat(100), '#'.repeat(700), '#'.repeat(700)];
    const rows = Array(6).fill(pairs).flat();
    const chances = probabilities({ rows, mines: 600 });
    expect(chances[0].slice(0, 7)).toEqual([0, 0, 0.5, 0, 0, 0, 0]);
    expect(chances[3][2]).toBeCloseTo(1 / 3, 12);
  });
});

it('lists every safe cell, whichever reasoning finds it', () => {
  const at = (...columns) => columns.map((column) => ({ row: 0, column }));
  expect(safeCells({ rows: ['#F#1#'], mines: 1 })).toEqual(at(0, 1));
  expect(safeCells({ rows: ['##1##0'], mines: 1 })).toEqual(at(0, 4));
  expect(safeCells({ rows: ['#1###'], mines: 2 })).toEqual([]);
});
