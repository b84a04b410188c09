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
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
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

/** The bytes of a typed array or a buffer, from any realm, without copying. */
export function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if (Object.prototype.toString.call(input) === '[object ArrayBuffer]') {
    return new Uint8Array(input as ArrayBuffer);
  }
  throw new GameError('invalid-argument', `Expected a file's contents, not ${show(input)}.`);
}

// `TextDecoder` is not part of the language, and bare engines such as `jsc` lack it.
function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return utf16(bytes, 0);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return utf16(bytes, 1);

  const latin1 = fromCodes(bytes);
  try {
    // `decodeURIComponent` is the language's own strict UTF-8 decoder.
    return latin1.replace(/[\x80-\xff]+/g, (run) => decodeURIComponent(percentEncode(run)));
  } catch {
    return latin1.replace(/^\xef\xbb\xbf/, '');
  }
}

const percentEncode = (run: string) =>
  run.replace(/[^]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);

function utf16(bytes: Uint8Array, lowByte: 0 | 1): string {
  if (bytes.length % 2 === 1) {
    throw new GameError('invalid-file', 'The file is binary, or UTF-16 text that was cut short.');
  }
  const units = new Uint16Array(bytes.length / 2);
  for (let i = 0; i < units.length; i++) {
    units[i] = bytes[2 * i + lowByte]! | (bytes[2 * i + 1 - lowByte]! << 8);
  }
  return fromCodes(units);
}

/** In slices, since a call takes only so many arguments. */
function fromCodes(codes: Uint8Array | Uint16Array): string {
  let text = '';
  for (let i = 0; i < codes.length; i += 8192) {
    text += Reflect.apply(String.fromCharCode, null, codes.subarray(i, i + 8192)) as string;
  }
  return text;
}
