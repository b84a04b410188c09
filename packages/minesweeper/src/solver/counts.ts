/** 2 to the 480th: a product of two mantissas is still finite, and scaling by it is exact. */
const BASE = 3.1217485503159922e144;

/** What a mantissa is worth beside one whose exponent is higher by `gap`. */
const scale = (gap: number): number =>
  gap === 0 ? 1 : gap === 1 ? 1 / BASE : gap === 2 ? 1 / BASE / BASE : 0;

/**
 * A list of counts of any size, each `mantissa × BASE ^ exponent`. They have the precision of a
 * double, but they never overflow, and a count is zero only if nothing was added to it.
 */
export class Counts {
  private readonly mantissas: number[] = [];
  private readonly exponents: number[] = [];

  /** The ways to choose `least`, `least + 1` and so on up to `most` of `n` things. */
  static binomials(n: number, least: number, most: number): Counts {
    const counts = new Counts();
    let mantissa = 1;
    let exponent = 0;
    for (let chosen = 0; chosen <= most; chosen++) {
      if (chosen >= least) counts.push(mantissa, exponent);
      mantissa = (mantissa * (n - chosen)) / (chosen + 1);
      if (mantissa >= BASE) {
        mantissa = mantissa / BASE;
        exponent = exponent + 1;
      } else if (mantissa < 1 && exponent > 0) {
        mantissa = mantissa * BASE;
        exponent = exponent - 1;
      }
    }
    return counts;
  }

  get length(): number {
    return this.mantissas.length;
  }

  /** Adds a count to the list and gives its index. */
  push(mantissa: number, exponent = 0): number {
    this.exponents.push(exponent);
    return this.mantissas.push(mantissa) - 1;
  }

  /** The count at `index`, or `Infinity` if it is past 10^144. */
  at(index: number): number {
    return this.exponents[index] === 0 ? this.mantissas[index]! : Infinity;
  }

  /** `this[to] += this[from] × factors[factor]`. */
  addProduct(to: number, from: number, factors: Counts, factor: number): void {
    const { mantissas, exponents } = this;
    const product = mantissas[from]! * factors.mantissas[factor]!;
    const gap = exponents[to]! - exponents[from]! - factors.exponents[factor]!;
    if (gap >= 0) {
      mantissas[to]! += product * scale(gap);
    } else {
      mantissas[to] = mantissas[to]! * scale(-gap) + product;
      exponents[to]! -= gap;
    }
    if (mantissas[to]! >= BASE) {
      mantissas[to]! /= BASE;
      exponents[to]!++;
    }
  }

  /** `this[from] × factors[factor] / this[to]`, for a product that was added to `this[to]`. */
  shareOfProduct(to: number, from: number, factors: Counts, factor: number): number {
    const { mantissas, exponents } = this;
    const gap = exponents[to]! - exponents[from]! - factors.exponents[factor]!;
    return ((mantissas[from]! * factors.mantissas[factor]!) / mantissas[to]!) * scale(gap);
  }

  /** `this[index] / wholes[whole]`, for a part of that whole. */
  shareOf(index: number, wholes: Counts, whole: number): number {
    const gap = wholes.exponents[whole]! - this.exponents[index]!;
    const ratio = this.mantissas[index]! / wholes.mantissas[whole]!;
    // Rounding can lift a part that is all but the whole into the next exponent.
    return gap < 0 ? 1 : ratio * scale(gap);
  }
}
