import { FIELD, levelToText } from '@recreo/arkanoid';
import { expect, it } from 'vitest';
import { line, nearestCell, paintCells, reflect } from './strokes';

const RED = { color: 'red', hits: 1 };
const at = (row, column) => ({ row, column });

it('paints a line with no gaps, and erases', () => {
  const bricks = paintCells([], line(at(0, 0), at(2, 4)), RED);
  expect(levelToText({ bricks }).replace(/\.+$/gm, '')).toBe('\n.RR\n...RR');
  expect(paintCells(bricks, [at(1, 1), at(9, 9)], null)).toEqual(bricks.slice(1));
});

it('gives the same list when a stroke changes nothing', () => {
  const bricks = [{ ...at(0, 0), ...RED }];
  expect(paintCells(bricks, [at(0, 0)], RED)).toBe(bricks);
  expect(paintCells(bricks, [at(0, 0)], { ...RED, kind: 'growing' })[0].kind).toBe('growing');
});

it('keeps to the grid, and mirrors across it', () => {
  expect([nearestCell(-3, 2.9, FIELD), nearestCell(30, 30, FIELD)]).toEqual([at(0, 2), at(23, 13)]);
  expect(reflect(at(5, 1), { rows: 8, columns: 18 })).toEqual(at(5, 16));
});
