import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { findExtent, type Contents } from '../pattern';
import { CONWAY, formatRule, formatWorld, parseWorld } from '../rule';
import { TextBuilder } from '../text-builder';
import { forEachRun } from '../tree/bands';
import { translate } from '../tree/edit';
import { MAX_COORDINATE, Sketch } from '../tree/sketch';
import type { Point } from '../types';
import { checkCount, checkWhole } from '../whole';
import { formatNotes, HASH_PREFIXES, Notes, trimLines } from './notes';

const LINE_LENGTH = 70;
const MAX_HEADER_FIELDS = 16;

export const isRleHeader = (text: string): boolean => /^x\s*=/i.test(text);

/** Reads a run-length encoded file, with Golly's extensions. */
export function readRle(lines: Iterable<Line>): Contents {
  const notes = new Notes();
  const body = new Body();
  let stated = { width: 0, height: 0 };
  let position: Point<bigint> | undefined;

  for (const line of trimLines(lines)) {
    const { text, number } = line;
    if (/^#CXRLE\b/i.test(text)) position = readExtensions(line, notes) ?? position;
    else if (/^#R\s+[-+]?\d+\s+[-+]?\d+$/.test(text)) position ??= readPosition(line);
    else if (/^#r(?![a-z]{2})/.test(text)) notes.world = parseWorld(text.slice(2).trim(), number);
    else if (text.startsWith('#')) notes.addHashLine(line);
    else if (body.lastLine === 0 && isRleHeader(text)) stated = readHeader(line, notes);
    else if (body.read(line) === 'ended') break;
  }

  const tree = body.finish();
  if (position) return notes.with(translate(tree, position));
  const [width, height] = [
    Math.max(stated.width, body.width),
    Math.max(stated.height, body.height),
  ];
  return notes.with(tree, { width, height });
}

/** The runs of cells. A line may end anywhere in them, even inside a count. */
class Body {
  /** The extent of the live cells. */
  width = 0;
  height = 0;
  lastLine = 0;
  private readonly sketch = new Sketch();
  private x = 0;
  private y = 0;
  private count: number | undefined;

  read({ text, number }: Line): 'ended' | 'open' {
    this.lastLine = number;
    for (const symbol of text) {
      if (symbol >= '0' && symbol <= '9') this.count = 10 * (this.count ?? 0) + Number(symbol);
      else if (symbol === '!') return 'ended';
      else if (symbol !== ' ' && symbol !== '\t') this.readRun(symbol);
    }
    return 'open';
  }

  finish() {
    if (this.count === undefined) return this.sketch.toTree();
    throw this.fault('The pattern ends in a count. Was the file cut short?');
  }

  private readRun(symbol: string): void {
    const { count = 1 } = this;
    this.count = undefined;
    if (count === 0) throw this.fault('A run has a count of 0.');
    if (symbol === 'b' || symbol === '.') {
      this.x += count;
    } else if (symbol === 'o' || symbol === 'A') {
      this.sketch.add(this.x, this.y, count, this.lastLine);
      this.x += count;
      this.width = Math.max(this.width, this.x);
      this.height = this.y + 1;
    } else if (symbol === '$') {
      this.x = 0;
      this.y += count;
    } else if (/[B-X]/.test(symbol)) {
      const message = `${show(symbol)} is a cell of a rule with more than two states; expected b or o.`;
      throw new GameError('unsupported', message, this.lastLine);
    } else {
      throw this.fault(
        `Unexpected ${show(symbol)} in an RLE pattern; expected b, o, $ or a count.`,
      );
    }
  }

  private fault(message: string): GameError {
    return new GameError('invalid-file', message, this.lastLine);
  }
}

function readHeader({ text, number }: Line, notes: Notes): { width: number; height: number } {
  const fields = new Map<string, string>();
  // A rule may hold a comma, so only one before a name and `=` ends a field.
  for (const field of text.split(/[,\s](?=[a-z]+\s*=)/i, MAX_HEADER_FIELDS)) {
    const equals = field.indexOf('=');
    const value = field.slice(equals + 1).trim();
    fields.set(field.slice(0, equals).trim().toLowerCase(), value.replace(/,$/, '').trim());
  }
  const rule = fields.get('rule');
  if (rule) notes.world = parseWorld(rule, number);

  const [width, height] = ['x', 'y'].map((key) => {
    const size = fields.get(key) ?? '';
    if (/^-?\d+$/.test(size)) return Math.min(Number(size), MAX_COORDINATE);
    const message = `Expected a header such as "x = 3, y = 3, rule = B3/S23", not ${show(text)}.`;
    throw new GameError('invalid-file', message, number);
  }) as [number, number];
  return { width, height };
}

/** Reads `#CXRLE Pos=x,y Gen=n`, and gives the position if it is there. */
function readExtensions({ text, number }: Line, notes: Notes): Point<bigint> | undefined {
  const generation = /\bGen\s*=\s*(\S*)/i.exec(text)?.[1]?.replaceAll(',', '');
  if (generation !== undefined) {
    notes.generation = checkCount('The generation', generation, 'invalid-file', number);
  }
  const found = /\bPos\s*=\s*([^\s,]*)(?:\s*,\s*(\S*))?/i.exec(text);
  return found ? toPoint(found[1], found[2] ?? '', number) : undefined;
}

function readPosition({ text, number }: Line): Point<bigint> {
  const [, x, y] = text.split(/\s+/);
  return toPoint(x, y, number);
}

const toPoint = (x: unknown, y: unknown, line: number): Point<bigint> => ({
  x: checkWhole('The position', x, 'invalid-file', line),
  y: checkWhole('The position', y, 'invalid-file', line),
});

/** Writes an RLE file. The position and the generation go in Golly's `#CXRLE` line. */
export function writeRle(contents: Contents): string {
  const { tree, frame, world, generation } = contents;
  const box = findExtent(contents);
  const extensions = [
    ...(frame ? [] : [`Pos=${String(box.x)},${String(box.y)}`]),
    ...(generation > 0n ? [`Gen=${String(generation)}`] : []),
  ];
  const rule = world ? formatWorld(world) : formatRule(CONWAY);

  const text = new TextBuilder();
  if (extensions.length > 0) text.add(`#CXRLE ${extensions.join(' ')}\n`);
  text.add(formatNotes(contents, HASH_PREFIXES));
  text.add(`x = ${String(box.width)}, y = ${String(box.height)}, rule = ${rule}\n`);

  let [column, row, lineLength] = [0, 0, 0];
  const addRun = (count: number, symbol: string) => {
    if (count === 0) return;
    const run = count === 1 ? symbol : `${count}${symbol}`;
    const overflows = lineLength + run.length > LINE_LENGTH;
    text.add(overflows ? `\n${run}` : run);
    lineLength = overflows ? run.length : lineLength + run.length;
  };
  forEachRun(tree, box, (x, y, length) => {
    addRun(y - row, '$');
    addRun(y > row ? x : x - column, 'b');
    addRun(length, 'o');
    [column, row] = [x + length, y];
  });
  addRun(1, '!');
  text.add('\n');
  return text.toString();
}
