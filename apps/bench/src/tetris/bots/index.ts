import type { Benchmark } from '../../harness/benchmark';
import { researchLines, researchSpeed } from './research';
import { botPace, botSurvival } from './survival';

export const botBenchmarks: readonly Benchmark[] = [
  researchLines,
  researchSpeed,
  botPace,
  botSurvival,
];
