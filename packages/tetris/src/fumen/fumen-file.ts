import { GameError, type ErrorCode, type TextInput } from '@recreo/core';
import { checkBoolean, checkChoice, checkInteger, isRecord, show } from '@recreo/core/authoring';
import { decoder, encoder, Field, type EncodePage, type Page } from 'tetris-fumen';
import { COLUMNS, ROWS } from '../board';
import { cellsOf, PIECES } from '../pieces';
import type { Board, Pose } from '../types';
import { checkLength, extractFumen } from './extract';
import { toOperation, toPose } from './operation';

/** One picture of a fumen. */
export interface FumenPage {
  /** The stack, of up to 23 rows, without the page's piece. Unlike a game's, it may have full rows. */
  readonly board: Board;
  /** The piece that the page shows, if any. */
  readonly pose?: Pose;
  /** `false` if turning the page neither locks the piece nor clears rows. */
  readonly locks?: boolean;
  /** The text under the picture, if any. */
  readonly comment?: string;
}

const FUMEN_ROWS = 23;
const TOP_ROW = ROWS - FUMEN_ROWS;
const MIN_DIGITS_A_PAGE = 3;
const MAX_COMMENT_LENGTH = 4095;

/**
 * The pages of a fumen string, or of a link that holds one. The row of garbage under the floor is
 * left out until it rises.
 */
export function parseFumen(input: TextInput): FumenPage[] {
  const fumen = extractFumen(input);
  const damaged = 'The fumen is damaged or cut short';
  const pages = viaLibrary('invalid-file', damaged, () => decoder.decode(fumen).map(readPage));
  pages.forEach(({ pose }, index) => {
    if (pose) checkInside(pose, index, 'invalid-file');
  });
  return pages;
}

/** One or more pages as a fumen string, in version 115. */
export function formatFumen(pages: readonly FumenPage[]): string {
  if (!Array.isArray(pages) || pages.length === 0) throw misuse('Expected a list of pages', pages);
  checkPageCount(pages.length);
  const written = Array.from(pages, writePage);
  const fumen = viaLibrary('invalid-argument', 'A quiz is malformed', () =>
    encoder.encode(written),
  );
  checkLength(fumen.replace(/^v115@|\?/g, '').length);
  return fumen;
}

/** Throws if no fumen of this many pages can be within the limit, before the work of writing it. */
export function checkPageCount(count: number): void {
  checkLength(count * MIN_DIGITS_A_PAGE);
}

function readPage({ field, operation, flags, comment }: Page): FumenPage {
  const cells = field
    .str({ reduced: true, garbage: false })
    .replaceAll('_', '.')
    .replaceAll('X', '#');
  return {
    board: cells === '' ? [] : cells.split('\n'),
    ...(operation && { pose: toPose(operation) }),
    ...(!flags.lock && { locks: false }),
    ...(comment !== '' && { comment }),
  };
}

function writePage(page: unknown, index: number): EncodePage {
  if (!isRecord(page)) throw misuse('A page must be an object', page);
  const { board, pose, locks = true, comment = '' } = page;
  return {
    field: Field.create(checkRows(board).join('').replaceAll('.', '_').replaceAll('#', 'X')),
    ...(pose !== undefined && { operation: toOperation(checkPose(pose, index)) }),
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

function checkPose(value: unknown, index: number): Pose {
  if (!isRecord(value)) throw misuse('A pose must be an object', value);
  const code = 'invalid-argument';
  const pose = {
    piece: checkChoice('piece', value.piece, PIECES, code),
    rotation: checkChoice('rotation', value.rotation, [0, 1, 2, 3], code),
    row: checkInteger('row', value.row, -ROWS, ROWS, code),
    column: checkInteger('column', value.column, -COLUMNS, COLUMNS, code),
  };
  checkInside(pose, index, 'out-of-bounds');
  return pose;
}

function checkInside(pose: Pose, index: number, code: ErrorCode): void {
  const inside = cellsOf(pose).every(
    ({ row, column }) => row >= TOP_ROW && row < ROWS && column >= 0 && column < COLUMNS,
  );
  if (!inside) throw new GameError(code, `The piece of page ${index + 1} is off the board.`);
}

/** The encoder would cut a long comment short without a word. */
function checkComment(comment: unknown): string {
  if (typeof comment !== 'string') throw misuse('A comment must be a string', comment);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the format is defined by `escape`
  if (escape(comment).length <= MAX_COMMENT_LENGTH) return comment;
  const message = `A comment may take ${MAX_COMMENT_LENGTH} characters at most, once escaped.`;
  throw new GameError('too-large', message);
}

/** Runs `work`, and throws a `GameError` in the place of whatever the library does. */
function viaLibrary<Result>(code: ErrorCode, fault: string, work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new GameError(code, `${fault}.`);
  }
}

function misuse(expected: string, value: unknown): GameError {
  return new GameError('invalid-argument', `${expected}, not ${show(value)}.`);
}
