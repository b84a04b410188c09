// The rows that a perfect clear must fill, and the rules under which it does.
import { GameError } from '@recreo/core';
import { checkSize } from '@recreo/core/authoring';
import { bitsOf, checkBoard } from '../../board';
import { rotationsOf } from '../../pieces';
import { checkVariant, resolveRules, type GameRules } from '../../rules';
import type { Board } from '../../types';

export const MAX_LINES = 10;

/** The most pieces in one perfect clear. Six lines on an empty field take 15. */
export const MAX_PIECES = 16;

/** A row is the bits of one small integer. */
const MAX_COLUMNS = 30;
const USUAL_LINES = 4;

/** The rows to clear. */
export interface Field {
  readonly rules: GameRules;
  readonly board: Board;
  readonly lines: number;
  /** For each row from the floor up, a bit for each filled column from the left. */
  readonly rows: Int32Array;
  /** How many pieces fill them. */
  readonly pieces: number;
}

export function checkRules(given: unknown = {}): GameRules {
  const rules = resolveRules({ rules: 'guideline', variant: checkVariant(given) });
  if (rules.columns > MAX_COLUMNS) {
    throw new GameError('too-large', `A perfect clear may be ${MAX_COLUMNS} columns wide at most.`);
  }
  for (const letter of rules.letters) {
    const shapes = rotationsOf(rules, letter);
    const isWhole = shapes.every(({ outline }) => !/,\.+,/.test(outline));
    if (isWhole && shapes[0]!.cells.length === rules.mostCells) continue;
    const needs = 'pieces with the same number of cells, and no empty row within them';
    throw new GameError(
      'unsupported',
      `A perfect clear needs ${needs}, which the ${letter} is not.`,
    );
  }
  return rules;
}

/** The field of these options, for a player who has `available` pieces. */
export function checkField(
  rules: GameRules,
  given: { readonly board?: unknown; readonly lines?: unknown },
  available: number,
): Field {
  const board = checkBoard(rules, given.board ?? [], MAX_LINES);
  const filled = board.join('').replaceAll('.', '').length;
  const piecesFor = (lines: number) => (lines * rules.columns - filled) / rules.mostCells;

  const lines =
    given.lines === undefined
      ? chooseLines(board, piecesFor, available)
      : checkSize('lines', given.lines, MAX_LINES);
  const pieces = piecesFor(lines);
  if (lines < board.length) {
    throw impossible(`The stack is ${board.length} rows high, so it does not fit in ${lines}.`);
  }
  if (!Number.isInteger(pieces)) {
    const empty = pieces * rules.mostCells;
    throw impossible(`Pieces of ${rules.mostCells} cannot fill the ${empty} empty cells.`);
  }
  if (pieces > MAX_PIECES) {
    const message = `The field takes ${pieces} pieces; a search may have ${MAX_PIECES} at most.`;
    throw new GameError('too-large', message);
  }
  if (pieces > available) {
    throw impossible(`The field takes ${pieces} pieces, and there are only ${available}.`);
  }
  checkHeadroom(rules, lines);
  const rows = Int32Array.from({ length: lines }, (_, y) => bitsOf(board.at(-1 - y) ?? ''));
  return { rules, board, lines, rows, pieces };
}

function chooseLines(board: Board, piecesFor: (lines: number) => number, available: number) {
  const possible = Array.from({ length: MAX_LINES }, (_, index) => index + 1).filter(
    (lines) => lines >= board.length && Number.isInteger(piecesFor(lines)),
  );
  const usual = possible.filter((lines) => lines <= USUAL_LINES && piecesFor(lines) <= available);
  return usual.at(-1) ?? possible[0] ?? Math.max(USUAL_LINES, board.length);
}

/** The search takes it that a piece above the rows can get to any column and rotation. */
function checkHeadroom(rules: GameRules, lines: number): void {
  const box = Math.max(...rules.letters.map((letter) => rotationsOf(rules, letter)[0]!.size));
  if (lines + box <= rules.rows) return;
  const message = `A field of ${rules.rows} rows leaves no room to turn above ${lines} lines.`;
  throw new GameError('unsupported', message);
}

const impossible = (message: string) => new GameError('impossible', message);
