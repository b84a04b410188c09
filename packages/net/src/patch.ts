// The difference between two JSON values. A move changes little of a view, so only that is sent.

/**
 * `[index, patch, index, patch…]` changes a list's items, or an object's fields by their order.
 * `[value]` replaces with a list or an object, and anything else replaces with itself.
 */
export type Patch = null | boolean | number | string | readonly unknown[];

type Container = Record<string, unknown>;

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
