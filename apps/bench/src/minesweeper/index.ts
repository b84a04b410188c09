import { errors } from './errors';
import { noGuess, noGuessOnHexagons } from './no-guess';
import { release } from './release';
import { reveal } from './reveal';
import { solverSpeed, winRate } from './strength';

export const benchmarks = [
  solverSpeed,
  noGuess,
  noGuessOnHexagons,
  release,
  reveal,
  errors,
  winRate('safe', 40),
  winRate('opening', 53),
];
