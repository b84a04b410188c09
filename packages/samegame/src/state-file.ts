import { GameError, type TextInput } from '@recreo/core';
import { checkVersion, readLines, show, type Line } from '@recreo/core/authoring';
import { checkBoard, MAX_SIDE, widthOf } from './board';
import { isGameId, readGameId } from './game-id';
import { MAX_SCORE, stateOf } from './initialize';
import type { Board, State } from './types';

const VERSION = 1;

/** A state as a text file. The size is written so that a file cut short is noticed. */
export function formatState(state: State): string {
  const { board } = state;
  return `SameGame state ${VERSION}\nSize: ${board.length} x ${widthOf(board)}\n${formatBody(state)}`;
}

/**
 * Reads a state file: rows of letters and dots, with or without the title, `Size:` and `Score:`
 * lines. It also reads a game ID of Simon Tatham's Same Game.
 */
export function parseState(input: TextInput): State {
  const lines: Line[] = [];
  for (const line of readLines(input)) {
    if (line.text === '' && lines.at(-1)?.text === '') continue;
    if (lines.push(line) > 2 * MAX_SIDE + 16) throw tooManyRows(line);
  }
  const [first] = lines;
  if (!first)
    throw new GameError('invalid-file', 'The file is empty; expected rows of letters.', 1);
  if (isGameId(first.text)) return stateOf(readBoard(readGameId(lines)), 0);
  return readBody(readTitle(first, 'state', VERSION) ? lines.slice(1) : lines, first);
}

export const tooManyRows = (line: Line): GameError =>
  new GameError('too-large', `The board has more than ${MAX_SIDE} rows.`, line.number);

/** Whether `line` is the title of a file of this `kind`. One of another kind or version throws. */
export function readTitle(line: Line, kind: 'state' | 'history', latest: number): boolean {
  const [, found, version] = /^\s*samegame\s+(state|history)\s+(\d+)$/i.exec(line.text) ?? [];
  if (!found) return false;
  if (found.toLowerCase() !== kind) {
    throw new GameError(
      'invalid-file',
      `This is a ${found.toLowerCase()} file, not a ${kind}.`,
      line.number,
    );
  }
  checkVersion(Number(version), latest, `${kind} format`, line.number);
  return true;
}

/** The score and the rows, as state files and histories both write them. */
export function formatBody({ board, score }: State): string {
  return `Score: ${score}\n${board.join('\n')}\n`;
}

/** Reads rows with their `Size:` and `Score:` lines, which come after the line `heading`. */
export function readBody(lines: readonly Line[], heading: Line): State {
  const fields = new Map<string, Line>();
  const rows: Line[] = [];
  let gap: Line | undefined;
  for (const { text, number } of lines) {
    const [, key, value = ''] = /^\s*(score|size)\s*[:=]?(.*)$/i.exec(text) ?? [];
    if (key) {
      const name = key.toLowerCase();
      if (fields.has(name))
        throw new GameError('invalid-file', `The ${name} is given twice.`, number);
      fields.set(name, { text: value.trim(), number });
    } else if (text === '') {
      if (rows.length > 0) gap ??= { text, number };
    } else {
      if (gap)
        throw new GameError('invalid-file', 'A blank line cuts the board in two.', gap.number);
      rows.push({
        text: text.replace(/\s+/g, '').replace(/[a-i]+/g, (run) => run.toUpperCase()),
        number,
      });
    }
  }
  if (rows.length === 0) {
    throw new GameError('invalid-file', 'The board is missing.', (lines.at(-1) ?? heading).number);
  }
  const board = readBoard(rows);
  checkStatedSize(fields.get('size'), board);
  return stateOf(board, readScore(fields.get('score')));
}

function readBoard(rows: readonly Line[]): Board {
  return checkBoard(
    rows.map(({ text }) => text),
    (code, message, row) =>
      new GameError(code === 'too-large' ? code : 'invalid-file', message, rows[row]!.number),
  );
}

function checkStatedSize(line: Line | undefined, board: Board): void {
  if (!line) return;
  const actual = `${board.length} x ${widthOf(board)}`;
  if (line.text.split(/[x×]/i).map(Number).join(' x ') === actual) return;
  const message = `The size is given as ${show(line.text)}, but the board is ${actual}. Was the file cut short?`;
  throw new GameError('invalid-file', message, line.number);
}

function readScore(line: Line | undefined): number {
  if (!line) return 0;
  if (/^\d+$/.test(line.text) && Number(line.text) <= MAX_SCORE) return Number(line.text);
  const message = `The score must be a whole number in plain digits, not ${show(line.text)}.`;
  throw new GameError('invalid-file', message, line.number);
}
