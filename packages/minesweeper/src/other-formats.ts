// Tells Minesweeper's files apart, so that a reader can refuse a neighbouring format by its name.
// MBF has no signature, and its first bytes can be anything: ask only once a reader has failed.
import { decodeText, GameError, type TextInput } from '@recreo/core';
import { toBytes } from '@recreo/core/authoring';

/** Every format shows what it is within this many bytes. */
const HEAD_LENGTH = 8192;

export const MBF_HEADER_BYTES = 4;
export const POSITION = 'a .mine position';
export const MBF = 'an MBF layout';
const MVF = 'an MVF replay (Minesweeper Clone)';

/** The first line of a `.mine` file: the width, the height and the mines. */
export const SIZE_LINE = /^\s*(\d+)\s*[x×]\s*(\d+)\s*[x×/]\s*(\d+)[\s,;]*$/i;

const TEXT_FORMATS: readonly (readonly [name: string, signature: RegExp])[] = [
  [POSITION, /* @__PURE__ */ new RegExp(SIZE_LINE, 'im')],
  ['a RAWVF replay', /^[ \t]*(RawVF_Version|Board|Events):/im],
  ["a saved game of Simon Tatham's puzzles", /^SAVEFILE:/],
  ["a game ID of Simon Tatham's Mines", /\b\d+x\d+(n\d+)?a?(:|#|%3A|%23)\w/i],
  ['JSON, such as a Recreo replay or save', /^\s*\{\s*"/],
  ['a layout drawn as text', /^\s*[*.-]+\s*\n\s*[*.-]+\s*$/m],
];

/** The name of the format that `input` is in, if it is one of Minesweeper's. */
export function identify(input: TextInput): string | undefined {
  const binary = typeof input === 'string' ? undefined : identifyBinary(toBytes(input));
  if (binary) return binary;
  const head = headOf(input);
  return TEXT_FORMATS.find(([, signature]) => signature.test(head))?.[0];
}

/** Whether a file starts with no control character, which any MBF of a usual size has. */
// eslint-disable-next-line no-control-regex -- those are what it looks for
export const isText = (input: TextInput): boolean => /^[^\0-\b\x0e-\x1f]+$/.test(headOf(input));

export const wrongFormat = (found: string, expected: string): GameError =>
  new GameError('invalid-file', `This is ${found}, not ${expected}.`);

export function headOf(input: TextInput): string {
  if (typeof input === 'string') return decodeText(input.slice(0, HEAD_LENGTH));
  const bytes = toBytes(input);
  // Half a character of UTF-16 would be an error.
  const length = Math.min(bytes.length - (bytes.length % 2), HEAD_LENGTH);
  return decodeText(bytes.subarray(0, length));
}

function identifyBinary(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_LENGTH));
  if (head.startsWith('*rmv')) return 'an RMV replay (Viennasweeper)';
  if (head.startsWith('\x11Minesweeper')) return MVF;
  const excess = bytesAfterMbf(bytes);
  if (excess === 0) return MBF;
  if (isAvf(head)) return 'an AVF replay (Minesweeper Arbiter)';
  if ((excess ?? 0) >= EARLY_MVF_LEAST_EXCESS && !isText(bytes)) return MVF;
  return isEvf(bytes) ? 'an EVF replay (Metasweeper)' : undefined;
}

/** Until version 0.97 an MVF began as an MBF does. Settings, a click and a time came after it. */
const EARLY_MVF_LEAST_EXCESS = 23;

/** How many bytes follow the layout that a file starts with, if it starts with one. */
export function bytesAfterMbf(bytes: Uint8Array): number | undefined {
  const [columns = 0, rows = 0, high = 0, low = 0] = bytes;
  const end = MBF_HEADER_BYTES + 2 * (high * 256 + low);
  if (rows * columns === 0 || end > bytes.length) return undefined;
  const mines = bytes.subarray(MBF_HEADER_BYTES, end);
  const onBoard = mines.every((place, i) => place < (i % 2 === 0 ? columns : rows));
  return onBoard ? bytes.length - end : undefined;
}

/** The sixth byte is the level, from 3 to 6. After the mines comes `[LEVEL|DATE|…]`. */
const isAvf = (head: string): boolean =>
  head.charCodeAt(5) >= 3 && head.charCodeAt(5) <= 6 && /\[\d\|/.test(head);

const EVF_LATEST_VERSION = 4;
const EVF_UNUSED_FLAGS = 0b111;

/** A version, a byte of flags, from version 3 one of settings, then the height, width and mines. */
function isEvf(bytes: Uint8Array): boolean {
  const [version = Infinity, flags = 0] = bytes;
  const [rows = 0, columns = 0, high = 0, low = 0] = bytes.subarray(version < 3 ? 2 : 3);
  const mines = high * 256 + low;
  const plausible = mines > 0 && mines < rows * columns;
  return version <= EVF_LATEST_VERSION && (flags & EVF_UNUSED_FLAGS) === 0 && plausible;
}
