// What the pictures of the built-in games share.
import { PALETTE } from '../../picture/palette';
import type { Picture, Shape } from '../../picture/shapes';

/** The side of a cell. */
export const CELL = 24;
export const MARGIN = 16;

export const rect = (
  x: number,
  y: number,
  width: number,
  height: number,
  color: string,
  radius = 0,
): Shape => ({
  type: 'rect',
  x,
  y,
  width,
  height,
  radius,
  color,
});

export const circle = (x: number, y: number, radius: number, color: string): Shape => ({
  type: 'circle',
  x,
  y,
  radius,
  color,
});

export const line = (points: readonly number[], width: number, color: string): Shape => ({
  type: 'line',
  points,
  width,
  color,
});

export const text = (
  x: number,
  y: number,
  written: string | number,
  size: number,
  color: string,
  align: 'left' | 'center' | 'right' = 'left',
): Shape => ({ type: 'text', x, y, text: String(written), size, align, color });

export const group = (x: number, y: number, shapes: readonly Shape[]): Shape => ({
  type: 'group',
  x,
  y,
  shapes,
});

/** A glazed tile, with a darker lip along its bottom. */
export const tile = (color: string, width = CELL, height = CELL): Shape[] => [
  rect(1, 1, width - 2, height - 2, darken(color), 4),
  rect(1, 1, width - 2, height - 4.5, color, 4),
];

function darken(color: string): string {
  const dim = (digits: string) =>
    Math.round(parseInt(digits, 16) * 0.7)
      .toString(16)
      .padStart(2, '0');
  return color.replace(/\w\w/g, dim);
}

/** A number under its name, 30 high. */
export const figure = (x: number, y: number, name: string, value: number, size = 14): Shape[] => [
  text(x, y + 4, name, 8, PALETTE.soft),
  text(x, y + 22, value, size, PALETTE.ink),
];

export const STATUS_COLORS: Readonly<Record<string, string>> = {
  won: PALETTE.green,
  lost: PALETTE.red,
  ended: PALETTE.yellow,
};

const HEADER = 42;
const FIGURE_WIDTH = 88;
const STATUS_WIDTH = 40;

/** A board in its well, under some figures and the status of a game that is over. */
export function framed(
  board: Picture,
  figures: Readonly<Record<string, number>>,
  status: string,
): Picture {
  const named = Object.entries(figures);
  const width = Math.max(board.width, named.length * FIGURE_WIDTH + STATUS_WIDTH);
  const color = STATUS_COLORS[status];
  const left = MARGIN + Math.floor((width - board.width) / 2);
  return {
    width: width + 2 * MARGIN,
    height: HEADER + board.height + 2 * MARGIN,
    shapes: [
      ...named.flatMap(([name, value], i) =>
        figure(MARGIN + i * FIGURE_WIDTH, MARGIN - 2, name, value),
      ),
      ...(color ? [text(MARGIN + width, MARGIN + 20, status, 14, color, 'right')] : []),
      group(left, MARGIN + HEADER, [well(board.width, board.height), ...board.shapes]),
    ],
  };
}

export const well = (width: number, height: number): Shape =>
  group(0, 0, [
    rect(-4, -4, width + 8, height + 8, PALETTE.line, 8),
    rect(-3, -3, width + 6, height + 6, PALETTE.well, 7),
  ]);

/** The shapes that `lookOf` gives for each character of some rows. Odd rows move right by `stagger`. */
export function cellsOf(
  rows: readonly string[],
  lookOf: (mark: string) => readonly Shape[] | undefined,
  stagger = 0,
): Shape[] {
  const shapes: Shape[] = [];
  rows.forEach((marks, row) => {
    for (let column = 0; column < marks.length; column++) {
      const look = lookOf(marks[column]!);
      if (look) shapes.push(group(column * CELL + (row % 2) * stagger, row * CELL, look));
    }
  });
  return shapes;
}
