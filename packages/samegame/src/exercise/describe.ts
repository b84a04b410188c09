import { isRecord, show } from '@recreo/core/authoring';

const MAX_ITEMS = 20;
const MAX_DEPTH = 3;

/** A value as JavaScript would have it typed. It is safe for any answer, and cuts a long one short. */
export function describe(value: unknown, depth = 0): string {
  if (depth === MAX_DEPTH) return show(value);
  const list = <Item>(items: readonly Item[], text: (item: Item) => string) =>
    [...items.slice(0, MAX_ITEMS).map(text), ...(items.length > MAX_ITEMS ? ['…'] : [])].join(', ');
  if (Array.isArray(value)) return `[${list(value, (item) => describe(item, depth + 1))}]`;
  if (!isRecord(value)) return show(value);
  if (typeof value.then === 'function') return 'a promise';
  return `{ ${list(Object.keys(value), (key) => `${key}: ${describe(value[key], depth + 1)}`)} }`;
}
