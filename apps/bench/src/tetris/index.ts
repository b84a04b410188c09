import { attackBenchmarks } from './attack';
import { researchLines, researchSpeed } from './bots/research';
import { botPace, botPentominoes, botSurvival } from './bots/survival';
import { sessionMemory } from './memory';
import { deepMoveGeneration, moveGeneration } from './perft';
import { placing } from './placing';

export const benchmarks = [
  placing,
  moveGeneration,
  deepMoveGeneration,
  sessionMemory,
  researchLines,
  researchSpeed,
  botPace,
  botPentominoes,
  botSurvival,
  ...attackBenchmarks,
];
