import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch } from './patch';
import { formatPatch } from './server/format-patch';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

it.each([
  [{ a: 1, b: 2 }, { a: 1, b: 3 }, [1, 3]],
  [{ a: 1, b: 2 }, { a: 1 }, [{ a: 1 }]],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, [{ b: 2, a: 1 }]],
  [{ rows: ['..', '..'] }, { rows: ['..', '.#'] }, [0, [1, '.#']]],
  [[1], [1, 2], [[1, 2]]],
  [{ a: {} }, { a: null }, [0, null]],
  [{ a: undefined, b: 1 }, { a: undefined, b: 2 }, [0, 2]],
  [{ a: [1] }, { a: [1] }, undefined],
  [
    ['', ''],
    ['Zoë "🧱"', 'é'.repeat(5000)],
    [0, 'Zoë "🧱"', 1, 'é'.repeat(5000)],
  ],
])('writes the patch of case %#', (before, after, patch) => {
  expect(formatPatch(before, after)).toBe(JSON.stringify(patch) ?? '');
});

it('leads from any value to any other, through JSON', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a', false),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(
        fc.constantFrom('a', '0', 'length', 'toString'),
        fc.option(tie('value'), { nil: undefined }),
      ),
    ),
  }));
  const leads = (before, after) => {
    const patch = formatPatch(before, after);
    const patched = patch ? applyPatch(throughJson(before), JSON.parse(patch)) : before;
    expect(throughJson(patched)).toEqual(throughJson(after));
  };
  fc.assert(fc.property(value, value, leads), { numRuns: 2000 });
});

it('shares what did not change, and leaves the old value alone', () => {
  const before = Object.freeze({ rows: ['..'], ticks: 1 });
  const after = applyPatch(before, [1, 2]);
  expect([after.rows === before.rows, after.ticks]).toEqual([true, 2]);
});
