import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, randomSeed } from './random';

const draws = (from, count = 8, bound = 1000) => {
  const random = createRandom(from);
  return Array.from({ length: count }, () => random.int(bound));
};

/** Pearson's statistic for counts that should be equal. */
function chiSquare(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const mean = values.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

it('never changes its numbers, since deals are rules', () => {
  expect(draws('recreo').join()).toMatchInlineSnapshot(`"763,147,737,807,119,264,644,559"`);
  expect(createRandom(42).float()).toMatchInlineSnapshot(`0.5051265733262815`);
  expect(
    createRandom('')
      .shuffle([...'abcdefg'])
      .join(''),
  ).toMatchInlineSnapshot(`"acfgedb"`);
});

it('takes a number as its decimal string', () => {
  expect(draws(42)).toEqual(draws('42'));
  expect(draws(42)).not.toEqual(draws('042'));
});

it('gives nearby seeds unrelated first draws', () => {
  const first = (seed) => createRandom(seed).int(4);
  const pairs = Array.from({ length: 4000 }, (_, i) => `${first(2 * i)} ${first(2 * i + 1)}`);
  // The 99.9th percentile for 15 degrees of freedom.
  expect(chiSquare(pairs, 16)).toBeLessThan(37.7);
});

it('shuffles into each order equally often', () => {
  const random = createRandom(1);
  const orders = Array.from({ length: 6000 }, () => random.shuffle([1, 2, 3]).join());
  expect(chiSquare(orders, 6)).toBeLessThan(20.5);
});

it('carries on from a state that went through JSON', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const random = createRandom(seed);
      expect(random.float()).toSatisfy((value) => value >= 0 && value < 1);
      const resumed = createRandom(JSON.parse(JSON.stringify(random.state())));
      expect(resumed.pick('abcdefghij')).toBe(random.pick('abcdefghij'));
      expect(resumed.state()).toEqual(random.state());
    }),
  );
});

it.each([undefined, null, NaN, Infinity, {}])('refuses %s as a seed', (seed) => {
  expect(() => createRandom(seed)).toThrow('seed must be a number or a string');
});

it('makes fresh seeds of 128 bits', () => {
  expect(randomSeed()).toMatch(/^[\da-f]{32}$/);
  expect(randomSeed()).not.toBe(randomSeed());
});
