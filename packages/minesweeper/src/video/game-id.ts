// A game ID of Simon Tatham's Mines: `WIDTHxHEIGHT:COLUMN,ROW,` for the first click, then a bit for
// each cell in hexadecimal, after `m` if they are obscured and `u` if they are not.
import { sha1 } from '@noble/hashes/legacy';
import { hexToBytes } from '@noble/hashes/utils';
import { decodeText, GameError, type Position, type TextInput } from '@recreo/core';
import { checkSides, SAFE } from '../board';
import { headOf, identify, isText, POSITION, wrongFormat } from '../other-formats';
import type { Layout } from '../types';
import { drawBitmap } from './recording';

/** The options of the game that an ID describes. */
export interface GameId {
  readonly layout: Layout;
  /** The first click, if the ID has it. Mines deals boards that need no guess from there. */
  readonly start?: Position;
}

/** The size, any other parameters, and `:` before a board or `#` before a seed. A link may escape them. */
const HEADER = /(?<![a-z\d])(\d{1,9})x(\d{1,9})(?:n\d{1,9})?a?\s{0,9}(?:(:|%3A)|#|%23)\s*/i;
const DESCRIPTION = /^(?:(\d{1,9})\s*(?:,|%2C)\s*(\d{1,9})\s*(?:,|%2C)\s*)?([mu]?)/i;

/** Whether a text is a game ID of Mines, even one that cannot be opened. A position's title is not. */
export const isGameId = (input: TextInput): boolean =>
  isText(input) && HEADER.test(headOf(input)) && identify(input) !== POSITION;

/**
 * Reads a game ID of Simon Tatham's Mines, as options for `initialize`. It may be wrapped, in a link
 * or among words.
 *
 * @throws `unsupported` for a random seed or an ID from before the first click: neither has the mines.
 */
export function parseGameId(input: TextInput): GameId {
  const text = isText(input) ? decodeText(input) : '';
  const found = HEADER.exec(text);
  if (!found) throw notAnId(input);
  const [header, width, height, colon] = found;
  const description = text.slice(found.index + header.length);
  if (!colon || /^r\d/i.test(description)) {
    const message =
      'This has only a random seed. In Mines, make the first click and then copy the game ID.';
    throw new GameError('unsupported', message);
  }
  const rows = Number(height);
  const columns = Number(width);
  checkSides(rows, columns);
  if (rows * columns === 0) throw invalid(`has a board of ${rows} × ${columns}, with no cell`);

  const [prefix, column, row, masking] = DESCRIPTION.exec(description)!;
  const bitmap = readBitmap(description.slice(prefix.length), rows * columns);
  if (masking!.toLowerCase() === 'm') unmask(bitmap, rows * columns);
  const layout = drawBitmap(bitmap, rows, columns);
  if (row === undefined) return { layout };
  const start = { row: Number(row), column: Number(column) };
  if (layout[start.row]?.[start.column] === SAFE) return { layout, start };
  throw invalid(
    `starts at row ${start.row + 1}, column ${start.column + 1}, which is no safe cell`,
  );
}

/** Spaces and line ends may come between the digits, and words after them. */
function readBitmap(text: string, cells: number): Uint8Array {
  const length = Math.ceil(cells / 4);
  let digits = '';
  for (const [word] of text.matchAll(/\w+/g)) {
    if (digits.length >= length || !/^[\da-f]+$/i.test(word)) break;
    digits += word;
  }
  if (digits.length === length) return hexToBytes(length % 2 === 0 ? digits : `${digits}0`);
  const fault = digits.length < length ? 'is cut short or mistyped' : 'is too long';
  throw invalid(
    `${fault}: it has ${digits.length} hexadecimal digits, and its board takes ${length}`,
  );
}

/** Each half of the bytes was masked with a hash of the other, the second half last. */
function unmask(bitmap: Uint8Array, cells: number): void {
  const first = bitmap.subarray(0, bitmap.length >> 1);
  const second = bitmap.subarray(first.length);
  applyMask(second, first);
  // The bits past the last cell were zero when they were hashed.
  second[second.length - 1]! &= 0xff << (8 * bitmap.length - cells);
  applyMask(first, second);
}

/** The mask is the SHA-1 of `seed` with "0" after it, then with "1", and so on. */
function applyMask(target: Uint8Array, seed: Uint8Array): void {
  const seeded = sha1.create().update(seed);
  for (let at = 0, block = 0; at < target.length; block++) {
    const mask = seeded.clone().update(String(block)).digest();
    for (const byte of mask.subarray(0, target.length - at)) target[at++]! ^= byte;
  }
}

function notAnId(input: TextInput): GameError {
  const other = identify(input);
  if (other) return wrongFormat(other, 'a game ID');
  const message = 'Expected a game ID of Simon Tatham\'s Mines, such as "4x4:3,3,u8000".';
  return new GameError('invalid-file', message);
}

const invalid = (fault: string) => new GameError('invalid-file', `The game ID ${fault}.`);
