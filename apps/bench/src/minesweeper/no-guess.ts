import { execFileSync } from 'node:child_process';
import * as minesweeper from '@recreo/minesweeper';
import { findProgram } from '../../../../scripts/programs.js';
import { figure, missingPeer, target, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

/** Enough that starting the peer's process is a small part of its time. */
const BOARDS = 300;

export const noGuess: Benchmark = {
  name: 'no-guess',
  about: "hard boards that need no guess, beside Simon Tatham's Mines",
  run() {
    const ours = () => dealBoards(minesweeper.DIFFICULTIES.hard).length;
    const peer = findProgram('sgt-mines');
    if (!peer) {
      figure('Recreo', measureRates({ ours }).ours, 'boards/s');
      missingPeer('sgt-mines', 'sgt-puzzles');
      return;
    }
    const rates = measureRates({ ours, theirs: () => dealWithPeer(peer) });
    figure('Recreo, with the first reveal', rates.ours, 'boards/s');
    figure('sgt-mines --generate', rates.theirs, 'boards/s');
    target('ratio', rates.ours / rates.theirs, '×', { atLeast: 2 });
  },
};

export const noGuessOnHexagons: Benchmark = {
  name: 'no-guess-hex',
  about: 'no-guess boards of 16 × 30 with 80 mines, on hexagons beside squares',
  run() {
    const on = (neighbours: minesweeper.Neighbours) => () =>
      dealBoards({ rows: 16, columns: 30, mines: 80, variant: { neighbours } }).length;
    const { hex, square } = measureRates({ hex: on('hex'), square: on('square') });
    figure('hexagons', hex, 'boards/s');
    figure('squares', square, 'boards/s');
    target('ratio of the times', square / hex, '×', { under: 5 });
  },
};

/** The first click falls all over the board, as the peer's does. */
export function dealBoards(
  board: minesweeper.Size & Pick<minesweeper.DealOptions, 'variant'>,
  { initialize, step } = minesweeper,
): minesweeper.State[] {
  return Array.from({ length: BOARDS }, (_, seed) => {
    const start = initialize({ ...board, noGuess: true, seed });
    return step(start, {
      type: 'reveal',
      row: seed % board.rows,
      column: (seed * 7) % board.columns,
    });
  });
}

function dealWithPeer(program: string): number {
  const ids = execFileSync(program, ['--generate', String(BOARDS), '30x16n99'], {
    encoding: 'utf8',
  });
  return ids.trim().split('\n').length;
}
