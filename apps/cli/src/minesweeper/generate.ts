import { setImmediate } from 'node:timers/promises';
import { randomSeed, type Position } from '@recreo/core';
import {
  DIFFICULTIES,
  formatMbf,
  initialize,
  layout,
  step,
  threeBV,
  type Difficulty,
  type FirstClick,
  type Size,
} from '@recreo/minesweeper';
import { usageError } from '../common/errors';
import { checkWritable, writeOutput } from '../common/files';
import { describeCell, note } from '../common/output';
import { startProgress } from '../common/progress';

export interface GenerateFlags extends Partial<Size>, Partial<Position> {
  readonly difficulty?: Difficulty;
  /** Commander reads `--no-guess` as this being false. */
  readonly guess: boolean;
  readonly firstClick: FirstClick;
  readonly seed?: string;
  readonly count: number;
  readonly format?: 'text' | 'mbf';
  readonly output: string;
  readonly json?: boolean;
}

export async function generate(flags: GenerateFlags): Promise<void> {
  const { count, output, firstClick, seed = randomSeed() } = flags;
  const size = sizeOf(flags);
  const start = startOf(flags, size);
  const format = formatOf(flags);
  await checkWritable(output);

  const deal = (seed: string) => {
    const game = initialize({ ...size, seed, firstClick, noGuess: !flags.guess });
    return layout(step(game, { type: 'reveal', ...start }))!;
  };
  const write = (index: number): string => {
    const boardSeed = count === 1 ? seed : `${seed}-${index + 1}`;
    const rows = deal(boardSeed);
    if (format === 'text') return `${index > 0 ? '\n' : ''}${rows.join('\n')}\n`;
    return `${JSON.stringify({ seed: boardSeed, start, threeBV: threeBV(rows), layout: rows })}\n`;
  };
  /** Each board is written as it comes, so that memory does not grow with their number. */
  async function* boards() {
    // A bar would be mixed up with boards on the same terminal.
    const progress = output === '-' ? undefined : startProgress('Dealing', count);
    try {
      for (let index = 0; index < count; index++) {
        yield write(index);
        progress?.update(index + 1);
        // The bar is drawn from a timer.
        await setImmediate();
      }
    } finally {
      progress?.stop();
    }
  }

  await writeOutput(output, format === 'mbf' ? formatMbf(deal(seed)) : boards());
  // Neither text nor MBF has a place for these.
  if (format !== 'json') note(`Seed ${seed}. Start at ${describeCell(start)}.`);
}

function sizeOf({ difficulty = 'hard', rows, columns, mines }: GenerateFlags): Size {
  if (rows !== undefined && columns !== undefined && mines !== undefined)
    return { rows, columns, mines };
  if ((rows ?? columns ?? mines) === undefined) return DIFFICULTIES[difficulty];
  throw usageError('A custom board needs all of --rows, --columns and --mines.');
}

function startOf(flags: GenerateFlags, { rows, columns }: Size): Position {
  const { row = Math.ceil(rows / 2), column = Math.ceil(columns / 2) } = flags;
  const start = { row: row - 1, column: column - 1 };
  if (row <= rows && column <= columns) return start;
  throw usageError(
    `The first click, ${describeCell(start)}, is off a board of ${rows} × ${columns}.`,
  );
}

function formatOf({ json, format, output, count }: GenerateFlags) {
  const chosen = json ? 'json' : (format ?? (/\.mbf$/i.test(output) ? 'mbf' : 'text'));
  if (chosen === 'mbf' && count > 1)
    throw usageError('An MBF file holds one board; leave out --count.');
  if (chosen === 'mbf' && output === '-' && process.stdout.isTTY) {
    throw usageError('MBF is binary. Give --output, or redirect it to a file.');
  }
  return chosen;
}
