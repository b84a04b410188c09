// RMV, of Viennasweeper, in versions 1 and 2: a table of the sizes of its sections, and then those.
import { ByteReader, hasSignature, programOf, textOf } from './byte-reader';
import {
  addEvent,
  BASIC_EVENTS,
  CELL_PIXELS,
  cutShort,
  invalid,
  isAssistedMode,
  readMines,
  unknownVersion,
  type MouseEvent,
  type Recording,
} from './recording';

const SIGNATURE = '*rmv';

/** Version 1 measures from the corner of the window, where the board starts this far in. */
const WINDOW_MARGIN = { x: 12, y: 56 };

// The codes of events. Those from 1 to 7 are the basic ones.
const TIMESTAMP = 0;
const ENDINGS = { 15: 'lost', 16: 'won', 17: 'playing' } as const;
const SHORT_MOVE = 28;
const isEnding = (code: number): code is keyof typeof ENDINGS => code in ENDINGS;
const isCellChange = (code: number) => code >= 9 && code <= 27;

export const isRmv = (bytes: Uint8Array): boolean => hasSignature(bytes, SIGNATURE);

export function readRmv(bytes: Uint8Array): Recording {
  const reader = new ByteReader('RMV', bytes);
  reader.skip(SIGNATURE.length);
  const version = reader.uint(2);
  if (version !== 1 && version !== 2) throw unknownVersion('RMV', version);
  const sizes = readSizes(reader, version);
  const length = Object.values(sizes).reduce((sum, size) => sum + size, reader.offset);
  if (bytes.length < length) throw cutShort('RMV');

  reader.skip(sizes.result);
  const program = programOf(textOf(reader.take(sizes.program)));
  const [name, nickname] = Array.from({ length: reader.uint(2) }, () => reader.counted());
  reader.skip(4); // The date.
  const size = { columns: reader.uint(), rows: reader.uint(), mines: reader.uint(2) };
  const readCell = () => ({ column: reader.uint(), row: reader.uint() });
  const layout = readMines('RMV', size, readCell);
  const flags = Array.from({ length: sizes.flags > 0 ? reader.uint(2) : 0 }, readCell);
  const properties = reader.take(sizes.properties);
  const [questionMarks, , mode = 0] = properties;
  const cellPixels = (version === 2 && properties[6]) || CELL_PIXELS;
  const assisted = isAssistedMode('RMV', mode);
  reader.skip(sizes.extensions);

  const events = flags.map(({ row, column }): MouseEvent => {
    const middle = (index: number) => (index + 0.5) * cellPixels;
    return { type: 'earlyFlag', time: 0, x: middle(column), y: middle(row) };
  });
  const ending = readEvents(reader, version, events);
  const milliseconds = reader.uint(3);

  return {
    program,
    player: (name && textOf(name)) || (nickname && textOf(nickname)) || '',
    layout,
    events,
    cellPixels,
    questionMarks: Boolean(questionMarks),
    assisted,
    milliseconds,
    endings: [ending],
  };
}

function readSizes(reader: ByteReader, version: 1 | 2) {
  if (version === 2) reader.skip(2); // The program, as numbers.
  reader.skip(4); // The size of the file, which version 2 gives two bytes short.
  return {
    result: version === 1 ? reader.uint(2) : 0,
    program: reader.uint(2),
    player: reader.uint(2),
    board: reader.uint(2),
    flags: reader.uint(2),
    properties: reader.uint(2),
    extensions: version === 2 ? reader.uint(2) : 0,
    events: reader.uint(4),
    checksum: reader.uint(2),
  };
}

/** Adds the mouse's events to `events`, and tells how the game ended. */
function readEvents(reader: ByteReader, version: 1 | 2, events: MouseEvent[]) {
  const margin = version === 1 ? WINDOW_MARGIN : { x: 0, y: 0 };
  let last: MouseEvent | undefined;
  let hasPressed = false;
  for (;;) {
    const code = reader.uint();
    const type = BASIC_EVENTS[code - 1];
    if (type) {
      const time = reader.uint(3);
      reader.skip(1); // The buttons held.
      const event = { type, time, x: reader.int16() - margin.x, y: reader.int16() - margin.y };
      // The recording starts with the clock, after the press of the first click.
      if (!hasPressed && type === 'leftUp') addEvent(events, { ...event, type: 'leftDown' });
      hasPressed ||= type === 'leftDown' || type === 'leftUp';
      addEvent(events, (last = event));
    } else if (code === SHORT_MOVE && last) {
      addEvent(events, (last = readShortMove(reader, last)));
    } else if (isEnding(code)) {
      return ENDINGS[code];
    } else if (isCellChange(code)) {
      reader.skip(2);
    } else if (code === TIMESTAMP) {
      reader.skip(4);
    } else {
      throw invalid('RMV', `has an unknown event, ${code}`);
    }
  }
}

/** A byte of milliseconds since the last event, and four signed bits for each axis. */
function readShortMove(reader: ByteReader, last: MouseEvent): MouseEvent {
  const time = last.time + reader.uint();
  const steps = reader.uint();
  const signed = (bits: number) => (bits << 28) >> 28;
  return { type: 'move', time, x: last.x + signed(steps >> 4), y: last.y + signed(steps) };
}
