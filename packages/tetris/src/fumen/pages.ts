// From pages as they are written, each as a change to the last, to whole pictures.
import { GameError, type ErrorCode } from '@recreo/core';
import type { Writable } from '@recreo/core/authoring';
import { COLUMNS, ROWS } from '../board';
import { cellsOf } from '../pieces';
import { GUIDELINE } from '../rules';
import type { Board, Piece, Pose } from '../types';
import { toPose } from './operation';
import { advanceQuiz, formatQuiz, parseQuiz, type Quiz } from './quiz';
import { CELLS, type PageRecord } from './records';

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

export const FUMEN_ROWS = 23;
const TOP_ROW = ROWS - FUMEN_ROWS;
/** Where the row of garbage under the floor starts. */
const GARBAGE = FUMEN_ROWS * COLUMNS;

/** What each value of a cell stands for. */
const COLORS = '.ILOZTJS#';

export function* toPages(records: Iterable<PageRecord>): Generator<FumenPage, void> {
  const cells = new Uint8Array(CELLS);
  const boardOf = createBoardReader(cells);
  let caption: Quiz | string = '';
  let index = 0;
  for (const record of records) {
    change(cells, record, index);
    const pose = record.piece === 0 ? undefined : poseOf(record, index);
    if (record.comment !== undefined) caption = parseQuiz(record.comment) ?? record.comment;
    const comment = record.comment ?? (typeof caption === 'string' ? caption : formatQuiz(caption));
    const page: Writable<FumenPage> = { board: boardOf() };
    if (pose) page.pose = pose;
    if (!record.locks) page.locks = false;
    if (comment !== '') page.comment = comment;
    yield page;

    if (record.locks) turnPage(cells, record, pose);
    if (typeof caption !== 'string') {
      caption = advanceQuiz(caption, record.locks ? pose?.piece : undefined);
    }
    index++;
  }
}

/** Returns the piece of the page at `index`, if it is within fumen's field. */
export function checkInside(pose: Pose, index: number, code: ErrorCode): Pose {
  const inside = cellsOf(GUIDELINE, pose).every(
    ({ row, column }) => row >= TOP_ROW && row < ROWS && column >= 0 && column < COLUMNS,
  );
  if (inside) return pose;
  throw new GameError(code, `The piece of page ${index + 1} is off the board.`);
}

function change(cells: Uint8Array, { changes }: PageRecord, index: number): void {
  for (const { start, length, by } of changes) {
    for (let i = start; i < start + length; i++) {
      cells[i]! += by;
      if (cells[i]! < COLORS.length) continue;
      throw new GameError('invalid-file', `The fumen is damaged on page ${index + 1}.`);
    }
  }
}

function poseOf({ piece, rotation, centre }: PageRecord, index: number): Pose {
  const row = TOP_ROW + Math.floor(centre / COLUMNS);
  const pose = toPose(COLORS.charAt(piece) as Piece, rotation, row, centre % COLUMNS);
  return checkInside(pose, index, 'invalid-file');
}

/** Locks the piece and clears full rows. The garbage may then rise, and the field be mirrored. */
function turnPage(cells: Uint8Array, record: PageRecord, pose: Pose | undefined): void {
  for (const { row, column } of pose ? cellsOf(GUIDELINE, pose) : []) {
    cells[(row - TOP_ROW) * COLUMNS + column] = record.piece;
  }
  for (let start = 0; start < GARBAGE; start += COLUMNS) {
    const gap = cells.indexOf(0, start);
    if (gap < 0 || gap >= start + COLUMNS) cells.copyWithin(COLUMNS, 0, start).fill(0, 0, COLUMNS);
  }
  if (record.rises) cells.copyWithin(0, COLUMNS).fill(0, GARBAGE);
  for (let start = 0; record.mirrors && start < GARBAGE; start += COLUMNS) {
    cells.subarray(start, start + COLUMNS).reverse();
  }
}

/** Gives the board that `cells` hold now. Rows that the last board had too are shared with it. */
function createBoardReader(cells: Uint8Array): () => string[] {
  const letters = Array<number>(COLUMNS);
  let known = { codes: [] as number[], rows: [] as string[] };
  const rowAt = (start: number) => {
    for (let x = 0; x < COLUMNS; x++) letters[x] = COLORS.charCodeAt(cells[start + x]!);
    return String.fromCharCode(...letters);
  };
  return () => {
    const next: typeof known = { codes: [], rows: [] };
    for (let start = 0; start < GARBAGE; start += COLUMNS) {
      let code = 0;
      for (let x = 0; x < COLUMNS; x++) code = code * COLORS.length + cells[start + x]!;
      if (code === 0 && next.rows.length === 0) continue;
      next.codes.push(code);
      next.rows.push(known.rows[known.codes.indexOf(code)] ?? rowAt(start));
    }
    known = next;
    return next.rows.slice();
  };
}
