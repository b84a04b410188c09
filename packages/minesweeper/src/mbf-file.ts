// The Minesweeper Board Format: a byte for the width, one for the height, two for the number of
// mines (big-endian), then a byte for the column and one for the row of each mine.
import { GameError } from '@recreo/core';
import { toBytes } from '@recreo/core/authoring';
import { checkLayout, countMarks, findMarks, GAP, MINE, placeMines, widthOf } from './board';
import { identify, isText, MBF, MBF_HEADER_BYTES, wrongFormat } from './other-formats';
import type { Layout } from './types';

/** The most rows, and the most columns, that an MBF file holds. */
export const MAX_MBF_SIDE = 255;

/** A layout as the bytes of an MBF file, with its mines in reading order. It holds no gap or variant. */
export function formatMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const rows = checkLayout(layout).length;
  const columns = widthOf(layout);
  if (Math.max(rows, columns) > MAX_MBF_SIDE) {
    const message = `The layout is ${rows} × ${columns}; MBF holds ${MAX_MBF_SIDE} a side at most.`;
    throw new GameError('too-large', message);
  }
  if (countMarks(layout, GAP) > 0) {
    throw new GameError('unsupported', 'An MBF file cannot hold a board with gaps.');
  }
  const mines = findMarks(layout, MINE);
  const header = [columns, rows, mines.length >> 8, mines.length & 0xff];
  return Uint8Array.from([...header, ...mines.flatMap(({ row, column }) => [column, row])]);
}

/** Reads an MBF file. Its mines may come in any order. */
export function parseMbf(input: Uint8Array | ArrayBuffer): Layout {
  const bytes = toBytes(input);
  try {
    return readLayout(bytes);
  } catch (error) {
    const format = identify(bytes) ?? (isText(bytes) ? 'text' : MBF);
    throw format === MBF ? error : wrongFormat(format, MBF);
  }
}

function readLayout(bytes: Uint8Array): Layout {
  const { length } = bytes;
  if (length < MBF_HEADER_BYTES) {
    throw invalid(`is cut short: it has ${length} bytes, and its header takes ${MBF_HEADER_BYTES}`);
  }
  const [columns = 0, rows = 0, high = 0, low = 0] = bytes;
  const mines = high * 256 + low;
  if (rows * columns === 0 || mines > rows * columns) {
    throw invalid(`claims ${mines} mines on ${rows} × ${columns}, which is no board`);
  }
  const expected = MBF_HEADER_BYTES + 2 * mines;
  if (length !== expected) {
    const fault = length < expected ? 'is cut short' : 'is too long';
    throw invalid(`${fault}: it has ${length} bytes, and ${mines} mines take ${expected}`);
  }

  let at = MBF_HEADER_BYTES;
  const nextMine = () => ({ column: bytes[at++]!, row: bytes[at++]! });
  return placeMines({ rows, columns, mines }, nextMine, invalid);
}

const invalid = (fault: string) => new GameError('invalid-file', `The MBF file ${fault}.`);
