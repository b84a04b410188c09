import { attackBenchmarks } from './attack';
import { researchLines, researchSpeed } from './bots/research';
import { botPace, botPentominoes, botSurvival } from './bots/survival';
import { sessionMemory } from './memory';
import { perfectClears } from './perfect-clear';
import { deepMoveGeneration, moveGeneration } from './perft';
import { placing } from './placing';

export const benchmarks = [
  placing,
  moveGeneration,
  deepMoveGeneration,
  perfectClears,
  sessionMemory,
  researchLines,
  researchSpeed,
  botPace,
  botPentominoes,
  botSurvival,
  ...attackBenchmarks,
];
