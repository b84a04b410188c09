// A field as players pass it round: a fumen, or rows of text such as those of solution-finder.
import { decodeText, GameError, type TextInput } from '@recreo/core';
import { readLines, show } from '@recreo/core/authoring';
import type { Board, Piece } from '@recreo/tetris';
import { formatFumen, parseFumen, parseFumenGame } from '@recreo/tetris/fumen';

export const MAX_FIELD_LENGTH = 4_194_304;

const FUMEN = /[vmd]1\d\d(@|%40)/i;

export interface FieldFile {
  readonly board: Board;
  /** The number on the first line of a text. */
  readonly lines?: number;
  /** Those of a fumen's quiz. */
  readonly queue?: string;
  readonly held?: Piece | null;
}

/** Whether an argument is a field itself, and not the name of a file. */
export const isField = (text: string): boolean =>
  FUMEN.test(text) || /^[.#_XIOTSZJL]{4,}(\/[.#_XIOTSZJL]{4,})*$/.test(text);

/** `page` counts from 1. A text's rows are checked against the `letters` and `columns` of the rules. */
export function parseField(
  input: TextInput,
  page: number,
  { letters, columns }: { readonly letters: readonly string[]; readonly columns: number },
): FieldFile {
  const text = decodeText(input, MAX_FIELD_LENGTH);
  if (FUMEN.test(text)) return readPage(text, page);

  const board: string[] = [];
  let lines: number | undefined;
  for (const line of readLines(text)) {
    const written = withoutComment(line.text.trim());
    if (written === '') continue;
    if (lines === undefined && board.length === 0 && /^\d+$/.test(written)) {
      lines = Number(written);
      continue;
    }
    for (const row of written.split('/')) {
      const cells = Array.from(row, (cell) => cellOf(cell, letters));
      if (cells.length !== columns || cells.includes(undefined)) {
        const expected = `${columns} cells: _ or . if empty, and X, # or a piece's letter if filled`;
        throw new GameError(
          'invalid-file',
          `${show(row)} is not a row of ${expected}.`,
          line.number,
        );
      }
      board.push(cells.join(''));
    }
  }
  if (lines === undefined && board.length === 0) {
    throw new GameError('invalid-file', 'There is no fumen, and no row of a field.');
  }
  return { board, ...(lines !== undefined && { lines }) };
}

/** `#` starts a comment after a space, or at the start of a line that is not a row with a gap. */
function withoutComment(line: string): string {
  const isComment = line.startsWith('#') && !/^[#a-z]*[._][#a-z._/]*(\s|$)/i.test(line);
  return isComment ? '' : line.split(/\s#/, 1)[0]!.trimEnd();
}

function cellOf(written: string, letters: readonly string[]): string | undefined {
  if (written === '.' || written === '_') return '.';
  const letter = [written, written.toUpperCase()].find((each) => letters.includes(each));
  return letter ?? (/[#x]/i.test(written) ? '#' : undefined);
}

function readPage(text: string, number: number): FieldFile {
  const pages = parseFumen(text);
  const page = pages[number - 1];
  if (!page) throw new GameError('invalid-file', `The fumen ends at page ${pages.length}.`);
  const { board, comment = '' } = page;
  const { queue, held = null } = parseFumenGame(formatFumen([{ board: [], comment }])).options;
  return { board, ...(queue && { queue, held }) };
}
