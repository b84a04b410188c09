import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Position } from '@recreo/core';
import { formatState, initialize, parseState, type State } from '@recreo/samegame';
import { createSearch } from '@recreo/samegame/solver';
import { figure, target, type Benchmark } from '../../harness/benchmark';
import { measureRates } from '../../harness/rates';
import { folderNamedBy, runCommand } from '../../harness/system';
import { confirm, dealUniform, deduction } from './boards';

/** Names a folder with the 20 standard boards, which are not ours to distribute. */
const BOARDS_VARIABLE = 'SAMEGAME_BOARDS';
const BOARDS = 20;
const THREADS = 2;

/** The totals to reach, by seconds a board. The best published search makes 84,414. */
const TARGETS: Readonly<Record<number, number>> = { 10: 82_500, 60: 84_415 };

const SPEED_POSITIONS = 3_000_000;

const speedBenchmark: Benchmark = {
  name: 'solver-speed',
  about: 'positions a second on one thread, on a board of 15 × 15 with 5 colours',
  run() {
    const state = initialize({ board: dealUniform('speed') });
    const search = () => {
      const running = createSearch(state);
      running.advance(SPEED_POSITIONS);
      return running.positions;
    };
    figure('@recreo/samegame/solver', measureRates({ search }).search, 'positions/s');
  },
};

const strengthBenchmark = (seconds: number): Benchmark => ({
  name: `solver-${seconds}s`,
  about: `recreo samegame solve, for ${seconds} s a board on ${THREADS} threads`,
  slow: true,
  run() {
    const folder = folderNamedBy(BOARDS_VARIABLE);
    if (!folder)
      console.log(`  ${BOARDS_VARIABLE} names no folder, so these are boards of our own.`);
    const boards = folder ? readBoards(folder) : dealBoards();
    let total = 0;
    let deducted = 0;
    let cleared = 0;
    for (const [name, state] of boards) {
      const end = confirm(state, solve(state, seconds));
      figure(name, end.score, 'points');
      total += end.score;
      deducted += deduction(end.board);
      cleared += Number(!/[^.]/.test(end.board.join('')));
    }
    figure('Boards cleared', `${cleared} of ${boards.size}`);
    const atLeast = TARGETS[seconds];
    if (folder && boards.size === BOARDS && atLeast) {
      target('Total', total, 'points', { atLeast });
    } else {
      figure('Total', total, 'points');
    }
    figure("Total with the papers' deduction for leftover tiles", total - deducted, 'points');
  },
});

const pageBenchmark: Benchmark = {
  name: 'solver-page',
  about: `recreo samegame solve, for 1 s on each of ${BOARDS} deals of 10 × 15 with four colours`,
  slow: true,
  run() {
    let total = 0;
    for (let deal = 0; deal < BOARDS; deal++) {
      const state = initialize({ difficulty: 'medium', seed: `page ${deal}` });
      total += confirm(state, solve(state, 1)).score;
    }
    figure('Total', total, 'points');
  },
};

export const solverBenchmarks: readonly Benchmark[] = [
  speedBenchmark,
  pageBenchmark,
  ...[1, 10, 60].map(strengthBenchmark),
];

function readBoards(folder: string): Map<string, State> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  return new Map(names.sort().map((name) => [name, parseState(readFileSync(join(folder, name)))]));
}

function dealBoards(): Map<string, State> {
  const names = Array.from({ length: BOARDS }, (_, i) => `Board ${i + 1}`);
  return new Map(names.map((name) => [name, initialize({ board: dealUniform(name) })]));
}

function solve(state: State, seconds: number): { score: number; moves: Position[] } {
  const flags = ['--seconds', seconds, '--threads', THREADS, '--json'];
  const json = runCommand(['samegame', 'solve', '-', ...flags], formatState(state));
  return JSON.parse(json) as ReturnType<typeof solve>;
}
