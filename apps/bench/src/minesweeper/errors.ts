import { GameError, initialize, parseMbf } from '@recreo/minesweeper';
import { probabilities } from '@recreo/minesweeper/solver';
import { figure, type Benchmark } from '../harness/benchmark';

/** A number in every fourth cell, all linked: the frontier is as wide as the board. */
const LATTICE = Array.from({ length: 61 }, (_, row) => `#${(row % 2 ? '3#' : '##').repeat(30)}`);

const BAD_INPUTS: Readonly<Record<string, () => unknown>> = {
  'an impossible position': () => probabilities({ rows: ['#1###'], mines: 4 }),
  "a position past the solver's budget": () => probabilities({ rows: LATTICE, mines: 1100 }),
  'too many mines': () => initialize({ rows: 5, columns: 5, mines: 17, seed: 1 }),
  'a truncated MBF file': () => parseMbf(Uint8Array.of(30, 16, 0, 99, 4, 2)),
};

export const errors: Benchmark = {
  name: 'errors',
  about: 'how soon bad input is refused, on the first call, and in what words',
  run() {
    for (const [label, attempt] of Object.entries(BAD_INPUTS)) {
      const started = performance.now();
      const { code, message } = errorOf(attempt);
      figure(label, performance.now() - started, 'ms');
      console.log(`    ${code}: ${message}`);
    }
  },
};

function errorOf(attempt: () => unknown): GameError {
  try {
    attempt();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
  throw new Error('Bad input was accepted.');
}
