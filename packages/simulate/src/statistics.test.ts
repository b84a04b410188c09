import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Histogram } from './histogram';
import { rangeOf } from './shards';
import { Mean, pairedDifference, proportion } from './statistics';

function meanOf(values, floor) {
  const mean = new Mean(floor);
  for (const value of values) mean.add(value);
  return mean.estimate();
}

function binsOf(values) {
  const histogram = new Histogram();
  for (const value of values) histogram.add(value);
  return histogram.bins();
}

const near = (...values) => values.map((value) => expect.closeTo(value, 3));

describe('a mean', () => {
  it("has Student's interval for his own data on sleep", () => {
    const { value, interval } = meanOf([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]);
    expect([value, ...interval]).toEqual(near(1.58, 0.7001, 2.4599));
  });

  it.each([
    [1, 12.7062],
    [5, 2.5706],
    [7, 2.3646],
    [29, 2.0452],
    [999, 1.9623],
  ])('with %i degrees of freedom spans %f standard errors', (freedom, t) => {
    // Values of 1 and −1 in equal numbers have a standard error of 1 / √freedom.
    const { interval } = meanOf(Array.from({ length: freedom + 1 }, (_, i) => (i % 2 ? 1 : -1)));
    expect(interval[1] * Math.sqrt(freedom)).toBeCloseTo(t, 3);
  });

  it('loses no precision on large scores', () => {
    const { value, interval } = meanOf([1e12 + 1, 1e12 - 1]);
    expect(interval[1] - value).toBeCloseTo(12.706, 2);
  });

  it('has no interval below its floor, unless a value is', () => {
    expect(meanOf([1, 3], 0).interval).toEqual(near(0, 14.706));
    expect(meanOf([-1, 1], 0).interval).toEqual(near(-12.706, 12.706));
  });

  it('has no interval for one value', () => {
    expect([meanOf([]), meanOf([4])]).toEqual([null, { value: 4, interval: null }]);
  });
});

// Each end solves (k/n − p)² = z² p (1 − p) / n.
it.each([
  [81, 263, 0.2553, 0.3662],
  [1, 29, 0.0061, 0.1718],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])("gives %i of %i Wilson's interval", (wins, games, low, high) => {
  expect(proportion(wins, games).interval).toEqual(near(low, high));
});

describe('a paired difference', () => {
  it('depends on the games that only one player won', () => {
    // (64 ± 1.96 √(237 − 64² / 1602)) / 1602
    const { value, interval } = pairedDifference(150, 86, 1600);
    expect([value, ...interval]).toEqual(near(0.04, 0.0212, 0.0587));
  });

  it('claims no certainty from a few games that agree', () => {
    expect(pairedDifference(0, 0, 8).interval).toEqual(near(-0.196, 0.196));
  });
});

describe('a histogram', () => {
  it('has round bins, the empty ones included', () => {
    expect(binsOf([12, 19, 47])).toEqual(
      [1, 1, 0, 0, 0, 0, 0, 1].map((count, i) => ({ from: 10 + 5 * i, to: 14 + 5 * i, count })),
    );
  });

  it('counts exactly however often its bins were widened', () => {
    const values = fc.array(fc.nat(1e9), { minLength: 1, maxLength: 3000, size: 'max' });
    const property = fc.property(values, (values) => {
      const bins = binsOf(values);
      expect(bins.length).toBeLessThanOrEqual(10);
      expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(values.length);
      for (const { from, to, count } of bins) {
        expect(values.filter((value) => value >= from && value <= to)).toHaveLength(count);
      }
    });
    fc.assert(property, { numRuns: 20 });
  });
});

it('gives each game to exactly one shard', () => {
  const games = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.maxSafeNat());
  fc.assert(
    fc.property(games, fc.integer({ min: 1, max: 20 }), (games, count) => {
      const ranges = Array.from({ length: count }, (_, i) =>
        rangeOf({ index: i + 1, count }, games),
      );
      expect([0, ...ranges.map(({ last }) => last)]).toEqual([
        ...ranges.map(({ first }) => first - 1),
        games,
      ]);
    }),
  );
});
