import { MAX_NESTING } from './copy';
import { GameError, type ErrorCode } from './errors';
import { decodeText, MAX_TEXT_LENGTH, type TextInput } from './text';

/** Whether `value` is an object that is not a list. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A real file spends more characters than this on each value, with its key and its comma. */
const CHARACTERS_PER_VALUE = 6;

const MAX_KEYS = 65_536;

/** A larger file was written by a program, and its fault is given in the platform's words alone. */
const MAX_TYPED_LENGTH = 1_048_576;

/**
 * Reads a JSON file in any common encoding. A syntax error is thrown with `code` and its line.
 * It is `too-large` past 256 levels, 65,536 different keys, or a value for each 6 of `maxLength`.
 */
export function parseJson(
  input: TextInput,
  code: ErrorCode = 'invalid-file',
  maxLength = MAX_TEXT_LENGTH,
): unknown {
  const text = decodeText(input, maxLength);
  checkLimits(text, Math.floor(maxLength / CHARACTERS_PER_VALUE));
  try {
    return JSON.parse(text);
  } catch (error) {
    const line = text.length <= MAX_TYPED_LENGTH ? lineAtFault(text) : undefined;
    const cause = usualMistake(text, line) ?? (error as Error).message.replace(/\s+/g, ' ');
    throw new GameError(code, `This is not valid JSON: ${cause}.`, line);
  }
}

/** What people add to a file, for which the platform has only "unexpected token". */
function usualMistake(text: string, line = 1): string | undefined {
  const faulty = text.split('\n', line).at(-1)!;
  if (/^\s*(\/\/|\/\*|#)/.test(faulty)) return 'it allows no comments';
  const hasTitle = text.includes('{') && !/^\s*[{[]/.test(text);
  return hasTitle ? 'nothing may come before its first {' : undefined;
}

/** `JSON.parse` takes tens of bytes for each value and more for a new key, so count them first. */
function checkLimits(text: string, maxValues: number): void {
  const keys = new Set<string>();
  let depth = 0;
  let values = 0;
  let lastString = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      lastString = at++;
      while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
    } else if (character === '[' || character === '{') {
      if (++depth > MAX_NESTING) throw pastLimit(MAX_NESTING, 'levels of nesting');
      values++;
    } else if (character === ']' || character === '}') {
      depth--;
    } else if (character === ',') {
      if (++values > maxValues) throw pastLimit(maxValues, 'values');
    } else if (character === ':') {
      if (keys.add(text.slice(lastString, at)).size > MAX_KEYS) throw pastLimit(MAX_KEYS, 'keys');
      lastString = at;
    }
  }
}

const pastLimit = (limit: number, what: string) =>
  new GameError('too-large', `The JSON is past the limit of ${limit} ${what}.`);

/**
 * Not every error of `JSON.parse` says where it is, so this bisects: lines that hold the fault
 * fail in the same words whatever comes well after them.
 */
function lineAtFault(text: string): number {
  const lines = text.trimEnd().split('\n');
  let low = 1;
  let high = lines.length;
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
 *
 * @hidden Internal to Recreo's packages.
 */
export function findDifference(left: unknown, right: unknown): string | undefined {
  const pending: [unknown, unknown, string][] = [[left, right, '']];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [a, b, path] = next;
    if (a === b) continue;
    if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return path;
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
      const x = own(a, key);
      const y = own(b, key);
      if (x !== y) pending.push([x, y, path ? `${path}.${key}` : key]);
    }
  }
  return undefined;
}

type Container = Readonly<Record<string, unknown>>;

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

const own = (from: Container, key: string) => (Object.hasOwn(from, key) ? from[key] : undefined);
