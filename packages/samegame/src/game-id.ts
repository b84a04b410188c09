// A game ID of Simon Tatham's Same Game: `WIDTHxHEIGHTcCOLOURSsSCORING:` and a number for each cell.
import { GameError, type ErrorCode } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { COLORS, MAX_SIDE, toRows } from './board';

/** The parameters, and then `:` before cells or `#` before a seed. A link may escape either. */
const HEADER = /(?<![a-z\d])(\d+)x(\d+)[\s\dcsr]{0,40}(?:(:|%3A)\s*(?=\d|$)|#|%23)/i;

/**
 * The rows of the ID in `lines`, if there is one. It may be wrapped, in a link or among words. Its
 * scoring rule is not kept.
 */
export function readGameId(lines: readonly Line[]): Line[] | undefined {
  const text = lines.map((line) => line.text).join('\n');
  const found = HEADER.exec(text);
  if (!found) return undefined;
  const { number } = lines[text.slice(0, found.index).split('\n').length - 1]!;
  const refuse = (message: string, code: ErrorCode = 'invalid-file') =>
    new GameError(code, message, number);

  const [header, columns, rows, colon] = found;
  if (!colon) {
    throw refuse(
      'A game ID lists its cells, as in "2x1c3s2:1,1". A random seed (#) is not enough.',
    );
  }
  const width = Number(columns);
  const height = Number(rows);
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw refuse(
      `The board is ${height} × ${width}; a side may be ${MAX_SIDE} at most.`,
      'too-large',
    );
  }
  const count = width * height;
  const cells = text.slice(found.index + header.length).split(/,|%2C/i, count + 1);
  const hasMore = count === 0 || /^\s*\d/.test(cells[count] ?? '');
  if (cells.length < count || hasMore) {
    const size = hasMore ? 'more' : cells.length;
    throw refuse(`A game ID of ${width}x${height} needs ${count} cells, but this has ${size}.`);
  }
  // Words may follow the last cell.
  cells[count - 1] = /^\s*\w*/.exec(cells[count - 1]!)![0];
  const letterOf = (cell: string) => {
    if (!/^\s*\d\s*$/.test(cell)) throw refuse(`A cell must be 0 to 9, not ${show(cell.trim())}.`);
    return COLORS[Number(cell) - 1] ?? '.';
  };
  return toRows(cells.slice(0, count).map(letterOf), width).map((row) => ({ text: row, number }));
}
