import fc from 'fast-check';
import { expect } from 'vitest';
import { initialize } from './index';

/** Positions as `row,column` pairs, in any order: `cells('0,0 0,1')`. */
export const cells = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((pair) => ({ row: Number(pair.split(',')[0]), column: Number(pair.split(',')[1]) }));

/** A game from rows joined by `/`. */
export const game = (rows, score = 0) => initialize({ board: rows.split('/'), score });

export const remove = (row, column) => ({ type: 'remove', row, column });

export const anyDeal = fc.record(
  {
    rows: fc.integer({ min: 1, max: 8 }),
    columns: fc.integer({ min: 2, max: 8 }),
    colors: fc.integer({ min: 2, max: 5 }),
    seed: fc.nat(),
  },
  { noNullPrototype: true },
);

export const anyVariant = fc.record(
  {
    offsets: fc.tuple(fc.nat(2), fc.nat(2)),
    bonus: fc.constantFrom(0, 3, 1000, 1_000_000),
    deduction: fc.boolean(),
  },
  { requiredKeys: [], noNullPrototype: true },
);

/** The rule book's move, written for clarity alone. */
export function plainRemove({ board, score }, row, column) {
  const grid = board.map((line) => [...line]);
  const color = grid[row][column];
  const erase = (r, c) => {
    if (color === '.' || grid[r]?.[c] !== color) return 0;
    grid[r][c] = '.';
    return 1 + erase(r - 1, c) + erase(r + 1, c) + erase(r, c - 1) + erase(r, c + 1);
  };
  const size = erase(row, column);
  if (size < 2) return { board, score };
  const stacks = grid[0]
    .map((_, c) =>
      grid
        .map((line) => line[c])
        .join('')
        .replaceAll('.', ''),
    )
    .filter(Boolean);
  return {
    board: board.map((line, r) =>
      stacks
        .map((stack) => stack.padStart(board.length, '.')[r])
        .join('')
        .padEnd(line.length, '.'),
    ),
    score: score + (size - 2) ** 2 + (stacks.length === 0 ? 1000 : 0),
  };
}

/** Expects a `GameError` with this code, whose message has `text`. */
export const gameError = (code, text = '') =>
  expect.objectContaining({ name: 'GameError', code, message: expect.stringContaining(text) });
