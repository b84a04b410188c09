import type { View } from '@recreo/minesweeper';
import { PALETTE } from '../../picture/palette';
import type { Picture, Shape } from '../../picture/shapes';
import { CELL, cellsOf, circle, framed, group, line, rect, text, tile } from './common';

const MIDDLE = CELL / 2;
const COUNT_COLORS = [
  '#86abff',
  '#8fd968',
  '#ff8d7b',
  '#c6a2ff',
  '#ffb066',
  '#55dcc8',
  PALETTE.ink,
  PALETTE.soft,
];

const floor = (color: string = PALETTE.surface) => rect(1, 1, CELL - 2, CELL - 2, color, 2);

const SPIKES = [
  [7, 0],
  [0, 7],
  [5, 5],
  [5, -5],
] as const;

const mine = (color: string) =>
  group(MIDDLE, MIDDLE, [
    ...SPIKES.map(([x, y]) => line([x, y, -x, -y], 1.75, color)),
    circle(0, 0, 5, color),
  ]);

const HIDDEN = tile(PALETTE.teal);

const LOOKS: Readonly<Record<string, readonly Shape[]>> = {
  '#': HIDDEN,
  '?': [...HIDDEN, text(MIDDLE, MIDDLE - 1, '?', 12, PALETTE.dark, 'center')],
  F: [
    ...tile(PALETTE.yellow),
    { type: 'polygon', points: [9, 4.5, 18, 8.5, 9, 12.5], color: '#d0301c' },
    line([9, 5, 9, 17], 2, PALETTE.dark),
  ],
  '*': [floor(), mine(PALETTE.ink)],
  X: [floor(PALETTE.red), mine(PALETTE.dark)],
  0: [floor()],
  ...Object.fromEntries(
    COUNT_COLORS.map((color, i) => [
      i + 1,
      [floor(), text(MIDDLE, MIDDLE, i + 1, 14, color, 'center')],
    ]),
  ),
};

/** Hexagons are drawn as bricks, which have the same six neighbours. */
export function drawMinesweeper({ rows, mines, revealed, status, variant }: View): Picture {
  const stagger = variant?.neighbours === 'hex' ? MIDDLE : 0;
  const shapes = cellsOf(rows, (mark) => LOOKS[mark], stagger);
  const size = { width: rows[0]!.length * CELL + stagger, height: rows.length * CELL };
  return framed({ ...size, shapes }, { revealed, mines }, status);
}
