import type { Benchmark } from '../harness/benchmark';
import { worstCost } from './cost';
import { errors } from './errors';
import { noGuess } from './no-guess';
import { reveal } from './reveal';
import { size } from './size';
import { solverSpeed, winRate } from './strength';

export const benchmarks: readonly Benchmark[] = [
  solverSpeed,
  noGuess,
  reveal,
  worstCost,
  errors,
  size,
  winRate('safe', 40),
  winRate('opening', 53),
];
