import fc from 'fast-check';
import { expect, it } from 'vitest';
import { explain, nextMoves, safeCells } from '.';
import { initialize, step, view } from '..';
import { failure, listNeighbours } from '../play.fixture';
import { randomPosition } from './brute-force.fixture';

const at = (row, column) => ({ row, column });
const cells = (...pairs) => pairs.map(([row, column]) => at(row, column));

it.each([
  [['1#'], 1, at(0, 1), { mine: true, kind: 'one-number', numbers: cells([0, 0]) }],
  [['*1#'], 1, at(0, 2), { mine: false, kind: 'one-number', numbers: cells([0, 1]) }],
  [
    ['1F1##'],
    2,
    at(0, 3),
    { mine: false, kind: 'two-numbers', numbers: cells([0, 0], [0, 2]), mines: cells([0, 1]) },
  ],
  [
    ['1#1#1##'],
    3,
    at(0, 5),
    { mine: true, kind: 'longer-count', mines: cells([0, 1]), safe: cells([0, 3]) },
  ],
  [
    ['#1###'],
    1,
    at(0, 4),
    { mine: false, kind: 'mine-counter', numbers: cells([0, 1]), mines: [] },
  ],
  [['##'], 2, at(0, 0), { mine: true, kind: 'mine-counter', numbers: [] }],
])('explains %j with %i mines at %j', (rows, mines, cell, expected) => {
  expect(explain({ rows, mines }, cell)).toMatchObject(expected);
});

it('has nothing to say of a cell that is uncertain or not hidden', () => {
  const position = { rows: ['#1#*'], mines: 2 };
  expect([0, 1, 3].map((column) => explain(position, at(0, column)))).toEqual([null, null, null]);
});

it('refuses an impossible position, a cell off the board and too much work', () => {
  const position = { rows: ['#1###'], mines: 1 };
  expect(failure(() => explain({ ...position, mines: 4 }, at(0, 4)))).toMatch(/^impossible/);
  expect(failure(() => explain(position, at(1, 0)))).toMatch(/^out-of-bounds/);
  expect(failure(() => explain(position, at(0, 4), { budget: 30 }))).toMatch(/^over-budget/);
});

/** Tries every way to fill the hidden cells. It gives what some numbers make of a cell, if anything. */
function bruteForce({ rows, mines }) {
  const marks = [...rows.join('')];
  const around = listNeighbours(rows);
  const hidden = [...marks.keys()].filter((cell) => marks[cell] === '#');
  const numbers = [...marks.keys()].filter((cell) => marks[cell] !== '#');
  const fillings = Array.from({ length: 1 << hidden.length }, (_, bits) => {
    const laid = hidden.filter((_, i) => (bits >> i) & 1);
    const count = (cell) => around[cell].filter((other) => laid.includes(other)).length;
    return { laid, met: numbers.filter((cell) => count(cell) === Number(marks[cell])) };
  });
  const verdict = (cell, used, counter) => {
    const fitting = fillings.filter(
      ({ laid, met }) => (!counter || laid.length === mines) && used.every((n) => met.includes(n)),
    );
    const share = fitting.filter(({ laid }) => laid.includes(cell)).length / fitting.length;
    return { 0: false, 1: true }[share];
  };
  return { hidden, numbers, verdict };
}

it('gives numbers that prove the cell, of which none can be left out', () => {
  const kinds = new Set();
  const property = fc.property(fc.nat(), fc.integer({ min: 2, max: 6 }), (seed, mines) => {
    const position = randomPosition(seed, 3, 5, mines, 6);
    const { hidden, numbers, verdict } = bruteForce(position);
    const indexOf = ({ row, column }) => 5 * row + column;
    for (const cell of hidden) {
      const found = explain(position, at(Math.floor(cell / 5), cell % 5));
      expect(found?.mine).toBe(verdict(cell, numbers, true));
      if (!found) continue;

      const used = found.numbers.map(indexOf);
      const counter = found.kind === 'mine-counter';
      expect(verdict(cell, used, counter)).toBe(found.mine);
      for (const left of used) {
        expect(
          verdict(
            cell,
            used.filter((n) => n !== left),
            counter,
          ),
        ).toBeUndefined();
      }
      for (const mine of found.mines) expect(verdict(indexOf(mine), used, counter)).toBe(true);
      for (const safe of found.safe) expect(verdict(indexOf(safe), used, counter)).toBe(false);

      const proves = (...some) => verdict(cell, some, false) !== undefined;
      const simplest = [
        ['one-number', () => numbers.some((a) => proves(a))],
        ['two-numbers', () => numbers.some((a) => numbers.some((b) => proves(a, b)))],
        ['longer-count', () => proves(...numbers)],
        ['mine-counter', () => true],
      ].find(([, holds]) => holds())[0];
      expect(found.kind).toBe(simplest);
      kinds.add(found.kind);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
  expect(kinds.size).toBe(4);
});

it('explains a safe move at every turn of a no-guess game', () => {
  let state = initialize({ difficulty: 'medium', seed: 3, noGuess: true });
  state = step(state, { type: 'reveal', ...nextMoves(view(state))[0] });
  while (state.status === 'playing') {
    const cell = safeCells(view(state)).at(-1);
    expect(explain(view(state), cell).mine).toBe(false);
    state = step(state, { type: 'reveal', ...cell });
  }
  expect(state.status).toBe('won');
});
