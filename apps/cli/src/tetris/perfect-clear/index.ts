import { COLUMNS, ROWS, rulesOf, type Piece, type Variant } from '@recreo/tetris';
import { formatFumen, type FumenPage } from '@recreo/tetris/fumen';
import type {
  ClearOptions,
  PerfectClear,
  PerfectClearOptions,
  PerfectClearRate,
  PerfectClearRateOptions,
} from '@recreo/tetris/solver';
import { EXIT, usageError } from '../../common/errors';
import { readInput } from '../../common/files';
import { countOf, formatNumber, print, printJson } from '../../common/output';
import { isField, MAX_FIELD_LENGTH, parseField, type FieldFile } from './field-file';
import { runShards } from './threads';

interface Flags {
  readonly queue?: string;
  readonly held?: Piece;
  readonly patterns?: string;
  readonly patternsFile?: string;
  readonly lines?: number;
  readonly page: number;
  readonly hold: boolean;
  readonly variant?: Variant;
  readonly limit: number;
  readonly threads: number;
  readonly json?: boolean;
}

type Way = PerfectClear<string> & { readonly fumen?: string };

/** `recreo tetris perfect-clear`. */
export async function perfectClear(source: string | undefined, flags: Flags): Promise<void> {
  const variant = { ...flags.variant, ...(!flags.hold && { hold: false }) };
  const { pieces = {}, columns } = rulesOf({ rules: 'guideline', variant });
  const letters = Object.keys(pieces);
  const field = await readField(source, (text) =>
    parseField(text, flags.page, { letters, columns }),
  );
  const lines = flags.lines ?? field.lines;
  const options: ClearOptions = {
    board: field.board,
    variant,
    ...(lines !== undefined && { lines }),
  };

  const patterns = flags.patternsFile
    ? await readInput(flags.patternsFile, (bytes) => bytes)
    : flags.patterns;
  if (patterns !== undefined) return printRate({ ...options, patterns }, flags);

  const { queue, held } = flags.queue === undefined ? { ...field, ...flags } : flags;
  if (queue === undefined) {
    throw usageError('Give the pieces with --queue, --patterns or a quiz in the fumen.');
  }
  const toLetters = (typed: string) =>
    typed
      .replace(/[\s,]/g, '')
      .replace(/./g, (it) => (letters.includes(it) ? it : it.toUpperCase()));
  return printWays(
    { ...options, queue: toLetters(queue), held: held ? toLetters(held) : null },
    flags,
  );
}

async function readField(
  source: string | undefined,
  parse: (text: string | Uint8Array) => FieldFile,
): Promise<FieldFile> {
  if (source === undefined) return { board: [] };
  return isField(source) ? parse(source) : readInput(source, parse, MAX_FIELD_LENGTH);
}

async function printRate(options: PerfectClearRateOptions, flags: Flags): Promise<void> {
  const { limit, threads, json } = flags;
  const parts = await runShards<PerfectClearRate>({ ...options, maxFailed: limit }, threads);
  const sum = (name: 'solved' | 'total') => parts.reduce((all, part) => all + part[name], 0);
  const solved = sum('solved');
  const total = sum('total');
  const failed = parts
    .flatMap((part) => part.failed)
    .sort()
    .slice(0, limit);
  const { lines } = parts[0]!;
  if (json) {
    printJson({ solved, total, failed, lines });
    return;
  }

  // Rounded down, so that 100% means every order.
  const percent = formatNumber(Math.floor((10_000 * solved) / total) / 100, 2);
  const share = `${formatNumber(solved)} of ${countOf(total, 'order')}`;
  print(`${share} can clear ${countOf(lines, 'line')}: ${percent}%`);
  if (failed.length === 0) return;
  const some = `${formatNumber(failed.length)} of the ${formatNumber(total - solved)}`;
  print(`\n${failed.length === total - solved ? 'Those' : some} that cannot:`);
  print(failed.join('\n'));
}

async function printWays(options: PerfectClearOptions<string>, flags: Flags): Promise<void> {
  const { limit, threads, json } = flags;
  const areEnough = (parts: readonly Way[][]) => parts.flat().length >= limit;
  const parts = await runShards({ ...options, limit }, threads, areEnough);
  const found = parts.flat().slice(0, limit);
  found.sort((a, b) => (a.board.join() < b.board.join() ? -1 : 1));
  const ways = fitsFumen(options.variant) ? found.map(withFumen) : found;
  if (ways.length === 0) process.exitCode = EXIT.failed;
  if (json) {
    printJson(ways);
    return;
  }

  for (const way of ways) print(`${describe(way)}\n`);
  const count = ways.length === 0 ? 'No way' : countOf(ways.length, 'way');
  const more = ways.length === limit ? '; a higher --limit may find more' : '';
  print(`${count} to clear the field${more}.`);
}

const fitsFumen = ({ pieces, columns = COLUMNS, rows = ROWS }: Variant = {}) =>
  !pieces && columns === COLUMNS && rows === ROWS;

const withFumen = (way: Way): Way => ({
  ...way,
  fumen: formatFumen(way.placements as readonly FumenPage[]),
});

/** The field beside the keys of each piece, and then the fumen. */
function describe({ board, placements, fumen }: Way): string {
  const moves = placements.map(({ pose, keys }) => `${pose.piece}  ${keys.join(' ')}`);
  const rows = Array.from({ length: Math.max(board.length, moves.length) }, (_, i) =>
    `${(board[i] ?? '').padEnd(board[0]!.length)}   ${moves[i] ?? ''}`.trimEnd(),
  );
  return [...rows, ...(fumen ? [fumen] : [])].join('\n');
}
