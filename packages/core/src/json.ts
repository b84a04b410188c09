import { GameError, type ErrorCode } from './errors';
import { decodeText, type TextInput } from './text';

/** Whether `value` is an object that is not a list. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a JSON file in any common encoding. A syntax error is thrown with `code` and its line. */
export function parseJson(input: TextInput, code: ErrorCode = 'invalid-file'): unknown {
  const text = decodeText(input);
  try {
    return JSON.parse(text);
  } catch {
    const at = faultOffset(text);
    const cause =
      at < text.length ? `unexpected ${JSON.stringify(text[at])}` : 'the file ends too soon';
    let line = 1;
    const end = Math.min(at, text.trimEnd().length);
    for (let i = 0; i < end; i++) if (text[i] === '\n') line++;
    throw new GameError(code, `This is not valid JSON: ${cause}.`, line);
  }
}

/** Where `text` stops being JSON. `JSON.parse` says so on some engines, and for some faults. */
function faultOffset(text: string): number {
  const closers: string[] = [];
  let at = 0;
  const eat = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    const found = pattern.test(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const token = (pattern: RegExp) => eat(/[ \t\n]*/y) && eat(pattern);
  const restOfString = () => {
    while (eat(/[ !#-[\]-\uffff]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y));
    return eat(/"/y);
  };

  for (;;) {
    if (closers.at(-1) === '}' && !(token(/"/y) && restOfString() && token(/:/y))) return at;
    if (token(/[[{]/y)) {
      const closer = text[at - 1] === '[' ? ']' : '}';
      if (!token(closer === ']' ? /\]/y : /\}/y)) {
        closers.push(closer);
        continue;
      }
    } else if (!(token(/"/y) ? restOfString() : token(SCALAR))) {
      return at;
    }
    while (closers.length > 0 && token(closers.at(-1) === ']' ? /\]/y : /\}/y)) closers.pop();
    if (closers.length === 0) token(/(?:)/y);
    if (closers.length === 0 || !token(/,/y)) return at;
  }
}

const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;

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
