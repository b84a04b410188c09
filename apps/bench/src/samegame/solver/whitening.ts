// The network's inputs nearly all rise and fall with the number of tiles, and what tells a good
// board from a bad one is in their small differences. Gradient descent finds those far sooner
// in coordinates where the inputs are uncorrelated.

/** The change of coordinates `matrix × (inputs − mean)`. The matrix is lower triangular. */
export interface Whitening {
  readonly mean: Float64Array;
  readonly matrix: readonly Float64Array[];
}

/** Added to each variance, so that an input that seldom changes is not blown up. */
const RIDGE = 1;

export function fitWhitening(samples: readonly Float32Array[]): Whitening {
  const mean = new Float64Array(samples[0]!.length);
  const products = Array.from(mean, () => new Float64Array(mean.length));
  for (const sample of samples) {
    const inputs = new Float64Array(sample);
    addScaled(mean, inputs, 1 / samples.length);
    inputs.forEach((input, i) => {
      if (input !== 0) addScaled(products[i]!, inputs, input / samples.length);
    });
  }
  const covariance = (i: number, j: number) =>
    products[i]![j]! - mean[i]! * mean[j]! + (i === j ? RIDGE : 0);

  // Gram and Schmidt: each row is an input less what the earlier rows explain of it.
  const matrix: Float64Array[] = [];
  for (let i = 0; i < mean.length; i++) {
    const covariances = Float64Array.from({ length: i + 1 }, (_, j) => covariance(i, j));
    const row = new Float64Array(i + 1);
    row[i] = 1;
    let variance = covariances[i]!;
    for (const earlier of matrix) {
      const overlap = dot(earlier, covariances);
      addScaled(row, earlier, -overlap);
      variance -= overlap * overlap;
    }
    matrix.push(row.map((weight) => weight / Math.sqrt(variance)));
  }
  return { mean, matrix };
}

/** Over the length of `a`. */
export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

export function addScaled(to: Float64Array, from: Float64Array, factor: number): void {
  for (let i = 0; i < from.length; i++) to[i]! += factor * from[i]!;
}
