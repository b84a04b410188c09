import { formatHistory, getBlock, step, view, type State, type Variant } from '@recreo/samegame';
import { createSearch, MEMORY_LIMITS, type Solution } from '@recreo/samegame/solver';
import { usageError } from '../common/errors';
import {
  aboutFile,
  checkNotInput,
  checkWritable,
  inputName,
  readInput,
  writeOutput,
} from '../common/files';
import { interruptible } from '../common/interrupt';
import { countOf, formatNumber, print, printJson } from '../common/output';
import { parseGame } from './game-file';
import { search } from './solve-threads';

export interface SolveFlags {
  readonly seconds: number;
  readonly positions?: number;
  readonly threads: number;
  /** In megabytes. */
  readonly maxMemory: number;
  readonly seed: string;
  readonly variant?: Variant;
  readonly history?: string;
  readonly json?: boolean;
}

export async function solve(file: string, flags: SolveFlags): Promise<void> {
  const { history, json } = flags;
  if (json && history === '-') throw usageError('--json and --history - would print together.');
  const maxMemory = memoryForEachThread(flags);
  const { state } = await readInput(file, (bytes) => parseGame(bytes, flags.variant));
  // This refuses a board that is too large, and gives a game to fall back on, before threads start.
  const first = await aboutFile(inputName(file), () => createSearch(state).best());
  if (history !== undefined) {
    await checkNotInput(history, [file]);
    await checkWritable(history);
  }

  const jobs = Array.from({ length: flags.threads }, (_, thread) => ({
    state,
    options: { seed: `${flags.seed} ${thread}`, maxMemory },
    positions: Math.ceil((flags.positions ?? Infinity) / flags.threads),
  }));
  await interruptible(async (signal) => {
    const best = first.optimal ? first : await search(jobs, first, flags, signal);
    // The file comes first, since a closed pipe ends the process. If it fails, the game is printed.
    try {
      if (history !== undefined) {
        await writeOutput(history, formatHistory({ start: state, actions: best.moves }));
      }
    } finally {
      if (json) printJson(toJson(best));
      else if (history !== '-') print(describe(state, best));
    }
  });
}

function memoryForEachThread({ maxMemory, threads }: SolveFlags): number {
  const share = Math.floor(maxMemory / threads);
  if (share >= MEMORY_LIMITS.min) return Math.min(share, MEMORY_LIMITS.max);
  const needed = threads * MEMORY_LIMITS.min;
  throw usageError(`--max-memory must be at least ${needed} for ${countOf(threads, 'thread')}.`);
}

function toJson({ score, moves, optimal }: Solution) {
  return { score, moves: moves.map(({ row, column }) => ({ row, column })), optimal };
}

/** A line for each move, with rows and columns counted from 1, and then the outcome. */
function describe(start: State, { score, moves, optimal }: Solution): string {
  const lines = moves.length > 0 ? [tableRow('Move', 'Row', 'Column', 'Tiles', 'Score')] : [];
  let state = start;
  for (const [index, move] of moves.entries()) {
    const { row, column } = move;
    const tiles = `${getBlock(state.board, move).length} ${state.board[row]![column]!}`;
    state = step(state, move);
    lines.push(tableRow(index + 1, row + 1, column + 1, tiles, formatNumber(state.score)));
  }
  const { tiles } = view(state);
  const ending = tiles === 0 ? 'the board cleared' : `${countOf(tiles, 'tile')} left`;
  const verdict = optimal ? 'No game scores more.' : 'A longer search may find more.';
  lines.push(`Score ${formatNumber(score)} in ${countOf(moves.length, 'move')}, with ${ending}.`);
  return `${lines.join('\n')} ${verdict}`;
}

const tableRow = (...cells: (string | number)[]) =>
  cells.map((cell, i) => String(cell).padStart(i === 0 ? 4 : 9)).join('');
