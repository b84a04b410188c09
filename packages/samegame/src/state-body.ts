// A state as state files and histories both write it: `Name: value` lines, and the rows.
import { GameError } from '@recreo/core';
import { parseJson, show, type Line } from '@recreo/core/authoring';
import { widthOf } from './board';
import { invalid } from './file-lines';
import { cellsOf, readGrid } from './grid-text';
import { MAX_SCORE, minScore, stateOf } from './initialize';
import { checkVariant } from './rules';
import type { Board, State, Variant } from './types';

const FIELD = /^(score|size|variant)\s*[:=]?(.*)$/i;

const MAX_VARIANT_LENGTH = 1000;

/** The `Variant:` line of a game that has one. */
export const formatVariant = ({ variant }: State): string =>
  variant ? `Variant: ${JSON.stringify(variant)}\n` : '';

/** The score and the rows. */
export const formatBody = ({ board, score }: State): string =>
  `Score: ${score}\n${board.join('\n')}\n`;

export const isField = ({ text }: Line): boolean => FIELD.test(text);

/** Reads the lines under `heading`. In a history, the variant is that of the state `before`. */
export function readBody(lines: readonly Line[], heading: Line, before?: State): State {
  const fields = new Map<string, Line>();
  const rows: Line[] = [];
  let gap: Line | undefined;
  for (const line of lines) {
    const { text, number } = line;
    const [, key, value = ''] = FIELD.exec(text) ?? [];
    if (key) {
      const name = key.toLowerCase();
      if (fields.has(name)) throw invalid(`The ${name} is given twice.`, line);
      fields.set(name, { text: value.trim(), number });
    } else if (/^[a-z]+\s*[:=]/i.test(text)) {
      throw invalid(`Expected Score, Size, Variant or a row, but found ${show(text)}.`, line);
    } else if (cellsOf(line).length === 0) {
      if (rows.length > 0) gap ??= line;
    } else {
      if (gap) throw invalid('A blank line cuts the board in two. A file holds one board.', gap);
      rows.push(line);
    }
  }
  if (rows.length === 0) throw invalid('The board is missing.', lines.at(-1) ?? heading);

  const board = readGrid(rows);
  checkStatedSize(fields.get('size'), board);
  const stated = fields.get('variant');
  if (before && stated) throw invalid('The variant belongs under "Start".', stated);
  const variant = stated ? readVariant(stated) : before?.variant;
  return stateOf(board, readScore(fields.get('score'), variant), variant);
}

function checkStatedSize(line: Line | undefined, board: Board): void {
  if (!line) return;
  const actual = `${board.length} x ${widthOf(board)}`;
  if (line.text.split(/[x×]/i, 3).map(Number).join(' x ') === actual) return;
  const sizes = `The size is given as ${show(line.text)}, but the board is ${actual}.`;
  throw invalid(`${sizes} Was the file cut short?`, line);
}

function readVariant(line: Line): Variant | undefined {
  try {
    return checkVariant(parseJson(line.text, 'invalid-file', MAX_VARIANT_LENGTH));
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const example = 'The variant must be JSON, such as {"offsets":[1,1],"bonus":0}.';
    throw invalid(error.code === 'invalid-options' ? error.message : example, line);
  }
}

function readScore(line: Line | undefined, variant: Variant | undefined): number {
  if (!line) return 0;
  const score = Number(line.text);
  if (!/^(?:\d+|-[1-9]\d*)$/.test(line.text) || Math.abs(score) > MAX_SCORE) {
    throw invalid(
      `The score must be a whole number in plain digits, not ${show(line.text)}.`,
      line,
    );
  }
  if (score >= minScore(variant)) return score;
  throw invalid('A score below 0 needs a variant with the deduction.', line);
}
