import { Bench } from 'tinybench';

/** Some work to time. It returns how many units it did, the same on every call. */
export type Work = () => number;

/**
 * The units a second of each contender. They take turns over several rounds, so that a slow spell
 * of the machine falls on all, and each gets the median of its rounds.
 */
export function measureRates<Name extends string>(
  contenders: Record<Name, Work>,
  secondsEach = 2,
  rounds = 5,
): Record<Name, number> {
  const entries = Object.entries<Work>(contenders).map(([name, work]) => ({
    name,
    work,
    units: work(),
    rates: [] as number[],
  }));
  const time = (secondsEach * 1000) / rounds;
  for (let round = 0; round < rounds; round++) {
    const options = { time, iterations: 1, warmup: round === 0, warmupIterations: 1 };
    const bench = new Bench({ ...options, throws: true });
    for (const { name, work } of entries) bench.add(name, () => void work(), { async: false });
    bench.runSync().forEach(({ result }, i) => {
      const { units, rates } = entries[i]!;
      if (result.state === 'completed') rates.push((units * 1000) / result.latency.mean);
    });
  }
  const medians = entries.map(({ name, rates }) => [name, median(rates)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
