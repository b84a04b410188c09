// The difference between two JSON values. A move changes little of a view, so only that is sent.

/**
 * An object patches the fields or the items that it names, and `[]` removes. Anything else
 * replaces, and an object or a list that does so is written as `[value]`.
 */
export type Patch =
  null | boolean | number | string | readonly [unknown?] | { readonly [key: string]: Patch };

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

/** Several times as fast as `JSON.stringify`, for the usual key. */
const quote = (key: string) => (/\W/.test(key) ? JSON.stringify(key) : `"${key}"`);

/**
 * The patch from `before` to `after`, or `''` if they are equal. It is written straight as JSON,
 * since this is most of what a server does.
 */
export function formatPatch(before: unknown, after: unknown): string {
  if (before === after) return '';
  if (after === undefined) return '[]';
  if (typeof after === 'number' && Number.isFinite(after)) return String(after);
  if (!isContainer(after)) return JSON.stringify(after);
  let fields = '';
  if (Array.isArray(after) && Array.isArray(before) && before.length === after.length) {
    for (let i = 0; i < after.length; i++) {
      const change = before[i] !== after[i] && formatPatch(before[i] ?? null, after[i] ?? null);
      if (change) fields += `${fields && ','}"${i}":${change}`;
    }
  } else if (isContainer(before) && !Array.isArray(before) && !Array.isArray(after)) {
    for (const key in after) {
      const change = before[key] !== after[key] && formatPatch(before[key], after[key]);
      if (change) fields += `${fields && ','}${quote(key)}:${change}`;
    }
    for (const key in before) {
      if (!Object.hasOwn(after, key)) fields += `${fields && ','}${quote(key)}:[]`;
    }
  } else return JSON.stringify([after]);
  return fields && `{${fields}}`;
}

/** The value that a patch leads to. It shares all that did not change with `before`. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (!isContainer(patch)) return patch;
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? before.slice() : { ...(before as object) }) as Container;
  for (const key in patch) {
    after[key] = applyPatch(after[key], (patch as Record<string, Patch>)[key]!);
    if (after[key] === undefined) Reflect.deleteProperty(after, key);
  }
  return after;
}
