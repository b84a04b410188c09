import { decodeText, GameError, parseReplay, type Position, type Replay } from '@recreo/core';
import {
  initialize,
  parseMine,
  view,
  type FirstClick,
  type Puzzle,
  type Variant,
} from '@recreo/minesweeper';
import {
  DEFAULT_BUDGET,
  explain,
  nextMoves,
  probabilities,
  safeCells,
  type Explanation,
} from '@recreo/minesweeper/solver';
import { isGameId, isVideo, parseGameId, parseVideo, type Video } from '@recreo/minesweeper/video';
import { BOLD, DIM, INVERSE, paintFor } from '../common/color';
import { usageError } from '../common/errors';
import { exists, readInput } from '../common/files';
import { countOf, describeCell, note, print, printJson } from '../common/output';
import { describeStudy, formatPercent, studyGame } from './study';

export interface AnalyzeFlags extends Partial<Position> {
  readonly firstClick: FirstClick;
  readonly variant?: Variant;
  readonly budget?: number;
  readonly json?: boolean;
}

interface Analysis {
  readonly probabilities: readonly (readonly number[])[];
  readonly safe: readonly Position[];
  /** Null if only mines are hidden. */
  readonly best: (Position & { readonly probability: number }) | null;
  /** Why the cell asked about, or else the best move, is certain. Null if it is not. */
  readonly explanation: (Position & Explanation) | null;
}

const CELL_WIDTH = 4;
const GAP = '-';

/** `recreo minesweeper analyze`. */
export async function analyze(file: string, flags: AnalyzeFlags): Promise<void> {
  const asked = askedCell(flags);
  const report = (bytes: Uint8Array) => {
    const game = readGame(bytes);
    if (!game) {
      reportPosition(readPosition(bytes), asked, flags);
      return;
    }
    if (asked ?? flags.variant) {
      throw usageError(
        '--row, --column and --variant are for a position, and this is a whole game.',
      );
    }
    const study = studyGame(game, flags.budget ?? DEFAULT_BUDGET);
    if (flags.json) printJson(study);
    else print(describeStudy(study));
  };
  if (isGameId(file) && !(await exists(file))) report(Buffer.from(file));
  else await readInput(file, report);
}

function readGame(bytes: Uint8Array): Replay | Video | undefined {
  if (isVideo(bytes)) return parseVideo(bytes);
  return decodeText(bytes).includes('"recreo-replay"') ? parseReplay(bytes) : undefined;
}

/** A game ID gives the position after its first click. */
function readPosition(bytes: Uint8Array): Puzzle {
  return isGameId(bytes) ? view(initialize(parseGameId(bytes))) : parseMine(bytes);
}

function reportPosition(given: Puzzle, asked: Position | undefined, flags: AnalyzeFlags): void {
  const position = { ...given, ...(flags.variant && { variant: flags.variant }) };
  const analysis = analyzePosition(position, asked, flags);
  if (flags.json) printJson(analysis);
  else
    print(
      [
        drawChances(position, analysis),
        describeBestMove(position, analysis),
        ...describeAskedCell(position, analysis, asked),
      ].join('\n\n'),
    );
}

function askedCell({ row, column }: AnalyzeFlags): Position | undefined {
  if (row !== undefined && column !== undefined) return { row: row - 1, column: column - 1 };
  if ((row ?? column) === undefined) return undefined;
  throw usageError('A cell needs both --row and --column.');
}

function analyzePosition(
  position: Puzzle,
  asked: Position | undefined,
  { firstClick, budget = DEFAULT_BUDGET }: AnalyzeFlags,
): Analysis {
  const { rows } = position;
  if (asked && rows[asked.row]?.[asked.column] === undefined) {
    const size = `${rows.length} × ${rows[0]!.length}`;
    throw usageError(`The cell at ${describeCell(asked)} is off a board of ${size}.`);
  }
  if (asked && rows[asked.row]![asked.column] === GAP)
    throw usageError(`The board has a gap at ${describeCell(asked)}.`);
  const chances = probabilities(position, { budget });
  const safe = safeCells(position, { budget });
  const move = safe[0] ?? nextMoves(position, { firstClick, budget })[0];
  const best = move ? { ...move, probability: chances[move.row]![move.column]! } : null;
  const subject = asked ?? safe[0];
  const explanation = subject ? findReason(position, subject, budget) : null;
  return { probabilities: chances, safe, best, explanation };
}

/** The chances are worth printing even if the search for a reason runs out of budget. */
function findReason(position: Puzzle, cell: Position, budget: number): Analysis['explanation'] {
  try {
    const reason = explain(position, cell, { budget });
    return reason && { ...cell, ...reason };
  } catch (error) {
    if (!(error instanceof GameError && error.code === 'over-budget')) throw error;
    note(`The reason for ${describeCell(cell)} needs a larger --budget.`);
    return null;
  }
}

function drawChances({ rows, variant }: Puzzle, { probabilities, best }: Analysis): string {
  const paint = paintFor(process.stdout);
  const pad = (text: string | number) => String(text).padStart(CELL_WIDTH);
  const drawCell = (chance: number, row: number, column: number) => {
    const mark = rows[row]![column]!;
    if (mark === GAP) return pad('');
    if (/\d/.test(mark)) return paint(pad(mark === '0' ? '.' : mark), DIM);
    const isBest = best?.row === row && best.column === column;
    return paint(pad(formatChance(chance)), isBest ? INVERSE : BOLD);
  };
  const heading = probabilities[0]!.map((_, column) => pad(column + 1));
  const lines = probabilities.map((chances, row) => {
    const cells = chances.map((chance, column) => drawCell(chance, row, column));
    const shift = variant?.neighbours === 'hex' ? (row % 2) * (CELL_WIDTH / 2) : 0;
    return `${pad(row + 1)} |${' '.repeat(shift)}${cells.join('')}`.trimEnd();
  });
  const rule = `${pad('')} +${'-'.repeat(CELL_WIDTH * heading.length)}`;
  return [`${pad('')}  ${heading.join('')}`, rule, ...lines].join('\n');
}

/** Rounding never makes a risk look like a certainty. */
function formatChance(chance: number): string {
  if (chance === 0) return 'ok';
  if (chance === 1) return '*';
  return `${Math.min(Math.max(Math.round(100 * chance), 1), 99)}%`;
}

function describeBestMove({ rows }: Puzzle, { safe, best }: Analysis): string {
  if (!best) return 'No move is left: every hidden cell is a mine.';
  const flagged = rows[best.row]![best.column] === 'F' ? ' Take its flag off first.' : '';
  if (safe.length > 0) {
    return `Best move: ${describeCell(best)}, which is safe (${countOf(safe.length, 'safe cell')} in all).${flagged}`;
  }
  if (!/\d/.test(rows.join(''))) return `Best first click: ${describeCell(best)}.${flagged}`;
  const risk = formatPercent(best.probability);
  return `No cell is safe. Best guess: ${describeCell(best)}, with a ${risk} chance of a mine.${flagged}`;
}

function describeAskedCell(
  position: Puzzle,
  { explanation, probabilities }: Analysis,
  asked?: Position,
) {
  if (explanation) return [describeReason(position, explanation)];
  if (!asked) return [];
  const subject = `The cell at ${describeCell(asked)}`;
  if (!'#F'.includes(position.rows[asked.row]![asked.column]!))
    return [`${subject} is not hidden.`];
  const risk = formatPercent(probabilities[asked.row]![asked.column]!);
  return [`${subject} has a ${risk} chance of a mine.`];
}

/** An explanation in words: a sentence, and then a line for each of its numbers. */
function describeReason(position: Puzzle, reason: Position & Explanation): string {
  const { kind, numbers, mines, mine } = reason;
  const counter = `the total of ${countOf(position.mines, 'mine')}`;
  const grounds = {
    'one-number': 'one number',
    'two-numbers': 'two numbers compared',
    'longer-count': `a count over ${numbers.length} numbers`,
    'mine-counter':
      numbers.length > 0 ? `${counter} and ${countOf(numbers.length, 'number')}` : counter,
  }[kind];
  const verdict = `The cell at ${describeCell(reason)} is ${mine ? 'a mine' : 'safe'}, by ${grounds}`;
  const lines = numbers.map(
    (at) => `  the ${position.rows[at.row]![at.column]!} at ${describeCell(at)}`,
  );
  // The counter's reasoning places nearly every mine on the board.
  if (mines.length > 0 && kind !== 'mine-counter') {
    lines.push(`The same reasoning puts a mine at ${mines.map(describeCell).join('; ')}.`);
  }
  return [`${verdict}${numbers.length > 0 ? ':' : '.'}`, ...lines].join('\n');
}
