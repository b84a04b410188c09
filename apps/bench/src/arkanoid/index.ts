import type { Benchmark } from '../harness/benchmark';

export const benchmarks: readonly Benchmark[] = [];
