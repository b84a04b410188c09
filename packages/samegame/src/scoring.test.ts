import { expect, it } from 'vitest';
import { points } from './index';

it.each([
  [0, 'B', 0],
  [0, '.', 0],
  [1, 'B', 0],
  [1, '.', 0],
  [2, 'B', 0],
  [2, '.', 1000],
  [3, 'B', 1],
  [3, '.', 1001],
  [7, 'B', 25],
  [902, 'B', 810_000],
  [902, '.', 811_000],
])('gives a block of %i beside "%s" %i points', (size, rest, expected) => {
  const block = Array.from({ length: size }, (_, column) => ({ row: 0, column }));
  expect(points(block, ['A'.repeat(size) + rest])).toBe(expected);
});
