import { expect, it } from 'vitest';
import { Counts } from './counts';

function binomial(n, k) {
  let ways = 1n;
  for (let i = 0n; i < k; i++) ways = (ways * (n - i)) / (i + 1n);
  return ways;
}

const ratio = (part, whole) => Number((part << 1000n) / whole) / 2 ** 1000;

it('has the binomials that big integers give, on both sides of the middle', () => {
  const counts = Counts.binomials(3000, 0, 3000);
  for (const [part, whole] of [
    [1, 2],
    [20, 150],
    [900, 1500],
    [2990, 2900],
  ]) {
    const exact = ratio(binomial(3000n, BigInt(part)), binomial(3000n, BigInt(whole)));
    expect(counts.shareOf(part, counts, whole) / exact).toBeCloseTo(1, 11);
  }
  expect([counts.at(2), counts.at(1500), counts.shareOf(0, counts, 1500)]).toEqual([
    4_498_500,
    Infinity,
    0,
  ]);
});

it('adds products in any order of size', () => {
  // Vandermonde's identity.
  const half = Counts.binomials(1500, 0, 1500);
  const whole = Counts.binomials(3000, 1400, 1400);
  const total = half.push(0);
  for (let k = 0; k <= 1400; k++) half.addProduct(total, k, half, 1400 - k);
  expect(half.shareOf(total, whole, 0)).toBeCloseTo(1, 11);
  const exact = ratio(binomial(1500n, 700n) ** 2n, binomial(3000n, 1400n));
  expect(half.shareOfProduct(total, 700, half, 700)).toBeCloseTo(exact, 12);
});
