// The grammar of a fumen. Each page is written as the changes to its field, in runs of cells, then
// an action (a piece and five flags), then a comment if that changed. After a field with no change
// comes the number of further pages that leave theirs out.
import { GameError } from '@recreo/core';
import { COLUMNS } from '../board';
import { UnreadableDigits, type Digits } from './digits';

/** A page as it is written. */
export interface PageRecord {
  /** What to add to `length` cells from `start`, counted from the top left. */
  readonly changes: readonly { start: number; length: number; by: number }[];
  /** 0 for none, else an index into fumen's list of colours. */
  readonly piece: number;
  /** 0 to 3 for the rotations 2, R, 0 and L. */
  readonly rotation: number;
  /** The cell that the piece turns around. */
  readonly centre: number;
  readonly rises: boolean;
  readonly mirrors: boolean;
  readonly locks: boolean;
  readonly comment: string | undefined;
  /** Whether no further page has been announced. */
  readonly mayBeLast: boolean;
}

/** The cells of version 115: 23 rows, and the row of garbage under the floor. */
export const CELLS = 24 * COLUMNS;
/** Version 110 lacks the top two rows. */
const CELLS_110 = 22 * COLUMNS;

/** The longest fumen, with any text around it: 4 MiB. */
export const MAX_LENGTH = 4_194_304;

/** A page can be three digits long, so the length alone would not bound the memory. */
const MAX_PAGES = 100_000;

export function checkPageCount(count: number): void {
  if (count <= MAX_PAGES) return;
  throw new GameError('too-large', `The fumen has more than the limit of ${MAX_PAGES} pages.`);
}

const NO_CHANGE = 8;
const CHANGES = 17;
const FLAGS = { rises: 1, mirrors: 2, comment: 8, staysLoose: 16, all: 32 };

/** A comment is escaped to printable ASCII, and packed four characters to five digits. */
const CHARACTERS = 96;
const GROUPS = CHARACTERS * CHARACTERS * CHARACTERS * CHARACTERS;
const SPACE = 32;

/** Reads page after page, until the caller has enough or it throws `UnreadableDigits`. */
export function* readRecords(digits: Digits, version: string): Generator<PageRecord, never> {
  const cells = version === '110' ? CELLS_110 : CELLS;
  let repeats = 0;
  for (let count = 1; ; count++) {
    let changes: PageRecord['changes'] = [];
    if (repeats > 0) repeats--;
    else ({ changes, repeats } = readField(digits, cells));

    const action = digits.read(3, 32 * cells * FLAGS.all);
    const flags = Math.floor((action >> 5) / cells);
    const comment = flags & FLAGS.comment ? readComment(digits) : undefined;
    checkPageCount(count);
    yield {
      changes,
      piece: action & 7,
      rotation: (action >> 3) & 3,
      centre: CELLS - cells + ((action >> 5) % cells),
      rises: (flags & FLAGS.rises) !== 0,
      mirrors: (flags & FLAGS.mirrors) !== 0,
      locks: (flags & FLAGS.staysLoose) === 0,
      comment,
      mayBeLast: repeats === 0,
    };
  }
}

function readField(digits: Digits, cells: number) {
  const changes = [];
  for (let start = CELLS - cells; start < CELLS;) {
    const run = digits.read(2, CHANGES * cells);
    const length = (run % cells) + 1;
    const by = Math.floor(run / cells) - NO_CHANGE;
    if (by === 0 && length === cells) return { changes, repeats: digits.read(1) };
    if (start + length > CELLS) throw new UnreadableDigits();
    if (by !== 0) changes.push({ start, length, by });
    start += length;
  }
  return { changes, repeats: 0 };
}

function readComment(digits: Digits): string {
  const length = digits.read(2);
  const codes: number[] = [];
  while (codes.length < length) {
    let group = digits.read(5, GROUPS);
    for (let i = 0; i < 4; i++, group = Math.floor(group / CHARACTERS)) {
      codes.push(SPACE + (group % CHARACTERS));
    }
  }
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the format is defined by `escape`
  return unescape(String.fromCharCode(...codes.slice(0, length)));
}
