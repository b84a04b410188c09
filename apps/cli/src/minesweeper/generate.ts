import { setImmediate } from 'node:timers/promises';
import { GameError, randomSeed, type Position } from '@recreo/core';
import { readLines } from '@recreo/core/authoring';
import {
  DIFFICULTIES,
  formatMbf,
  initialize,
  layout,
  rulesOf,
  threeBV,
  type Difficulty,
  type FirstClick,
  type Shape,
  type Size,
  type Variant,
} from '@recreo/minesweeper';
import { usageError } from '../common/errors';
import { checkNotInput, checkWritable, readInput, writeOutput } from '../common/files';
import { describeCell, note } from '../common/output';
import { startProgress } from '../common/progress';

export interface GenerateFlags extends Partial<Size>, Partial<Position> {
  readonly difficulty?: Difficulty;
  /** Commander reads `--no-guess` as this being false. */
  readonly guess: boolean;
  readonly firstClick: FirstClick;
  readonly variant?: Variant;
  /** The path of a file. */
  readonly shape?: string;
  readonly seed?: string;
  readonly count: number;
  readonly format?: 'text' | 'mbf';
  readonly output: string;
  readonly json?: boolean;
}

export async function generate(flags: GenerateFlags): Promise<void> {
  const { count, output, firstClick, variant, seed = randomSeed() } = flags;
  const size = await sizeOf(flags);
  const start = startOf(flags, size);
  const format = formatOf(flags);
  await checkWritable(output);

  const deal = (seed: string) => {
    const rules = { firstClick, noGuess: !flags.guess, ...(variant && { variant }) };
    return layout(initialize({ ...size, ...rules, seed, start }))!;
  };
  const write = (index: number): string => {
    const boardSeed = count === 1 ? seed : `${seed}-${index + 1}`;
    const rows = deal(boardSeed);
    if (format === 'text') return `${index > 0 ? '\n' : ''}${rows.join('\n')}\n`;
    return `${JSON.stringify({ seed: boardSeed, start, variant, threeBV: threeBV(rows, variant), layout: rows })}\n`;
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
  if (format === 'json') return;
  note(`Seed ${seed}. Start at ${describeCell(start)}.`);
  if (variant)
    note(`The board does not hold its variant: play it with ${JSON.stringify(variant)}.`);
}

type ShapedSize = Size & { readonly shape?: Shape };

async function sizeOf(flags: GenerateFlags): Promise<ShapedSize> {
  const { difficulty = 'hard', rows, columns, mines } = flags;
  if (flags.shape !== undefined) {
    if (mines === undefined) throw usageError('A shape needs --mines.');
    await checkNotInput(flags.output, [flags.shape]);
    const shape = await readInput(flags.shape, parseShape);
    return { shape, rows: shape.length, columns: shape[0]!.length, mines };
  }
  if (rows !== undefined && columns !== undefined && mines !== undefined)
    return { rows, columns, mines };
  if ((rows ?? columns ?? mines) === undefined) return DIFFICULTIES[difficulty];
  throw usageError('A custom board needs all of --rows, --columns and --mines.');
}

function parseShape(bytes: Uint8Array): Shape {
  // People and spreadsheets put spaces or commas between cells.
  const shape = Array.from(readLines(bytes), ({ text }) => text.replace(/[\s,;|]/g, '')).filter(
    Boolean,
  );
  if (shape.length === 0) throw new GameError('invalid-file', 'The file is empty.');
  // The engine checks it here, so that a fault is reported with the file's name.
  initialize({ shape, mines: 0, seed: 0 });
  return shape;
}

function startOf(flags: GenerateFlags, { rows, columns, shape }: ShapedSize): Position {
  const { row = Math.ceil(rows / 2), column = Math.ceil(columns / 2) } = flags;
  const start = { row: row - 1, column: column - 1 };
  if (shape && (flags.row ?? flags.column) === undefined) return nearestCell(shape, start);
  if (shape?.[start.row]?.[start.column] === '-')
    throw usageError(`The first click, ${describeCell(start)}, is on a gap.`);
  if (row <= rows && column <= columns) return start;
  throw usageError(
    `The first click, ${describeCell(start)}, is off a board of ${rows} × ${columns}.`,
  );
}

function nearestCell(shape: Shape, to: Position): Position {
  const distance = ({ row, column }: Position) => Math.hypot(row - to.row, column - to.column);
  return shape
    .flatMap((marks, row) =>
      Array.from(marks.matchAll(/\./g), ({ index }) => ({ row, column: index })),
    )
    .reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

function formatOf({ json, format, output, count, variant }: GenerateFlags) {
  const chosen = json ? 'json' : (format ?? (/\.mbf$/i.test(output) ? 'mbf' : 'text'));
  const { neighbours, wrap } = rulesOf({ variant });
  if (chosen === 'mbf' && (neighbours !== 'square' || wrap))
    throw usageError('An MBF file cannot hold other neighbours or joined edges. Use --json.');
  if (chosen === 'mbf' && count > 1)
    throw usageError('An MBF file holds one board; leave out --count.');
  if (chosen === 'mbf' && output === '-' && process.stdout.isTTY) {
    throw usageError('MBF is binary. Give --output, or redirect it to a file.');
  }
  return chosen;
}
