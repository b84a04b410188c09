import { FIELD, levelToText } from '@recreo/arkanoid';
import { expect, it } from 'vitest';
import { line, nearestCell, paintCells, reflect } from './strokes';

const RED = { color: 'red', hits: 1 };
const at = (row, column) => ({ row, column });

const BLANK = { bricks: [], bonuses: [] };

it('paints a line with no gaps, and erases', () => {
  const painted = paintCells(BLANK, line(at(0, 0), at(2, 4)), RED);
  expect(levelToText(painted).replace(/\.+$/gm, '')).toBe('\n.RR\n...RR');
  expect(paintCells(painted, [at(1, 1), at(9, 9)], null).bricks).toEqual(painted.bricks.slice(1));
});

it('gives the same level when a stroke changes nothing', () => {
  const level = { ...BLANK, bricks: [{ ...at(0, 0), ...RED }] };
  expect(paintCells(level, [at(0, 0)], RED)).toBe(level);
  expect(paintCells(level, [at(0, 0)], { bonus: null })).toBe(level);
  expect(paintCells(level, [at(0, 0)], { ...RED, kind: 'growing' }).bricks[0].kind).toBe('growing');
});

it("puts a bonus in place of a brick's capsule, and keeps it under a new brick", () => {
  const after = (...brushes) =>
    brushes.reduce((level, brush) => paintCells(level, [at(0, 0)], brush), BLANK);
  const brick = { ...at(0, 0), ...RED };
  const joker = { bonus: 'joker' };
  const laser = { ...RED, capsule: 'laser' };
  const both = { bricks: [brick], bonuses: [{ ...at(0, 0), capsule: 'joker' }] };
  expect([after(laser, joker), after(joker, RED)]).toEqual([both, both]);
  expect(after(joker, laser).bonuses).toEqual([]);
  expect(after(RED, joker, { bonus: null })).toEqual({ bricks: [brick], bonuses: [] });
  expect(after(RED, joker, null)).toEqual(BLANK);
});

it('keeps to the grid, and mirrors across it', () => {
  expect([nearestCell(-3, 2.9, FIELD), nearestCell(30, 30, FIELD)]).toEqual([at(0, 2), at(23, 13)]);
  expect(reflect(at(5, 1), { rows: 8, columns: 18 })).toEqual(at(5, 16));
});
