import { GameError, show } from './errors';

/** What every reader takes: a file's text, or its bytes in any common encoding. */
export type TextInput = string | Uint8Array | ArrayBuffer;

/** A line of a file, without its line end or trailing spaces. */
export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** The longest text that a reader takes unless it documents another limit: 64 MiB. */
export const MAX_TEXT_LENGTH = 67_108_864;

/**
 * A file as people save it, turned into a string with `\n` line ends and no byte-order mark. Bytes
 * are read as UTF-16 if they look it, else as UTF-8 if they are valid, else as Latin-1.
 */
export function decodeText(input: TextInput, maxLength = MAX_TEXT_LENGTH): string {
  const source = typeof input === 'string' ? input : toBytes(input);
  if (source.length > maxLength) {
    throw new GameError(
      'too-large',
      `The file has ${source.length} bytes; the limit is ${maxLength}.`,
    );
  }
  const text = typeof source === 'string' ? source : decodeBytes(source);
  return withUnixLineEnds(text.replace(/^\uFEFF+/, ''));
}

/** In slices, since one `replace` holds tens of bytes for every match until it is done. */
function withUnixLineEnds(text: string): string {
  if (!text.includes('\r')) return text;
  const slices = text.match(/[^]{1,65536}\n?/g)!;
  return slices.map((slice) => slice.split(/\r\n?/).join('\n')).join('');
}

/** A file's lines, one at a time, without trailing spaces or the blank lines around the content. */
export function* readLines(input: TextInput, maxLength?: number): Generator<Line, void> {
  const text = decodeText(input, maxLength).trimEnd();
  let started = false;
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end).trimEnd();
    started ||= line !== '';
    if (started) yield { text: line, number };
    start = end + 1;
  }
}

/**
 * The bytes of a typed array or a buffer, from any realm, without copying.
 *
 * @hidden Internal to Recreo's packages.
 */
export function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if (Object.prototype.toString.call(input) === '[object ArrayBuffer]') {
    return new Uint8Array(input as ArrayBuffer);
  }
  throw new GameError('invalid-argument', `Expected a file's contents, not ${show(input)}.`);
}

// The language's own `lib` has no type for it, and the DOM's would let the DOM into the engines.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second);
  if (littleEndian || bigEndian) {
    if (bytes.length % 2 === 1) {
      throw new GameError('invalid-file', 'The file is binary, or UTF-16 text that was cut short.');
    }
    return new TextDecoder(littleEndian ? 'utf-16le' : 'utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes).replace(/^\xef\xbb\xbf/, '');
  }
}
