// The patch between two JSON values. A server does little else so often, so it is written straight
// into bytes: joining so many short strings would make a quarter of all its garbage.

type Container = Record<string, unknown>;

const OPEN = '['.charCodeAt(0);
const COMMA = ','.charCodeAt(0);
const CLOSE = ']'.charCodeAt(0);
const LAST_ASCII = 127;

let bytes = Buffer.alloc(4096);
let length = 0;

/** The JSON of the `Patch` from `before` to `after`, or `''` if they are equal. */
export function formatPatch(before: unknown, after: unknown): string {
  length = 0;
  if (before !== after) writePatch(before, after);
  return bytes.toString('utf8', 0, Math.max(0, length - 1));
}

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

/** Writes a patch and a comma, and gives whether there was one. */
function writePatch(before: unknown, after: unknown): boolean {
  if (!isContainer(after)) {
    write(Number.isFinite(after) ? String(after) : JSON.stringify(after ?? null));
    return true;
  }
  const start = length;
  write('');
  // Each bracket takes the place of a comma.
  bytes[start] = OPEN;
  const isAlike =
    isContainer(before) &&
    (Array.isArray(after) ? writeItems(before, after) : writeFields(before, after));
  if (!isAlike) {
    length = start + 1;
    write(JSON.stringify(after));
  }
  if (length === start + 1) return false;
  bytes[length - 1] = CLOSE;
  write('');
  return true;
}

/** It gives up on lists of different lengths. */
function writeItems(before: unknown, after: readonly unknown[]): boolean {
  if (!Array.isArray(before) || before.length !== after.length) return false;
  for (let i = 0; i < after.length; i++) {
    if (before[i] !== after[i]) writeChange(i, before[i], after[i]);
  }
  return true;
}

/** It gives up unless both have the same fields in the same order, as JSON would write them. */
function writeFields(before: Container, after: Container): boolean {
  const keys = Object.keys(before);
  let seen = 0;
  let index = 0;
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (key !== keys[seen++] || (old === undefined) !== (value === undefined)) return false;
    if (old !== value) writeChange(index, old, value);
    if (value !== undefined) index++;
  }
  return seen === keys.length && !Array.isArray(before);
}

function writeChange(index: number, before: unknown, after: unknown): void {
  const start = length;
  write(String(index));
  if (!writePatch(before, after)) length = start;
}

/** Writes text and a comma. */
function write(text: string): void {
  const most = length + 3 * text.length + 1;
  if (most > bytes.length) bytes = Buffer.concat([bytes], 2 * most);
  let end = length;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > LAST_ASCII) {
      end = length + bytes.write(text, length);
      break;
    }
    bytes[end++] = code;
  }
  bytes[end] = COMMA;
  length = end + 1;
}
