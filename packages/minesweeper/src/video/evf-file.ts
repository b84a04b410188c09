// EVF, of Metasweeper, in versions 0 to 4: a header, texts that end with a zero byte, a bit for
// each cell, and the events. Version 4 gives each event as a change from the one before.
import { countMarks, MINE } from '../board';
import { ByteReader, textOf } from './byte-reader';
import {
  addEvent,
  BASIC_EVENTS,
  checkSize,
  drawBitmap,
  invalid,
  isAssistedMode,
  unknownVersion,
  type EventType,
  type MouseEvent,
  type Recording,
} from './recording';

const LAST_VERSION = 4;
const LEAST_CELL_PIXELS = 5;

// The bits of the summary.
const WON = 0x80;
const CONVERTED = 0x08;
const UNUSED_SUMMARY = 0x07;
/** Of the byte of settings, which came with version 3. */
const UNUSED_SETTINGS = 0x1f;

// The codes of events. Those from 1 to 7 are the basic ones.
const END = 0;
const EARLY_FLAG = 8;
/** The second button of a chord, without saying which it is. */
const BOTH_DOWN = 9;
/** From here come the three buttons, without saying whether they went down or up. */
const TOGGLES = 10;
const BUTTONS = ['left', 'right', 'middle'] as const;
const LAST_MOUSE_CODE = 12;
/** Before version 4, this ends the events of a file that has no checksum. */
const END_UNCHECKED = 255;
const PAUSE = 255;
const NUMBER_FIGURE = 200;
const TEXT_FIGURE = 201;
const isGameChange = (code: number) => code >= 81 && code <= 99;
const isCellChange = (code: number) => code >= 100 && code <= 121;

const CHECKSUM_BYTES = 32;

/** The format has no signature, so this asks whether the header could be that of a game. */
export function isEvf(bytes: Uint8Array): boolean {
  const [version = 0, summary = 0] = bytes;
  const settings = version < 3 ? 0 : bytes[2]!;
  const header = bytes.subarray(version < 3 ? 2 : 3);
  const [rows = 0, columns = 0, high = 0, low = 0, cellPixels = 0, modeHigh] = header;
  return (
    (summary & UNUSED_SUMMARY) === 0 &&
    (settings & UNUSED_SETTINGS) === 0 &&
    high * 256 + low < rows * columns &&
    cellPixels >= LEAST_CELL_PIXELS &&
    (modeHigh === 0 || modeHigh === 0xff)
  );
}

export function readEvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader('EVF', bytes);
  const version = reader.uint();
  if (version > LAST_VERSION) throw unknownVersion('EVF', version);
  const summary = reader.uint();
  reader.skip(version < 3 ? 0 : 1);
  const size = { rows: reader.uint(), columns: reader.uint(), mines: reader.uint(2) };
  const { rows, columns, mines } = checkSize('EVF', size);
  const cellPixels = reader.uint();
  const assisted = isAssistedMode('EVF', reader.uint(2));
  reader.skip(2); // The 3BV.
  const milliseconds = reader.uint(version < 4 ? 3 : 4);
  const names = version < 4 ? readNames(reader, version) : readNames4(reader, summary);

  const layout = drawBitmap(reader.take(Math.ceil((rows * columns) / 8)), rows, columns);
  const laid = countMarks(layout, MINE);
  if (laid !== mines) throw invalid('EVF', `claims ${mines} mines, but its board has ${laid}`);
  return {
    ...names,
    layout,
    events: version < 4 ? readEvents(reader) : readEvents4(reader),
    cellPixels,
    // Metasweeper has none, although by the specification its settings say that they are on.
    questionMarks: false,
    assisted,
    milliseconds,
    endings: summary & WON ? ['won'] : undefined,
  };
}

const readText = (reader: ByteReader) => textOf(reader.until('\0'));

function skipTexts(reader: ByteReader, count: number): void {
  for (let i = 0; i < count; i++) reader.until('\0');
}

/** Two more names, two dates and a country follow the player, and from version 2 a device. */
function readNames(reader: ByteReader, version: number) {
  const names = { program: readText(reader), player: readText(reader) };
  skipTexts(reader, version < 2 ? 5 : 6);
  return names;
}

function readNames4(reader: ByteReader, summary: number) {
  reader.skip(2 + 8 + 8); // A country and two dates.
  const program = readText(reader);
  if (summary & CONVERTED) skipTexts(reader, 2);
  const player = readText(reader);
  skipTexts(reader, 2);
  reader.skip(reader.uint(2)); // The device.
  return { program, player };
}

function readEvents(reader: ByteReader): MouseEvent[] {
  const events: MouseEvent[] = [];
  const typeOf = createDecoder();
  for (;;) {
    const code = reader.uint();
    if (code === END) reader.skip(CHECKSUM_BYTES);
    if (code === END || code === END_UNCHECKED) return events;
    const type = typeOf(code);
    addEvent(events, { type, time: reader.uint(3), x: reader.uint(2), y: reader.uint(2) });
  }
}

function readEvents4(reader: ByteReader): MouseEvent[] {
  skipTexts(reader, reader.uint(2)); // The names of the program's own figures.
  const events: MouseEvent[] = [];
  const typeOf = createDecoder();
  let time = 0;
  let x = 0;
  let y = 0;
  for (let code = reader.uint(); code !== END; code = reader.uint()) {
    time += reader.uint(code === PAUSE ? 2 : 1);
    if (code === PAUSE || isGameChange(code)) continue;
    if (isCellChange(code)) {
      reader.skip(2);
    } else if (code === NUMBER_FIGURE) {
      reader.skip(2 + 8);
    } else if (code === TEXT_FIGURE) {
      reader.skip(2);
      skipTexts(reader, 1);
    } else {
      const type = typeOf(code);
      x += reader.int16();
      y += reader.int16();
      addEvent(events, { type, time, x, y });
    }
  }
  reader.skip(reader.uint(2)); // The checksum.
  return events;
}

/** Gives the type of each mouse event in turn, since some codes depend on the buttons held. */
function createDecoder(): (code: number) => EventType {
  const held = { left: false, right: false, middle: false };
  const toggle = (button: keyof typeof held): EventType =>
    held[button] ? `${button}Up` : `${button}Down`;

  function decode(code: number): EventType {
    if (code > LAST_MOUSE_CODE) throw invalid('EVF', `has an unknown event, ${code}`);
    if (code >= TOGGLES) return toggle(BUTTONS[code - TOGGLES]!);
    if (code === BOTH_DOWN) return 'bothDown';
    return code === EARLY_FLAG ? 'earlyFlag' : BASIC_EVENTS[code - 1]!;
  }

  return (code) => {
    const type = decode(code);
    if (type === 'bothDown') held.left = held.right = true;
    for (const button of BUTTONS) if (type.startsWith(button)) held[button] = type.endsWith('Down');
    return type;
  };
}
