// The `.mine` position file: a line `WIDTHxHEIGHTxMINES`, then rows of `0` to `8`, `H` for a hidden
// cell, `F` for a flag and `?` for a mine shown after a loss. JSMinesweeper also has `I` for a hidden
// cell that its solver takes for a mine, and `O` for a flag. We also read `-` as a gap, but never
// write it, since the format has none.
import { GameError, type TextInput } from '@recreo/core';
import { readLines, show, type Line } from '@recreo/core/authoring';
import { checkSides, countMarks, FLAG, GAP, HIDDEN, MAX_SIDE, MINE, widthOf } from './board';
import { identify, POSITION, SIZE_LINE, wrongFormat } from './other-formats';
import { checkPuzzle } from './puzzle';
import { rulesOf } from './rules';
import type { Puzzle, Size } from './types';

/** What people and spreadsheets put between cells. */
const SEPARATORS = /[\s,;|]/g;

/** No row has more characters than this for a cell, whatever is between them. */
const MAX_CELL_LENGTH = 16;

/**
 * A position, or a view, as the text of a `.mine` file. The format has no clock, no question mark
 * and no mine that went off: those cells are written as hidden, and as any other mine.
 *
 * @throws `unsupported` for gaps, joined edges or other neighbours than `'square'`.
 */
export function formatMine(position: Puzzle): string {
  const { rows, mines, variant } = checkPuzzle(position);
  const { neighbours, wrap } = rulesOf({ variant });
  if (neighbours !== 'square' || wrap || countMarks(rows, GAP) > 0) {
    const message =
      'A .mine file cannot hold gaps, joined edges or other neighbours than "square".';
    throw new GameError('unsupported', message);
  }
  const body = rows.join('\n').replace(/[#?]/g, 'H').replace(/[*X]/g, '?');
  return `${widthOf(rows)}x${rows.length}x${mines}\n${body}\n`;
}

/** Reads a `.mine` file as a position for the solver. A title or comments may come before it. */
export function parseMine(input: TextInput): Puzzle {
  try {
    return readPosition(readLines(input));
  } catch (error) {
    const format = identify(input) ?? POSITION;
    throw format === POSITION ? error : wrongFormat(format, POSITION);
  }
}

function readPosition(lines: Generator<Line, void>): Puzzle {
  const header = findHeader(lines);
  const size = readSize(header);
  const rows: string[] = [];
  let last = header;
  for (last of lines) {
    const cells = cellsOf(last);
    // A chat puts a fence of backticks around what is pasted.
    if (cells === '' || cells === '```') continue;
    if (rows.length === size.rows) {
      throw invalid(`The board goes on past the ${size.rows} rows that its size gives.`, last);
    }
    rows.push(readRow(cells, size.columns, last));
  }
  if (rows.length < size.rows) {
    throw invalid(
      `The file ends after ${rows.length} of ${size.rows} rows. Was it cut short?`,
      last,
    );
  }
  return { rows, mines: size.mines };
}

/** Reads up to the line that gives the size. If none does, the error names the first line. */
function findHeader(lines: Iterator<Line, void>): Line {
  let first: Line | undefined;
  for (let line = lines.next().value; line; line = lines.next().value) {
    if (SIZE_LINE.test(line.text)) return line;
    first ??= line;
  }
  return first ?? { text: '', number: 1 };
}

function readSize(line: Line): Size {
  const [columns = 0, rows = 0, mines = 0] = SIZE_LINE.exec(line.text)?.slice(1).map(Number) ?? [];
  if (columns === 0 || rows === 0) {
    throw invalid(`Expected WIDTHxHEIGHTxMINES, such as 30x16x99, not ${show(line.text)}.`, line);
  }
  checkSides(rows, columns, line.number);
  if (mines > rows * columns) {
    throw invalid(`${mines} mines do not fit in ${rows * columns} cells.`, line);
  }
  return { rows, columns, mines };
}

function cellsOf(line: Line): string {
  const text = line.text.trimStart();
  if (text.length <= MAX_SIDE * MAX_CELL_LENGTH) return text.replace(SEPARATORS, '');
  throw invalid(`The row has ${text.length} characters; a side may be ${MAX_SIDE} at most.`, line);
}

function readRow(cells: string, columns: number, line: Line): string {
  const stray = cells.search(/[^0-8HIFO?-]/i);
  if (stray >= 0) {
    const message = `Column ${stray + 1} is ${show(cells[stray])}, not 0 to 8, H, I, F, O, ? or -.`;
    throw invalid(message, line);
  }
  if (cells.length !== columns) {
    throw invalid(`The row has ${cells.length} cells, but the width is ${columns}.`, line);
  }
  return cells.replace(/[HI]/gi, HIDDEN).replace(/[FO]/gi, FLAG).replace(/\?/g, MINE);
}

const invalid = (message: string, line: Line) =>
  new GameError('invalid-file', message, line.number);
