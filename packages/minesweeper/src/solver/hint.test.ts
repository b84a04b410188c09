import { expect, it } from 'vitest';
import { hint } from '.';
import { initialize, view } from '..';
import { flag, play, reveal } from '../play.fixture';

const hintAfter = (layout, ...moves) => hint(view(play(layout, ...moves)));

it('prefers the shorter reason to the first cell', () => {
  // In `##1#1#1#1`, column 1 is safe by all four numbers, and column 5 by the last two.
  const found = hintAfter(['*..*...*.'], ...[2, 4, 6, 8].map((column) => reveal(0, column)));
  expect(found).toMatchObject({ cell: { row: 0, column: 5 }, reason: { kind: 'two-numbers' } });
});

it('points under a wrong flag only if it must', () => {
  const start = [['..*..'], reveal(0, 1), flag(0, 3)];
  expect(hintAfter(...start).cell).toEqual({ row: 0, column: 4 });
  expect(hintAfter(...start, flag(0, 4)).cell).toEqual({ row: 0, column: 3 });
});

it('gives a guess its risk, and the first reveal of a deal none', () => {
  expect(hintAfter(['*..'], reveal(0, 1))).toMatchObject({ risk: 0.5, reason: null });
  expect(hintAfter(['*...'])).toMatchObject({ risk: 0.25 });
  expect(hint(view(initialize({ difficulty: 'easy', seed: 1 })))).toMatchObject({ risk: 0 });
});

it('still gives the cell when its reason is over the budget', () => {
  expect(hint(view(play(['..*..'], reveal(0, 1))), { budget: 30 })).toEqual({
    cell: { row: 0, column: 3 },
    risk: 0,
    reason: null,
  });
});

it('has none for a game that is over', () => {
  expect(hintAfter(['*.'], reveal(0, 0))).toBeNull();
});
