// A game ID of Simon Tatham's Same Game: `WIDTHxHEIGHTcCOLOURSsSCORING:` and a number for each cell.
import { GameError, type ErrorCode } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { COLORS, MAX_SIDE } from './board';

export const isGameId = (text: string): boolean => /^\s*\d+x\d+/i.test(text);

/** The rows of an ID, which may be wrapped over several lines. Its scoring rule is not kept. */
export function readGameId(lines: readonly Line[]): Line[] {
  const { number } = lines[0]!;
  const refuse = (message: string, code: ErrorCode = 'invalid-file') =>
    new GameError(code, message, number);

  const id = lines.map(({ text }) => text.replace(/\s+/g, '')).join('');
  const [header, columns, rows] = /^(\d+)x(\d+)(?:c\d+)?(?:s\d+)?r?:/i.exec(id) ?? [];
  if (!header) {
    throw refuse(
      'A game ID lists its cells, as in "2x1c3s2:1,1". A random seed (#) is not enough.',
    );
  }
  const [width, height] = [Number(columns), Number(rows)];
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw refuse(
      `The board is ${height} × ${width}; a side may be ${MAX_SIDE} at most.`,
      'too-large',
    );
  }
  const count = width * height;
  const cells = id.slice(header.length).split(',', count + 1);
  if (cells.length !== count) {
    const found = cells.length > count ? 'more' : cells.length;
    throw refuse(`A game ID of ${width}x${height} needs ${count} cells, but this has ${found}.`);
  }
  const letters = cells.map((cell) => {
    if (!/^\d$/.test(cell)) throw refuse(`A cell must be 0 to 9, not ${show(cell)}.`);
    return COLORS[Number(cell) - 1] ?? '.';
  });
  return Array.from({ length: height }, (_, row) => ({
    text: letters.slice(row * width, (row + 1) * width).join(''),
    number,
  }));
}
