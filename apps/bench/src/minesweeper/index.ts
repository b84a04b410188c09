import { errors } from './errors';
import { noGuess } from './no-guess';
import { reveal } from './reveal';
import { solverSpeed, winRate } from './strength';

export const benchmarks = [
  solverSpeed,
  noGuess,
  reveal,
  errors,
  winRate('safe', 40),
  winRate('opening', 53),
];
