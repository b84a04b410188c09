import { decodeText, GameError, type TextInput } from '@recreo/core';
import type { Line } from '@recreo/core/authoring';
import { MAX_SIDE, widthOf } from './board';
import { contentLines, formatTitle, readTitle, tooManyRows } from './file-lines';
import { readGameId } from './game-id';
import { cellsOf, isRow } from './grid-text';
import { refuseOtherFormat } from './other-formats';
import { formatBody, formatVariant, isField, readBody } from './state-body';
import type { State } from './types';

const MAX_LINES = 2 * MAX_SIDE + 16;

/** In `AB/CD`, `[[0, 1], [2, 3]]` and `["AB", "CD"]`. */
const ROW_BREAK = /\/|[\]})], ?(?=[[{(])|(?<=[\w.]{2}["']), ?(?=["'])/;

/** A state as a text file. The size is written so that a file cut short is noticed. */
export function formatState(state: State): string {
  const size = `Size: ${state.board.length} x ${widthOf(state.board)}`;
  return `${formatTitle('state', state)}\n${size}\n${formatVariant(state)}${formatBody(state)}`;
}

/**
 * Reads a state file, or a board as other programs write it: rows of letters, digits or colours'
 * initials, a test case of CodinGame, or a game ID of Simon Tatham's Same Game.
 */
export function parseState(input: TextInput): State {
  const text = decodeText(input);
  refuseOtherFormat(text);
  const lines = linesOf(text);
  const [first] = lines;
  if (!first) throw new GameError('invalid-file', 'The file is empty, or has only comments.', 1);

  const title = lines.findIndex((line) => readTitle(line, 'state'));
  const body = lines.filter((_, i) => i !== title);
  const rows = readGameId(body) ?? readSizeLine(dropCaption(body));
  return readBody(rows, first);
}

/** The lines that matter, with rows apart that were written on one line. */
function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of testCaseIn(text) ?? contentLines(text)) {
    const isList = /^[[{(]|^[\w.]+\/[\w./]+$/.test(line.text) && !/\dx\d/i.test(line.text);
    const rows = isList ? line.text.split(ROW_BREAK, MAX_LINES + 1) : [line.text];
    for (const row of rows) {
      if (lines.push({ ...line, text: row }) > MAX_LINES) throw tooManyRows(line);
    }
  }
  return lines;
}

/** CodinGame keeps a board in the `testIn` of a JSON object. Its rows all have that line's number. */
function testCaseIn(text: string): Line[] | undefined {
  const found = /"testIn"\s*:\s*"([^"]*)"/.exec(text);
  if (!found) return undefined;
  let number = 1;
  for (let at = 0; at < found.index; at++) if (text[at] === '\n') number++;
  const rows = found[1]!.split(/(?:\\r)?\\n/, MAX_LINES + 1);
  return rows.map((row) => ({ text: row, number }));
}

/** Leaves out a caption above the board. A mistyped row is not taken for one, and so is reported. */
function dropCaption(lines: readonly Line[]): readonly Line[] {
  const hasWords = /\p{Lu}\p{Ll}{2}|\p{L}{2}[\s:]/u;
  const isOtherField = /^(?!name|title|author|comment|source|date)[a-z]+\s*[:=]\s*\S/i;
  const isCaption = (line: Line) =>
    hasWords.test(line.text) && !isField(line) && !isOtherField.test(line.text) && !isRow(line);
  const top = lines.findIndex((line) => line.text !== '' && !isField(line) && !isCaption(line));
  return lines.filter((line, i) => (top >= 0 && i >= top) || !isCaption(line));
}

/** Turns a first line such as `15 15`, `15 15 5` or `15x10` into a `Size:` line. */
function readSizeLine(lines: readonly Line[]): readonly Line[] {
  const [first, ...rest] = lines.filter(({ text }) => text !== '');
  const found = /^([1-9]\d*)(?:\s*[x×]\s*|[\s,]+)([1-9]\d*)(?:[\s,]+\d+)?$/i.exec(
    first?.text ?? '',
  );
  if (!first || !found || !rest[0]) return lines;
  const a = Number(found[1]);
  const b = Number(found[2]);
  const width = cellsOf(rest[0]).join('').length;
  const fitsAsRow = isRow(first) && cellsOf(first).join('').length === width && Math.max(a, b) < 10;
  if ((fitsAsRow && /\d/.test(rest[0].text)) || (width !== a && width !== b)) return lines;
  // Programs differ on which comes first, and the rows show the width.
  const size = `Size: ${width === b ? a : b} x ${width}`;
  return lines.map((line) => (line === first ? { ...line, text: size } : line));
}
