import { COLORS, type View } from '@recreo/samegame';
import { PALETTE } from '../../picture/palette';
import type { Picture, Shape } from '../../picture/shapes';
import { CELL, cellsOf, circle, framed, group, line, rect, tile } from './common';

const INK = `${PALETTE.dark}a0`;
const polygon = (...points: number[]): Shape => ({ type: 'polygon', points, color: INK });

/** Each colour has a motif, so that it can be told without colour too. */
const MOTIFS: readonly (readonly [color: string, ...motif: Shape[]])[] = [
  [PALETTE.red, circle(0, 0, 4.5, INK)],
  [PALETTE.yellow, polygon(0, -6, 6, 0, 0, 6, -6, 0)],
  [PALETTE.teal, circle(0, 0, 5.5, INK), circle(0, 0, 2.75, PALETTE.teal)],
  [PALETTE.blue, polygon(0, -5.5, 5.5, 4.5, -5.5, 4.5)],
  [PALETTE.pink, polygon(0, -7, 2, -2, 7, 0, 2, 2, 0, 7, -2, 2, -7, 0, -2, -2)],
  [PALETTE.green, rect(-4.5, -4.5, 9, 9, INK, 1)],
  [PALETTE.purple, line([-4, 3, 0, -3, 4, 3], 3, INK)],
  [PALETTE.orange, polygon(-5, -5, 5, -5, 1, 0, 5, 5, -5, 5, -1, 0)],
  [PALETTE.cyan, rect(-5, -4.5, 10, 3, INK), rect(-5, 1.5, 10, 3, INK)],
];

const TILES = MOTIFS.map(([color, ...motif]) => [
  ...tile(color),
  group(CELL / 2, CELL / 2 - 1, motif),
]);

export function drawSameGame({ board, score, tiles, status }: View): Picture {
  const shapes = cellsOf(board, (mark) => TILES[COLORS.indexOf(mark)]);
  const size = { width: board[0]!.length * CELL, height: board.length * CELL };
  return framed({ ...size, shapes }, { score, tiles }, status);
}
