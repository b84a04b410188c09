// MVF, of Minesweeper Clone. It holds samples of the mouse, each with the buttons held, and not
// events. From version 0.97 it has a header and shuffles the bits of each sample. Earlier files start
// as an MBF does, and end with the time, the player and a checksum.
import { show } from '@recreo/core/authoring';

import type { Layout } from '../types';
import { ByteReader, hasSignature, spells, textOf } from './byte-reader';
import {
  addEvent,
  CELL_PIXELS,
  cutShort,
  readMines,
  unknownVersion,
  type MouseEvent,
  type Recording,
} from './recording';

const PROGRAM = 'Minesweeper Clone';
const SIGNATURE = `\x11${PROGRAM}`;
/** Some files of version 0.97 have the four texts of their header empty. */
const BLANK_HEADER = '\0\0\0\0';

/** The modes after the classic one and that of any density: a board seen before, and cheats. */
const FIRST_ASSISTED_MODE = 3;

const BUTTONS = ['left', 'right', 'middle'] as const;

type Sample = Omit<MouseEvent, 'type'> & Readonly<Record<(typeof BUTTONS)[number], number>>;

/** Takes the next so many bits of a sample, the lowest first. */
type TakeBits = (count: number) => number;

export const isMvf = (bytes: Uint8Array): boolean => hasHeader(bytes) || isEarlyMvf(bytes);

const hasHeader = (bytes: Uint8Array) =>
  hasSignature(bytes, SIGNATURE) || spells(bytes, 0, BLANK_HEADER);

/** Only the three usual levels could be saved. */
const isEarlyMvf = (bytes: Uint8Array) =>
  ['\x08\x08\0\x0a', '\x10\x10\0\x28', '\x1e\x10\0\x63'].some((size) => spells(bytes, 0, size));

export const readMvf = (bytes: Uint8Array): Recording =>
  hasHeader(bytes) ? readLate(bytes) : readEarly(bytes);

const LATE_CHECKSUM_BYTES = 32;

function readLate(bytes: Uint8Array): Recording {
  const reader = new ByteReader('MVF', bytes);
  const [, years = '', , release = ''] = Array.from({ length: 4 }, () => textOf(reader.counted()));
  // The copyright's last year tells the version. That of 2008 is a player's patch of 0.97.
  const is097 = /^$|200[58]$/.test(years);
  if (!is097 && !/200[67]$/.test(years))
    throw unknownVersion('MVF', show(`${release} of ${years}`));
  reader.skip(3 + 7 + 1); // A checksum, the date and the level.
  const assisted = reader.uint() >= FIRST_ASSISTED_MODE || years.endsWith('2008');
  const milliseconds = is097 ? readHundredths(reader) : reader.uint(3);
  // Only 0.97 has figures: the 3BV, how much of it was solved, and three counts of clicks.
  const [threeBV, solved] = Array.from({ length: is097 ? 5 : 0 }, () => reader.uint(2));
  const questionMarks = reader.uint() !== 0;
  const layout = readLayout(reader, 1);
  const player = textOf(reader.counted());
  const samples = is097
    ? readShuffled(reader, 5, sampleOf097)
    : readShuffled(reader, 6, sampleOf2006);
  const events = toEvents(samples);
  reader.skip(LATE_CHECKSUM_BYTES);
  return {
    program: `${PROGRAM} ${release.replace('version ', '') || '0.97'}`,
    player,
    layout,
    events,
    cellPixels: CELL_PIXELS,
    questionMarks,
    assisted,
    milliseconds,
    endings: is097 && solved === threeBV ? ['won'] : undefined,
  };
}

const readHundredths = (reader: ByteReader) => reader.uint(2) * 1000 + reader.uint() * 10;

function readLayout(reader: ByteReader, firstIndex: number): Layout {
  const size = { columns: reader.uint(), rows: reader.uint(), mines: reader.uint(2) };
  const index = () => reader.uint() - firstIndex;
  return readMines('MVF', size, () => ({ column: index(), row: index() }));
}

const buttonsOf = (take: TakeBits) => ({ right: take(1), middle: take(1), left: take(1) });

function sampleOf097(take: TakeBits): Sample {
  return { ...buttonsOf(take), y: take(9), x: take(9), time: take(7) * 10 + take(10) * 1000 };
}

/** From 2006 the mouse is followed this far beyond the board. */
const MARGIN = 32;

function sampleOf2006(take: TakeBits): Sample {
  return { ...buttonsOf(take), y: take(11) - MARGIN, x: take(11) - MARGIN, time: take(22) };
}

function* readShuffled(reader: ByteReader, length: number, sampleOf: (take: TakeBits) => Sample) {
  const places = shuffleOf(reader.uint(2), length);
  for (let count = reader.uint(3); count > 0; count--) {
    const bytes = reader.take(length);
    let next = 0;
    yield sampleOf((bits) => {
      let value = 0;
      for (let bit = 0; bit < bits; bit++) {
        const place = places[next++]!;
        value |= ((bytes[place >> 3]! >> (place & 7)) & 1) << bit;
      }
      return value;
    });
  }
}

/** Where each bit of a sample lies. The key gives a decimal digit to each place, which sorts them. */
function shuffleOf(key: number, length: number): number[] {
  // eslint-disable-next-line no-restricted-properties -- for no key is the eighth digit in doubt
  const { cos, sin, sqrt } = Math;
  const a = sqrt(key);
  const b = sqrt(key + 1000);
  const c = sqrt(a + 1000);
  const d = sqrt(b + 1000);
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .map((value) => String(Math.round(Math.abs(value) * 1e8)))
    .map((text) => text.padStart(8, '0').slice(0, 8))
    .join('');
  const places = Array.from({ length: 8 * length }, (_, place) => place);
  return places.sort((p, q) => digits.charCodeAt(p) - digits.charCodeAt(q));
}

const EARLY_SAMPLE_BYTES = 8;
const EARLY_TIME_BYTES = 3;
const EARLY_NAME_BYTES = 100;

function readEarly(bytes: Uint8Array): Recording {
  const reader = new ByteReader('MVF', bytes);
  const layout = readLayout(reader, 0);
  const questionMarks = reader.uint() !== 0;
  reader.skip(1);
  const { version, name, length } = findEarlyFooter(bytes);
  const samplesLength = bytes.length - length - EARLY_TIME_BYTES - reader.offset;
  if (samplesLength < EARLY_SAMPLE_BYTES) throw cutShort('MVF');
  const samples = reader.take(samplesLength);
  const milliseconds = readHundredths(reader);
  return {
    program: `${PROGRAM} ${version}`,
    player: textOf(name),
    layout,
    events: toEvents(readEarlySamples(samples, milliseconds)),
    cellPixels: CELL_PIXELS,
    questionMarks,
    milliseconds,
    endings: ['won', 'lost'],
  };
}

/** What follows the time. A name came with 0.76, and with 0.8 a longer checksum between zeros. */
function findEarlyFooter(bytes: Uint8Array) {
  const nameBefore = (checksum: number) => bytes.subarray(-checksum - EARLY_NAME_BYTES, -checksum);
  const isText = (name: Uint8Array) => name.every((byte) => byte >= 32);
  const named = (version: string, checksum: number) => ({
    version,
    name: nameBefore(checksum),
    length: EARLY_NAME_BYTES + checksum,
  });
  if (/^\d{10}$/.test(String.fromCharCode(...bytes.subarray(-10)))) {
    if (isText(nameBefore(10))) return named('0.76', 10);
    return { version: '0.75 or earlier', name: new Uint8Array(), length: 10 };
  }
  const hasChecksum = bytes.at(-22) === 0 && bytes.at(-1) === 0;
  if (hasChecksum && isText(nameBefore(22))) return named('0.8 to 0.96', 22);
  throw cutShort('MVF');
}

/** Samples left from a longer game may follow, and the last release may be missing. */
function* readEarlySamples(bytes: Uint8Array, milliseconds: number): Generator<Sample> {
  const reader = new ByteReader('MVF', bytes);
  let last: Sample | undefined;
  while (reader.offset + EARLY_SAMPLE_BYTES <= bytes.length) {
    const time = reader.uint() * 1000 + reader.uint() * 10;
    if (time < (last?.time ?? 0) || time > milliseconds) break;
    const held = reader.uint();
    const buttons = { left: held & 1, middle: held & 2, right: held & 4 };
    yield (last = { ...buttons, time, x: reader.uint(2), y: reader.uint(2) });
    reader.skip(1);
  }
  if (last) yield { ...last, left: 0, middle: 0, right: 0, time: milliseconds };
}

/** Where a sample changes several buttons, the presses are taken to come before the releases. */
function toEvents(samples: Iterable<Sample>): MouseEvent[] {
  const events: MouseEvent[] = [];
  let last: Sample | undefined;
  for (const sample of samples) {
    const { time, x, y } = sample;
    const add = (type: MouseEvent['type']) => addEvent(events, { type, time, x, y });
    if (x !== last?.x || y !== last.y) add('move');
    for (const button of BUTTONS) if (sample[button] && !last?.[button]) add(`${button}Down`);
    for (const button of BUTTONS) if (!sample[button] && last?.[button]) add(`${button}Up`);
    last = sample;
  }
  return events;
}
