// RAWVF, the text that the other formats are converted to: lines of `Name: value`, the rows of
// the board after `Board:`, and then a line for each event, such as `1.25 lc 3 1 (36 6)`.
import type { GameError, TextInput } from '@recreo/core';
import { readLines, show, type Line } from '@recreo/core/authoring';
import { checkSides, countMarks, MINE, SAFE } from '../board';
import { headOf } from '../other-formats';
import type { Layout } from '../types';
import {
  addEvent,
  CELL_PIXELS,
  checkSize,
  CLOCK_TOLERANCE,
  cutShort,
  invalid,
  unknownVersion,
  unsupported,
  type EventType,
  type MouseEvent,
  type Recording,
} from './recording';

const LAST_VERSION = 6;

const EVENT_TYPES = new Map<string, EventType>([
  ['mv', 'move'],
  ['lc', 'leftDown'],
  ['lr', 'leftUp'],
  ['rc', 'rightDown'],
  ['rr', 'rightUp'],
  ['mc', 'middleDown'],
  ['mr', 'middleUp'],
  ['sc', 'shiftDown'],
  ['mt', 'switchMarks'],
]);

const ENDINGS = new Map<string, Recording['endings']>([
  ['won', ['won']],
  ['boom', ['lost']],
  ['blast', ['lost']],
  ['lost', ['lost']],
  ['nonstandard', ['playing']],
]);

/** What a program says that it did, which follows from the mouse: the clock, scrolling and cells. */
const REMARK = /^(start|s[xy]|number\d|closed|pressed\w*|flag|question\w*|mine|cell|solved)$/;

/** The settings that change what a click does. */
const CHEATS = 'lives autoflag lawnmower elmartechnique nonomouse superclick superflag'.split(' ');

const READ_FIELDS = new Set([
  ...'rawvf_version program version player width height mines squaresize'.split(' '),
  ...'marks questionmarks level mode status'.split(' '),
  ...CHEATS,
]);

/** The values of the header by their names, in lower case. */
type Header = ReadonlyMap<string, Line>;

export function isRawvf(input: TextInput): boolean {
  const head = headOf(input);
  const has = (field: string) => new RegExp(`^[ \\t]*${field}[ \\t]*:`, 'im').test(head);
  return has('RawVF_Version') || (has('Board') && has('Mines'));
}

export function readRawvf(input: TextInput): Recording {
  const lines = contentOf(input);
  const header = readHeader(lines);
  checkRules(header);
  const value = (name: string) => header.get(name)?.text ?? '';
  const layout = readLayout(lines, header);
  const { events, endings = ENDINGS.get(value('status').toLowerCase()) } = readEvents(lines);
  return {
    program: `${value('program')} ${value('version')}`.trim(),
    player: value('player'),
    layout,
    events,
    cellPixels: header.has('squaresize') ? readCount(header, 'SquareSize', 1) : CELL_PIXELS,
    questionMarks: isOn(header.get('marks') ?? header.get('questionmarks')),
    assisted: /^(upk|cheat)$/i.test(value('mode')),
    // Nothing marks the end of the file, so only the end of the game shows that it is whole.
    endings: endings ?? ['won', 'lost'],
  };
}

/** The lines that are not blank, a comment, or the fence that a chat puts around pasted text. */
function* contentOf(input: TextInput): Generator<Line, void> {
  for (const { text, number } of readLines(input)) {
    if (!/^\s*($|#|\/\/|```)/.test(text)) yield { text: text.trimStart(), number };
  }
}

function readHeader(lines: Iterator<Line, void>): Header {
  const header = new Map<string, Line>();
  for (let line = lines.next().value; line; line = lines.next().value) {
    const colon = line.text.indexOf(':');
    const name = line.text.slice(0, Math.max(colon, 0)).trimEnd().toLowerCase();
    if (name === 'board') return header;
    if (READ_FIELDS.has(name))
      header.set(name, { ...line, text: line.text.slice(colon + 1).trim() });
  }
  throw invalid('RAWVF', 'is cut short: it has no line "Board:"');
}

function checkRules(header: Header): void {
  const version = header.get('rawvf_version');
  if (version && !(parseInt(version.text.replace(/^rev\s*/i, '')) <= LAST_VERSION)) {
    throw unknownVersion('RAWVF', show(version.text), version.number);
  }
  const level = header.get('level');
  if (level?.text.toLowerCase() === 'marathon') {
    throw unsupported('RAWVF', 'is of a marathon, which is many games', level.number);
  }
  for (const cheat of CHEATS) {
    const setting = header.get(cheat);
    if (!setting || /^(off|0|)$/i.test(setting.text)) continue;
    throw unsupported('RAWVF', `uses the cheat ${cheat}, which changes the rules`, setting.number);
  }
}

function isOn(setting: Line | undefined): boolean {
  if (!setting || /^(off|)$/i.test(setting.text)) return false;
  if (/^on$/i.test(setting.text)) return true;
  throw invalid('RAWVF', `has ${show(setting.text)} for On or Off`, setting.number);
}

function readCount(header: Header, name: string, least: number): number {
  const line = header.get(name.toLowerCase());
  if (!line) throw invalid('RAWVF', `has no line "${name}:" before its board`);
  if (/^\d+$/.test(line.text) && Number(line.text) >= least) return Number(line.text);
  const fault = `has ${show(line.text)} for ${name}, and not a whole number from ${least}`;
  throw invalid('RAWVF', fault, line.number);
}

function readLayout(lines: Iterator<Line, void>, header: Header): Layout {
  const { rows, columns, mines } = checkSize('RAWVF', {
    rows: readCount(header, 'Height', 1),
    columns: readCount(header, 'Width', 1),
    mines: readCount(header, 'Mines', 0),
  });
  checkSides(rows, columns);
  const layout = Array.from({ length: rows }, () => {
    const line = lines.next().value;
    if (!line) throw cutShort('RAWVF');
    if (line.text.length === columns && /^[*.0-8]+$/.test(line.text)) {
      return line.text.replace(/\d/g, SAFE);
    }
    throw malformed(line, lines, `a row of ${columns} cells, each * or 0`);
  });
  const laid = countMarks(layout, MINE);
  if (laid === mines) return layout;
  const fault = `claims ${mines} mines, but its board has ${laid}`;
  throw invalid('RAWVF', fault, header.get('mines')!.number);
}

/** The seconds, if there are any, and the word that names the event. */
const EVENT_START = /^(?:(-?\d{1,9}(?:[.,]\d+)?)\s+)?([a-z]\w*)/i;
/** The pixels. The cell may come before them, and the buttons held after. */
const PIXELS = /\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\)/;

function readEvents(lines: Generator<Line, void>) {
  const events: MouseEvent[] = [];
  let endings: Recording['endings'];
  for (const line of lines) {
    const [, seconds, word = ''] = EVENT_START.exec(line.text) ?? [];
    const name = word.toLowerCase();
    endings ??= ENDINGS.get(name);
    if (name === 'events' || REMARK.test(name) || ENDINGS.has(name)) continue;

    const type = EVENT_TYPES.get(name);
    const last = events.at(-1);
    // A switch of the marks need not say where the mouse is.
    const resting = type === 'switchMarks' ? [last?.x ?? 0, last?.y ?? 0] : [];
    const [x, y] = PIXELS.exec(line.text)?.slice(1).map(Number) ?? resting;
    if (!type || seconds === undefined || x === undefined || y === undefined) {
      throw malformed(line, lines, 'an event such as "1.25 lc (36 6)"');
    }
    const time = Math.round(Number(seconds.replace(',', '.')) * 1000);
    if (last && time < last.time - CLOCK_TOLERANCE) {
      throw invalid('RAWVF', 'goes back in time', line.number);
    }
    addEvent(events, { type, time, x, y });
  }
  return { events, endings };
}

/** A bad last line is most likely half of a good one. */
function malformed(line: Line, rest: Iterator<Line, void>, expected: string): GameError {
  const fault = `has ${show(line.text)} for ${expected}`;
  return invalid('RAWVF', rest.next().done ? `is cut short: it ${fault}` : fault, line.number);
}
