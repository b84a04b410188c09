import fc from 'fast-check';
import { expect, it } from 'vitest';
import { thrown } from './counter.fixture';
import { findDifference, parseJson } from './json';

it.each([
  ['{\n"a": 1,\n}', 3],
  ['[\n1,\n]\n\n', 3],
  ['[\n1\n2]', 3],
  ['[\n1,\nTrue,\n3,\n4]', 3],
  ['{"a":\n[1, {}, [], "x\\n", true\n\n', 2],
  ['{"a"\n1}', 2],
  ['[\n"unclosed,\n"b"\n]', 2],
  ['["\\x"]', 1],
  ['{"a": {"b": [null]}}\n\nx', 3],
  ['', 1],
])('names the line at which %j stops being JSON', (text, line) => {
  const error = thrown(() => parseJson(text));
  expect(error).toMatchObject({ code: 'invalid-file', line });
  expect(error.message).toMatch(/^Line \d: This is not valid JSON: .+$/);
});

it('finds a stray character after any document', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = JSON.stringify(value, null, 1);
      expect(thrown(() => parseJson(`${text}\n?`)).line).toBe(text.split('\n').length + 1);
    }),
  );
});

it('reads 256 levels of nesting and refuses more, counting no bracket in a string', () => {
  const nested = (depth) => `${'['.repeat(depth)}"[\\"{"${']'.repeat(depth)}`;
  expect(parseJson(nested(256)).flat(Infinity)).toEqual(['["{']);
  expect(thrown(() => parseJson(nested(257))).code).toBe('too-large');
  expect(thrown(() => parseJson('['.repeat(100_000))).message).toContain('limit of 256');
});

it('refuses more values or keys than a real file at the limit would have', () => {
  const zeros = (count) => JSON.stringify(Array(count).fill(0));
  expect(parseJson(zeros(20), 'invalid-file', 120)).toHaveLength(20);
  expect(thrown(() => parseJson(zeros(21), 'invalid-file', 120)).message).toContain('20 values');
  expect(thrown(() => parseJson(JSON.stringify({ ...Array(65_537).fill(0) }))).message).toContain(
    '65536 keys',
  );
});

it('leaves out the line of a file too large to have been typed', () => {
  const error = thrown(() => parseJson(`[${'0,\n'.repeat(400_000)}]`));
  expect([error.code, error.line]).toEqual(['invalid-file', undefined]);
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
