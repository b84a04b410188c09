import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@recreo/core';
import { PIECES, type Board } from '@recreo/tetris';
import { perfectClearPuzzle } from '@recreo/tetris/solver';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { median } from '../harness/rates';
import { folderNamedBy, inRepository, runCommand, withFolder } from '../harness/system';

const FIELDS = 9;
const QUEUES = 31;

interface Run {
  readonly solved: number;
  readonly milliseconds: number;
}

export const perfectClears: Benchmark = {
  name: 'perfect-clear',
  about:
    'searches on one thread of a new process, beside the sfinder.jar that SOLUTION_FINDER names',
  run() {
    const stacks = Array.from(
      { length: FIELDS },
      (_, seed) => perfectClearPuzzle({ seed, pieces: 6 }).board!,
    );
    compare('*p7 on 16 cells', '*p7', stacks, 20);
    compare('*p7,T,I,L,O on an empty field', '*p7,T,I,L,O', [[]], 10);

    const random = createRandom('queues');
    const bag = () => random.shuffle([...PIECES]).join('');
    const times = Array.from(
      { length: QUEUES },
      () => ours([], 'ways', (bag() + bag()).slice(0, 11)).milliseconds,
    );
    target('One way for 11 known pieces, median', median(times), 'ms', { under: 50 });
    figure('  the slowest', Math.max(...times), 'ms');
  },
};

/** Medians over the `boards`, each by the program's own clock. */
function compare(label: string, patterns: string, boards: readonly Board[], goal: number): void {
  const jar = folderNamedBy('SOLUTION_FINDER');
  const runs = boards.map((board) => {
    const own = ours(board, 'rate', patterns);
    const peer = jar === undefined ? undefined : solutionFinder(jar, board, patterns);
    if (peer && peer.solved !== own.solved)
      throw new Error(`The rates of ${board.join('/')} differ.`);
    const start = performance.now();
    runCommand(['tetris', 'perfect-clear', '-', '-p', patterns], toText(board));
    return {
      own: own.milliseconds,
      command: performance.now() - start,
      peer: peer?.milliseconds ?? 0,
    };
  });
  figure(label, median(runs.map(({ own }) => own)), 'ms');
  figure('  the whole command, with starting up', median(runs.map(({ command }) => command)), 'ms');
  if (jar === undefined) return;
  figure('  solution-finder, on all cores', median(runs.map(({ peer }) => peer)), 'ms');
  const ratios = runs.map(({ own, peer }) => peer / own);
  target('  against it', median(ratios), '×', { atLeast: goal });
  if (runs.length > 1) figure('  at the least', Math.min(...ratios), '×');
}

function ours(board: Board, kind: 'rate' | 'ways', pieces: string): Run {
  const args = [
    inRepository('apps/bench/dist/tetris/perfect-clear.tool.js'),
    JSON.stringify([board, kind, pieces]),
  ];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Run;
}

function solutionFinder(jar: string, board: Board, patterns: string): Run {
  return withFolder((cwd) => {
    writeFileSync(join(cwd, 'field.txt'), toText(board));
    const args = ['-jar', jar, 'percent', '-fp', 'field.txt', '-p', patterns];
    const output = execFileSync('java', args, { cwd, encoding: 'utf8' });
    const read = (pattern: RegExp) => Number(pattern.exec(output)![1]);
    return { solved: read(/success = .*\((\d+)\//), milliseconds: read(/avg.time = (\d+) ms/) };
  });
}

/** A field file that both programs read. */
const toText = (board: Board) =>
  ['4', ...board, '']
    .join('\n')
    .replace(/[A-Z#]/g, 'X')
    .replaceAll('.', '_');
