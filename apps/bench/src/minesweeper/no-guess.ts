import { execFileSync } from 'node:child_process';
import { initialize, step } from '@recreo/minesweeper';
import { findProgram } from '../../../../scripts/programs.js';
import { figure, missingPeer, target, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

/** Enough that starting the peer's process is a small part of its time. */
const BOARDS = 300;

export const noGuess: Benchmark = {
  name: 'no-guess',
  about: "hard boards that need no guess, beside Simon Tatham's Mines",
  run() {
    const peer = findProgram('sgt-mines');
    if (!peer) {
      figure('Recreo', measureRates({ dealBoards }).dealBoards, 'boards/s');
      missingPeer('sgt-mines', 'sgt-puzzles');
      return;
    }
    const rates = measureRates({ ours: dealBoards, theirs: () => dealWithPeer(peer) });
    figure('Recreo, with the first reveal', rates.ours, 'boards/s');
    figure('sgt-mines --generate', rates.theirs, 'boards/s');
    target('ratio', rates.ours / rates.theirs, '×', { atLeast: 2 });
  },
};

/** The first click falls all over the board, as the peer's does. */
function dealBoards(): number {
  for (let seed = 0; seed < BOARDS; seed++) {
    const start = initialize({ difficulty: 'hard', noGuess: true, seed });
    step(start, { type: 'reveal', row: seed % 16, column: (seed * 7) % 30 });
  }
  return BOARDS;
}

function dealWithPeer(program: string): number {
  const ids = execFileSync(program, ['--generate', String(BOARDS), '30x16n99'], {
    encoding: 'utf8',
  });
  return ids.trim().split('\n').length;
}
