import type { Benchmark } from '../harness/benchmark';
import { importBenchmark } from '../harness/bundle-size';
import { budgetBenchmark } from './budget';
import { solverBenchmarks } from './solver';
import { scaleBenchmark, stepBenchmark } from './step';

export const benchmarks: readonly Benchmark[] = [
  stepBenchmark,
  scaleBenchmark,
  budgetBenchmark,
  importBenchmark('samegame', 5),
  ...solverBenchmarks,
];
