// The `.mine` position file: a line `WIDTHxHEIGHTxMINES`, then rows of `0` to `8`, `H` for a hidden
// cell, `F` for a flag and `?` for a mine shown after a loss.
import { GameError, type TextInput } from '@recreo/core';
import { readLines, show, type Line } from '@recreo/core/authoring';
import { HIDDEN, MAX_SIDE, MINE, widthOf } from './board';
import { checkPuzzle } from './puzzle';
import type { Puzzle, Size } from './types';

/** A position, or a view, as the text of a `.mine` file. A mine that went off is written as any other. */
export function formatMine(position: Puzzle): string {
  const { rows, mines } = checkPuzzle(position);
  const body = rows.join('\n').replaceAll(HIDDEN, 'H').replace(/[*X]/g, '?');
  return `${widthOf(rows)}x${rows.length}x${mines}\n${body}\n`;
}

/** Reads a `.mine` file as a position for the solver. */
export function parseMine(input: TextInput): Puzzle {
  const lines = readLines(input);
  const header = lines.next().value ?? { text: '', number: 1 };
  const size = readSize(header);
  const rows: string[] = [];
  let last = header;
  for (last of lines) {
    if (rows.length === size.rows) {
      throw invalid(
        `The board goes on past the ${size.rows} rows that the first line gives.`,
        last,
      );
    }
    rows.push(readRow(last, size.columns));
  }
  if (rows.length < size.rows) {
    throw invalid(
      `The file ends after ${rows.length} of ${size.rows} rows. Was it cut short?`,
      last,
    );
  }
  return { rows, mines: size.mines };
}

function readSize(line: Line): Size {
  const fields = /^(\d+)\s*[x×]\s*(\d+)\s*[x×]\s*(\d+)$/i.exec(line.text.trimStart()) ?? [];
  const [columns = 0, rows = 0, mines = 0] = fields.slice(1).map(Number);
  if (columns === 0 || rows === 0) {
    throw invalid(`Expected WIDTHxHEIGHTxMINES, such as 30x16x99, not ${show(line.text)}.`, line);
  }
  if (Math.max(rows, columns) > MAX_SIDE) {
    const message = `The board is ${rows} × ${columns}; a side may be ${MAX_SIDE} at most.`;
    throw new GameError('too-large', message, line.number);
  }
  if (mines > rows * columns) {
    throw invalid(`${mines} mines do not fit in ${rows * columns} cells.`, line);
  }
  return { rows, columns, mines };
}

function readRow(line: Line, columns: number): string {
  const cells = line.text.trimStart();
  const stray = cells.search(/[^0-8HF?]/i);
  if (stray >= 0) {
    throw invalid(`Column ${stray + 1} is ${show(cells[stray])}, not 0 to 8, H, F or ?.`, line);
  }
  if (cells.length !== columns) {
    throw invalid(`The row has ${cells.length} cells, but the width is ${columns}.`, line);
  }
  return cells.toUpperCase().replaceAll('H', HIDDEN).replaceAll('?', MINE);
}

const invalid = (message: string, line: Line) =>
  new GameError('invalid-file', message, line.number);
