import { MAX_NESTING } from './copy';
import { GameError, type ErrorCode } from './errors';
import { decodeText, MAX_TEXT_LENGTH, type TextInput } from './text';

/** Whether `value` is an object that is not a list. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The shortest action is longer than this, so a real file has fewer objects than it allows. */
const CHARACTERS_PER_OBJECT = 12;

/** A larger file was written by a program, and its fault is given in the platform's words alone. */
const MAX_TYPED_LENGTH = 1_048_576;

/**
 * Reads a JSON file in any common encoding. A syntax error is thrown with `code` and its line.
 * Nesting deeper than 256, or more lists and objects than a twelfth of `maxLength`, is `too-large`.
 */
export function parseJson(
  input: TextInput,
  code: ErrorCode = 'invalid-file',
  maxLength = MAX_TEXT_LENGTH,
): unknown {
  const text = decodeText(input, maxLength);
  checkBrackets(text, Math.floor(maxLength / CHARACTERS_PER_OBJECT));
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    const line = text.length <= MAX_TYPED_LENGTH ? lineAtFault(text) : undefined;
    throw new GameError(code, `This is not valid JSON: ${cause}.`, line);
  }
}

/** `JSON.parse` takes tens of bytes for each opening bracket, so they are counted first. */
function checkBrackets(text: string, maxCount: number): void {
  for (let at = 0, depth = 0, count = 0, quoted = false; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > MAX_NESTING) {
        throw new GameError('too-large', `The JSON nests deeper than the limit of ${MAX_NESTING}.`);
      }
      if (++count > maxCount) {
        throw new GameError('too-large', `The JSON has more than ${maxCount} lists and objects.`);
      }
    }
  }
}

/**
 * Not every error of `JSON.parse` says where it is, so this bisects: lines that hold the fault
 * fail in the same words whatever comes well after them.
 */
function lineAtFault(text: string): number {
  const lines = text.trimEnd().split('\n');
  let [low, high] = [1, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const start = `${lines.slice(0, middle).join('\n')}\n`.padEnd(64) + ' '.repeat(16);
    if (syntaxError(`${start}?`) === syntaxError(`${start} !`)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function syntaxError(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return String(error);
  }
}

/**
 * The path to a place where two values differ, such as `board.3`, or `undefined` if they are
 * equal. Key order does not count, and a key set to `undefined` is as good as missing.
 */
export function findDifference(left: unknown, right: unknown): string | undefined {
  const pending: [unknown, unknown, string][] = [[left, right, '']];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [a, b, path] = next;
    if (a === b) continue;
    if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return path;
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
      const [x, y] = [own(a, key), own(b, key)];
      if (x !== y) pending.push([x, y, path ? `${path}.${key}` : key]);
    }
  }
  return undefined;
}

type Container = Readonly<Record<string, unknown>>;

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

const own = (from: Container, key: string) => (Object.hasOwn(from, key) ? from[key] : undefined);
