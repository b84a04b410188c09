import { createRandom } from '@recreo/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyDeal, plainRemove } from './boards.fixture';
import { playBackwards } from './deal';
import { initialize } from './index';

function canBeCleared(board, seen = new Set()) {
  if (!/[A-I]/.test(board.join())) return true;
  if (seen.has(board.join())) return false;
  seen.add(board.join());
  return board.some((line, row) =>
    [...line].some((_, column) =>
      canBeCleared(plainRemove({ board, score: 0 }, row, column).board, seen),
    ),
  );
}

it('deals small boards that an exhaustive search empties, single rows and columns too', () => {
  expect(canBeCleared(['AAB'])).toBe(false);
  const side = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(anyDeal, side, side, (deal, rows, columns) => {
      fc.pre(rows * columns > 1);
      const { board } = initialize({ ...deal, rows, columns, clearable: true });
      expect(board.join('/')).toMatch(new RegExp(`^([A-E]{${columns}}(/|$)){${rows}}$`));
      expect(canBeCleared(board)).toBe(true);
    }),
  );
});

it.each(['AB', 'ABCD', 'ABCDEFGHI'])(
  'deals a large board of %s that its own moves empty',
  (colors) => {
    const { board, moves } = playBackwards(15, 20, colors, createRandom(colors));
    expect(new Set(board.join(''))).toEqual(new Set(colors));
    const end = [...moves, { row: 14, column: 0 }].reduce(
      (state, { row, column }) => plainRemove(state, row, column),
      { board, score: 0 },
    );
    expect(end.board.join('')).toBe('.'.repeat(300));
  },
);
