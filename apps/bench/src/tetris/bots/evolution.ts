// CMA-ES with the rank-μ update alone. Step-size control is left out: it takes noise for a sign to
// shrink, and the length of a game of Tetris is nearly all noise.
import type { Random } from '@recreo/core';

type Vector = readonly number[];
type Matrix = readonly Vector[];

/** The normal distribution that candidates are drawn from. */
export interface Distribution {
  readonly mean: Vector;
  readonly covariance: Matrix;
}

const POPULATION = 100;
const PARENTS = 40;
const LEARNING_RATE = 0.07;

export function around(mean: Vector, deviation: number): Distribution {
  const covariance = mean.map((_, i) => mean.map((_, j) => (i === j ? deviation ** 2 : 0)));
  return { mean, covariance };
}

/** One generation: draws candidates, and moves the distribution towards the fittest. */
export function evolve(
  { mean, covariance }: Distribution,
  fitness: (candidate: Vector) => number,
  random: Random,
): Distribution {
  const factor = cholesky(covariance);
  const candidates = Array.from({ length: POPULATION }, () => {
    const noise = mean.map(() => gaussian(random));
    const step = factor.map((row) => dot(row, noise));
    return { step, fitness: fitness(mean.map((value, i) => value + step[i]!)) };
  });
  const parents = candidates.sort((a, b) => b.fitness - a.fitness).slice(0, PARENTS);
  const shares = parents.map((_, rank) => Math.log((PARENTS + 0.5) / (rank + 1)));
  const total = shares.reduce((a, b) => a + b);
  const average = (value: (step: Vector) => number) =>
    dot(
      shares,
      parents.map(({ step }) => value(step)),
    ) / total;

  return {
    mean: mean.map((value, i) => value + average((step) => step[i]!)),
    covariance: covariance.map((row, i) =>
      row.map((old, j) => old + LEARNING_RATE * (average((step) => step[i]! * step[j]!) - old)),
    ),
  };
}

/** The lower triangle L for which L Lᵀ is `matrix`. Its rows stop at the diagonal. */
function cholesky(matrix: Matrix): Matrix {
  const lower: Vector[] = [];
  matrix.forEach((source, i) => {
    const row: number[] = [];
    lower.forEach((above, j) => row.push((source[j]! - dot(row, above)) / above[j]!));
    lower.push([...row, Math.sqrt(source[i]! - dot(row, row))]);
  });
  return lower;
}

/** Over the length of `a`. */
function dot(a: Vector, b: Vector): number {
  return a.reduce((total, value, i) => total + value * b[i]!, 0);
}

/** Box and Muller's. */
function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
}
