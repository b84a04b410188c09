import type { Benchmark } from '../harness/benchmark';
import { attackBenchmarks } from './attack';
import { botBenchmarks } from './bots';
import { worstCost } from './cost';
import { importSize, sessionMemory } from './footprint';
import { deepMoveGeneration, moveGeneration } from './perft';
import { placing } from './placing';

export const benchmarks: readonly Benchmark[] = [
  placing,
  moveGeneration,
  deepMoveGeneration,
  importSize,
  sessionMemory,
  worstCost,
  ...botBenchmarks,
  ...attackBenchmarks,
];
