import fc from 'fast-check';
import { expect, it } from 'vitest';
import { thrown } from './counter.fixture';
import { findDifference, parseJson } from './json';

it.each([
  ['{\n"a": 1,\n}', 3, 'unexpected "}"'],
  ['[\n1\n2]', 3, 'unexpected "2"'],
  ['{"a":\n[1, {}, [], "x\\n", true\n\n', 2, 'ends too soon'],
  ['{"a"\n1}', 2, 'unexpected "1"'],
  ['["\\x"]', 1, 'unexpected "\\\\"'],
  ['{"a": {"b": [null]}}\n\nx', 3, 'unexpected "x"'],
  ['', 1, 'ends too soon'],
])('names the line at which %j stops being JSON', (text, line, cause) => {
  const error = thrown(() => parseJson(text));
  expect(error).toMatchObject({ code: 'invalid-file', line });
  expect(error.message).toContain(cause);
});

it('finds a stray character after any document', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = JSON.stringify(value, null, 1);
      expect(thrown(() => parseJson(`${text}\n?`)).line).toBe(text.split('\n').length + 1);
    }),
  );
});

it('needs no recursion for deep nesting', () => {
  expect(thrown(() => parseJson('['.repeat(100_000))).message).toContain('ends too soon');
});

it.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1 }, undefined],
  [{ a: undefined }, {}, undefined],
  [{ a: { b: [1, 2] } }, { a: { b: [1, 3] } }, 'a.b.1'],
  [{}, { toString: 1 }, 'toString'],
  [[], {}, ''],
  [null, {}, ''],
])('finds where %j and %j differ', (left, right, path) => {
  expect(findDifference(left, right)).toBe(path);
});
