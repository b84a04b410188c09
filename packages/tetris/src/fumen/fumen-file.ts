import { GameError, type TextInput } from '@recreo/core';
import { checkBoolean, isRecord, show } from '@recreo/core/authoring';
import { encoder, Field, type EncodePage } from 'tetris-fumen';
import { checkPose } from '../movement';
import { GUIDELINE } from '../rules';
import type { Pose } from '../types';
import { findFumen } from './find';
import { toOperation } from './operation';
import { checkInside, FUMEN_ROWS, toPages, type FumenPage } from './pages';
import { checkPageCount, MAX_LENGTH } from './records';

const MAX_COMMENT_LENGTH = 4095;

/**
 * The pages of a fumen, alone or within a link or a message. The row of garbage under the floor is
 * left out until it rises.
 */
export function parseFumen(input: TextInput): FumenPage[] {
  // The library's decoder takes any character for a digit, and time that is quadratic.
  return [...toPages(findFumen(input)())];
}

/** One or more pages as a fumen string, in version 115. */
export function formatFumen(pages: readonly FumenPage[]): string {
  if (!Array.isArray(pages) || pages.length === 0) throw misuse('Expected a list of pages', pages);
  checkPageCount(pages.length);
  const fumen = encode(Array.from(pages, writePage));
  if (fumen.length <= MAX_LENGTH) return fumen;
  throw new GameError(
    'too-large',
    `The fumen is longer than the limit of ${MAX_LENGTH} characters.`,
  );
}

function encode(pages: EncodePage[]): string {
  try {
    return encoder.encode(pages);
  } catch {
    throw new GameError('invalid-argument', 'A quiz is malformed.');
  }
}

function writePage(page: unknown, index: number): EncodePage {
  if (!isRecord(page)) throw misuse('A page must be an object', page);
  const { board, pose, locks = true, comment = '' } = page;
  return {
    field: Field.create(checkRows(board).join('').replaceAll('.', '_').replaceAll('#', 'X')),
    ...(pose !== undefined && {
      operation: toOperation(
        checkInside(checkPose(GUIDELINE, pose) as Pose, index, 'out-of-bounds'),
      ),
    }),
    flags: { lock: checkBoolean('locks', locks, 'invalid-argument') },
    comment: checkComment(comment),
  };
}

function checkRows(board: unknown): unknown[] {
  if (!Array.isArray(board)) throw misuse('A board must be a list of rows', board);
  if (board.length > FUMEN_ROWS) {
    throw new GameError(
      'too-large',
      `The board has ${board.length} rows; a fumen has ${FUMEN_ROWS}.`,
    );
  }
  for (const row of board) {
    if (typeof row === 'string' && /^[.#IOTSZJL]{10}$/.test(row)) continue;
    throw misuse('A row must be ten cells, each a dot, # or one of IOTSZJL', row);
  }
  return board;
}

/** The encoder would cut a long comment short without a word. */
function checkComment(comment: unknown): string {
  if (typeof comment !== 'string') throw misuse('A comment must be a string', comment);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the format is defined by `escape`
  if (escape(comment).length <= MAX_COMMENT_LENGTH) return comment;
  const message = `A comment may take ${MAX_COMMENT_LENGTH} characters at most, once escaped.`;
  throw new GameError('too-large', message);
}

function misuse(expected: string, value: unknown): GameError {
  return new GameError('invalid-argument', `${expected}, not ${show(value)}.`);
}
