// AVF, of Minesweeper Arbiter and FreeSweeper: a version, a level, the mines, a summary as text in
// brackets, eight bytes for each mouse event, and lines of text that end with the player and the
// program. Checksums of no fixed length lie between these parts.
import type { Layout, Size } from '../types';
import { ByteReader, programOf, spells, textOf } from './byte-reader';
import {
  addEvent,
  CELL_PIXELS,
  cutShort,
  invalid,
  readMines,
  unknownVersion,
  type EventType,
  type MouseEvent,
  type Recording,
} from './recording';

/** The first byte is this in FreeSweeper's files, and in Arbiter's the 52 of version 0.52. */
const FREESWEEPER = 0;
const FIRST_VERSION = 35;
const LAST_VERSION = 52;

const LEVEL_OFFSET = 5;
const CUSTOM_LEVEL = 6;
const LEVELS: Partial<Record<number, Size>> = {
  3: { rows: 8, columns: 8, mines: 10 },
  4: { rows: 16, columns: 16, mines: 40 },
  5: { rows: 16, columns: 30, mines: 99 },
};

/** Two bytes before the summary is one of these. */
const MARKS_ON = 17;
const MARKS_OFF = 127;

const EVENT_BYTES = 8;
const EVENT_TYPES: Partial<Record<number, EventType>> = {
  1: 'move',
  3: 'leftDown',
  5: 'leftUp',
  9: 'rightDown',
  11: 'shiftDown',
  17: 'rightUp',
  21: 'leftUp',
  33: 'middleDown',
  65: 'middleUp',
  145: 'rightUp',
  193: 'middleUp',
};

const CHECKSUM_BYTES = 17;
const RETURN = 13;
/** The last word of Arbiter's files. */
const AUTHOR = 'Sukhomlynov';

/** The format has no signature: four small numbers lie between the version and the level. */
export function isAvf(bytes: Uint8Array): boolean {
  const [version = 0] = bytes;
  const level = bytes[LEVEL_OFFSET] ?? 0;
  const hasLevel = level === CUSTOM_LEVEL || level in LEVELS;
  const isArbiter = bytes.subarray(1, LEVEL_OFFSET).every((byte) => byte < 32);
  return hasLevel && (version === FREESWEEPER || isArbiter);
}

export function readAvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader('AVF', bytes);
  const version = reader.uint();
  if (version !== FREESWEEPER && (version < FIRST_VERSION || version > LAST_VERSION)) {
    throw unknownVersion('AVF', `0.${version}`);
  }
  reader.offset = LEVEL_OFFSET;
  const layout = readLayout(reader);
  const summary = readSummary(reader, bytes);
  // The first event is in second 1, and less than 512 pixels from the left.
  while (bytes[reader.offset + 1]! > 1 || bytes[reader.offset + 2] !== 1) reader.skip(1);
  let events = readEvents(reader);

  reader.skipPast('cs=');
  if (version === FREESWEEPER) {
    events = events.map((event) => ({ ...event, time: event.time + (reader.uint() & 0xf) }));
  }
  reader.skip(CHECKSUM_BYTES);
  if (version === FREESWEEPER) reader.until('\r');
  const { player, program } = readFooter(bytes.subarray(reader.offset));
  return { program, player, layout, events, cellPixels: CELL_PIXELS, ...summary };
}

function readLayout(reader: ByteReader): Layout {
  const size = LEVELS[reader.uint()] ?? {
    columns: reader.uint() + 1,
    rows: reader.uint() + 1,
    mines: reader.uint(2),
  };
  return readMines('AVF', size, () => ({ row: reader.uint() - 1, column: reader.uint() - 1 }));
}

/** `[LEVEL|DATES|B28T4.07]`, whose clock starts at 1. A checksum before it may hold a `[` too. */
function readSummary(reader: ByteReader, bytes: Uint8Array) {
  for (;;) {
    reader.skipPast('[');
    const marks = bytes[reader.offset - 3];
    const hasBar = spells(bytes, reader.offset + 1, '|');
    if (!hasBar || (marks !== MARKS_ON && marks !== MARKS_OFF)) continue;
    const [, seconds, hundredths] = /T(\d+)[.,](\d\d)$/.exec(textOf(reader.until(']'))) ?? [];
    const milliseconds = seconds && (Number(seconds) - 1) * 1000 + Number(hundredths) * 10;
    return { questionMarks: marks === MARKS_ON, milliseconds: milliseconds || undefined };
  }
}

/** The clock starts at second 1, and an event of second 0 ends the list. */
function readEvents(reader: ByteReader): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (;;) {
    const bytes = reader.take(EVENT_BYTES);
    const word = (high: number, low: number) => bytes[high]! * 256 + bytes[low]!;
    const second = word(6, 2);
    if (second === 0) return events;
    const type = EVENT_TYPES[bytes[0]!];
    if (!type) throw invalid('AVF', `has an unknown event, ${bytes[0]!}`);
    const time = (second - 1) * 1000 + bytes[4]! * 10;
    addEvent(events, { type, time, x: word(1, 3), y: word(5, 7) });
  }
}

/** From version 0.47, lines such as `Skin: 3.1` come before the last two. */
function readFooter(footer: Uint8Array): Pick<Recording, 'player' | 'program'> {
  // Each line is decoded apart, since a name may be in another encoding than the rest.
  let rest = footer;
  const takeLastLine = () => {
    const start = rest.lastIndexOf(RETURN) + 1;
    const line = textOf(rest.subarray(start));
    rest = rest.subarray(0, Math.max(0, start - 1));
    return line;
  };
  const banner = takeLastLine() || takeLastLine();
  const isWhole = banner.includes('Arbiter')
    ? banner.includes(AUTHOR)
    : /sweeper.*\d/i.test(banner);
  if (!isWhole) throw cutShort('AVF');
  return { player: takeLastLine(), program: programOf(banner) };
}
