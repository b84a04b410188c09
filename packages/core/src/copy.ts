// The two ways to keep a value from whoever else holds it: copy it, or freeze it.

/** Class instances are left alone, since they may cache behind a pure surface. */
function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || !prototype || !Object.getPrototypeOf(prototype);
}

/** How deep JSON may nest. No game's data comes near it, and the stack holds it easily. */
export const MAX_NESTING = 256;

/** A copy of `value` that shares no list or plain object with it, down to `MAX_NESTING`. */
export function copyJson<T>(value: T): T {
  return copy(value, MAX_NESTING) as T;
}

function copy(value: unknown, depth: number): unknown {
  if (depth === 0 || !isPlain(value)) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, depth - 1));
  const fields = { ...value };
  for (const key in fields) {
    if (typeof fields[key] === 'object') fields[key] = copy(fields[key], depth - 1);
  }
  return fields;
}

/** A value with its fields no longer `readonly`: a copy that nobody else has seen yet. */
export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** Freezes the lists and plain objects in `value`, and returns it. What is frozen is skipped. */
export function deepFreeze<T>(value: T): T {
  const pending: unknown[] = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (!isPlain(next) || Object.isFrozen(next)) continue;
    for (const child of Object.values(Object.freeze(next))) pending.push(child);
  }
  return value;
}
