// The difference between two JSON values. A move changes little of a view, so only that is sent.

/**
 * `[index, patch, index, patch…]` changes a list's items, or an object's fields by their order.
 * `[value]` replaces with a list or an object, and anything else replaces with itself.
 */
export type Patch = null | boolean | number | string | readonly unknown[];

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

/**
 * The patch from `before` to `after`, or `''` if they are equal. It is written straight as JSON,
 * since a server does little else so often.
 */
export function formatPatch(before: unknown, after: unknown): string {
  if (before === after) return '';
  if (typeof after === 'number' && Number.isFinite(after)) return String(after);
  if (!isContainer(after)) return JSON.stringify(after ?? null);
  if (!isContainer(before)) return JSON.stringify([after]);
  const changes = Array.isArray(after) ? formatItems(before, after) : formatFields(before, after);
  return changes === undefined ? JSON.stringify([after]) : changes && `[${changes}]`;
}

/** It gives nothing for lists of different lengths. */
function formatItems(before: unknown, after: readonly unknown[]): string | undefined {
  if (!Array.isArray(before) || before.length !== after.length) return undefined;
  let changes = '';
  for (let i = 0; i < after.length; i++) {
    const change = before[i] !== after[i] && formatPatch(before[i], after[i]);
    if (change) changes += `${changes && ','}${i},${change}`;
  }
  return changes;
}

/** It gives nothing unless both have the same fields in the same order, as JSON would write them. */
function formatFields(before: Container, after: Container): string | undefined {
  const keys = Object.keys(before);
  let changes = '';
  let seen = 0;
  let index = 0;
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (key !== keys[seen++] || (old === undefined) !== (value === undefined)) return undefined;
    const change = old !== value && formatPatch(old, value);
    if (change) changes += `${changes && ','}${index},${change}`;
    if (value !== undefined) index++;
  }
  return seen === keys.length && !Array.isArray(before) ? changes : undefined;
}

/** The value that a patch leads to. It shares all that did not change with `before`. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (!Array.isArray(patch)) return patch;
  if (patch.length === 1) return patch[0];
  const keys = Array.isArray(before) ? undefined : Object.keys(before as object);
  const after = (keys ? { ...(before as object) } : (before as unknown[]).slice()) as Container;
  for (let i = 0; i < patch.length; i += 2) {
    const index = patch[i] as number;
    const key = keys ? keys[index]! : index;
    after[key] = applyPatch(after[key], patch[i + 1] as Patch);
  }
  return after;
}
