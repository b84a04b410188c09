import type { Benchmark } from '../harness/benchmark';
import { attackBenchmarks } from './attack';
import { researchLines, researchSpeed } from './bots/research';
import { botPace, botSurvival } from './bots/survival';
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
  researchLines,
  researchSpeed,
  botPace,
  botSurvival,
  ...attackBenchmarks,
];
