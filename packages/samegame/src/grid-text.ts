// A board as people write it: in our letters, in digits or in the initials of its colours.
import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { checkBoard, COLORS, MAX_SIDE } from './board';
import { invalid } from './file-lines';
import type { Board } from './types';

/** What may stand between cells, or around a row that was copied from a program or a table. */
const SEPARATORS = /[\s,;|"'[\]{}()]+/;

/** Of the common colours in English, Spanish, Catalan and French. */
const INITIALS = 'ABCGJKMNOPRVWY';

/** The symbols that one board may use together, and the letter that each is in ours, if any. */
const NOTATIONS = [
  { symbols: COLORS, name: 'A to I', letterOf: (symbol: string) => symbol },
  { symbols: '0123456789', name: 'a digit', letterOf: (symbol: string) => COLORS[+symbol] },
  {
    symbols: INITIALS,
    name: "a colour's initial",
    letterOf: (symbol: string) => (COLORS.includes(symbol) ? symbol : undefined),
  },
] as const;

type Notation = (typeof NOTATIONS)[number];

/** Room for the longest row with wide gaps. It is checked before a line is taken apart. */
const MAX_ROW_LENGTH = 32 * MAX_SIDE;

/** Whether `line` could be a row of some board. */
export function isRow(line: Line): boolean {
  const cells = cellsOf(line).join('');
  return NOTATIONS.some((notation) => strayIn(cells, notation) < 0);
}

/** The cells of a row in capitals, with a dot for an empty one, in the groups that were written. */
export function cellsOf({ text, number }: Line): string[] {
  if (text.length > MAX_ROW_LENGTH) {
    throw new GameError('too-large', `A row may have ${MAX_SIDE} cells at most.`, number);
  }
  const symbols = text.replace(/[-−]1|[-_]/g, '.').replace(/[a-z]+/g, (run) => run.toUpperCase());
  return symbols.split(SEPARATORS).filter(Boolean);
}

/** The board that these rows show. */
export function readGrid(lines: readonly Line[]): Board {
  const rows = lines.map(readRow);
  const notation = chooseNotation(rows);
  rows.forEach((cells, row) => {
    const column = strayIn(cells, notation);
    if (column < 0) return;
    const found = `Row ${row + 1}, column ${column + 1} is ${show(cells[column])}`;
    const advice = row === 0 ? ' A comment starts with #.' : '';
    throw invalid(`${found}, not ${notation.name} or a dot.${advice}`, lines[row]!);
  });
  const board = checkBoard(toLetters(rows, notation, lines[0]!), (code, message, row) => {
    return new GameError(code === 'too-large' ? code : 'invalid-file', message, lines[row]!.number);
  });
  if (zerosLookEmpty(rows)) {
    const message =
      'Every 0 lies where an empty cell could, but 0 is a colour. Write -1 or a dot for an empty cell, or letters for the colours.';
    throw invalid(message, lines[0]!);
  }
  return board;
}

function readRow(line: Line): string {
  const groups = cellsOf(line);
  const cells = groups.join('');
  if (cells.length > MAX_SIDE) {
    const message = `A row has ${cells.length} cells; a side may be ${MAX_SIDE} at most.`;
    throw new GameError('too-large', message, line.number);
  }
  // Among separate numbers, 12 is not two cells.
  const number = groups.length > 1 && groups.find((group) => /^(?=.*\d)[\d.]{2,}$/.test(group));
  if (!number) return cells;
  throw invalid(`A cell must be one digit or -1, not ${show(number.replace(/^\./, '-'))}.`, line);
}

const strayIn = (cells: string, { symbols }: Notation) => cells.search(`[^.${symbols}]`);

/** The one that fits the most rows, so that an error points at the odd one. Ours wins a tie. */
function chooseNotation(rows: readonly string[]): Notation {
  const fits = NOTATIONS.map((notation) => rows.filter((row) => strayIn(row, notation) < 0).length);
  return NOTATIONS[fits.indexOf(Math.max(...fits))]!;
}

/** A symbol that has no letter of its own, such as R or 9, takes the first that is free. */
function toLetters(rows: readonly string[], notation: Notation, first: Line): Board {
  if (notation.symbols === COLORS) return rows;
  const used = Array.from(notation.symbols).filter((symbol) =>
    rows.some((row) => row.includes(symbol)),
  );
  if (used.length > COLORS.length) {
    const message = `The board has ${used.length} colours; it may have ${COLORS.length} at most.`;
    throw invalid(message, first);
  }
  const taken = used.map(notation.letterOf);
  const free = Array.from(COLORS).filter((letter) => !taken.includes(letter));
  const letters = new Map(used.map((symbol, i) => [symbol, taken[i] ?? free.shift()!]));
  return rows.map((row) => row.replace(/[^.]/g, (symbol) => letters.get(symbol)!));
}

/**
 * Some programs count colours from 1 and write 0 for an empty cell. Many zeros that hang from the
 * top to uneven depths, with none elsewhere, are unlikely to be a colour.
 */
function zerosLookEmpty(rows: readonly string[]): boolean {
  if (rows.some((row) => row.includes('.')) || !rows[0]!.includes('0')) return false;
  const columns = Array.from(rows[0]!, (_, column) => rows.map((row) => row[column]).join(''));
  if (columns.some((cells) => /[^0]0/.test(cells))) return false;
  const depths = columns.map((cells) => cells.lastIndexOf('0') + 1);
  return new Set(depths).size >= 3 && depths.reduce((sum, depth) => sum + depth) >= 8;
}
