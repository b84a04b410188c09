import fc from 'fast-check';
import { expect, it } from 'vitest';
import { copyJson, deepFreeze } from './copy';

const containers = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(containers)] : [];

it('copies any JSON whole, and freezing the copy leaves the original free', () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      const original = JSON.parse(text);
      const copy = deepFreeze(copyJson(original));
      expect(JSON.stringify(copy)).toBe(JSON.stringify(original));
      expect(containers(copy).every(Object.isFrozen)).toBe(true);
      expect(containers(original).some(Object.isFrozen)).toBe(false);
    }),
  );
});

it('leaves instances alone, and survives nesting deeper than the stack', () => {
  const cache = new Map();
  expect(deepFreeze(copyJson({ cache })).cache).toBe(cache);
  expect(Object.isFrozen(cache)).toBe(false);
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(copyJson(deep)).not.toBe(deep);
});
