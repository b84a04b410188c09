import type { Benchmark } from '../harness/benchmark';
import { importBenchmark } from '../harness/bundle-size';
import { worstCost } from './cost';
import { debianPlay, debianSets, debianWins } from './debian';
import { memory } from './memory';
import { ticks } from './ticks';
import { wins } from './wins';

export const benchmarks: readonly Benchmark[] = [
  ticks,
  worstCost,
  memory,
  importBenchmark('arkanoid', 10),
  wins,
  debianSets,
  debianPlay,
  debianWins,
];
