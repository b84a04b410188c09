import { expect, it } from 'vitest';
import { FIELD } from './field';
import { brickAt, countReachable, toGrid } from './grid';
import { levelOf } from './scene.fixture';

it('finds no brick off the grid, although the row before ends in one', () => {
  const grid = toGrid(levelOf('R............G', 'B.............').bricks, FIELD);
  expect([brickAt(grid, 0, 13, FIELD).color, brickAt(grid, 1, 0, FIELD).color]).toEqual([
    'green',
    'blue',
  ]);
  for (const [row, column] of [
    [1, -1],
    [0, 14],
    [-1, 0],
    [24, 0],
  ]) {
    expect(brickAt(grid, row, column, FIELD)).toBeNull();
  }
});

it.each([0, 13])('reaches a brick through a gap in column %i of the lowest row', (gap) => {
  const floor = '#'.repeat(gap) + '.' + '#'.repeat(13 - gap);
  expect(
    countReachable(toGrid(levelOf('R', ...Array(22).fill(''), floor).bricks, FIELD), FIELD),
  ).toBe(1);
});
