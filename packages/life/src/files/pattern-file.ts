import { decodeText, GameError, type ErrorCode, type TextInput } from '@recreo/core';
import { checkChoice, show, toBytes, type Line } from '@recreo/core/authoring';
import { BASIC, familiesFor, type Families } from '../families';
import { packPattern, unpackPattern, type Contents } from '../pattern';
import type { WorldReader } from '../rule';
import { invalidFile, linesOf, trimLines, type Outline } from '../text';
import { fitStates } from '../tree/edit';
import type { Pattern, PatternFormat } from '../types';
import { isApgcode, readApgcode } from './apgcode';
import { isLife106Point, readLife105, readLife106 } from './life-file';
import { readMacrocell, writeMacrocell } from './macrocell-file';
import { readMCell } from './mcell-file';
import { Notes } from './notes';
import { refuseOtherBytes, refuseOtherText } from './other-formats';
import { writePlaintext } from './plaintext-file';
import { readRle, writeRle } from './rle-file';
import { isRleHeader } from './rle-header';

/** Reads an RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell file, or an apgcode, told apart by its content. */
export function parsePattern(input: TextInput): Pattern {
  return readPattern(BASIC, input);
}

/** Writes a pattern with all that the format can hold. Plaintext has no position, rule or generation. */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  return writePattern(BASIC, pattern, format);
}

export function readPattern({ parseWorld }: Families, input: TextInput): Pattern {
  return packPattern(readFile(parseWorld, input));
}

export function writePattern(families: Families, pattern: Pattern, format: PatternFormat): string {
  const writers = { rle: writeRle, plaintext: writePlaintext, macrocell: writeMacrocell };
  checkChoice('The format', format, Object.keys(writers), 'invalid-argument');
  const { parseWorld } = familiesFor(families, pattern, 'invalid-argument');
  const contents = unpackPattern(parseWorld, pattern, 'invalid-argument');
  const tree = fitStates(contents.tree, contents.world?.rule.states ?? 2);
  return writers[format]({ ...contents, tree });
}

/**
 * What an option or an action gave as a pattern: a parsed one, or the text of a file. A few counts
 * in a text can stand for millions of tiles, so a caller that has no room for them gives `maxTiles`.
 */
export function openPattern(
  parseWorld: WorldReader,
  value: unknown,
  code: ErrorCode,
  maxTiles?: number,
): Contents {
  return typeof value === 'string'
    ? readFile(parseWorld, value, maxTiles)
    : unpackPattern(parseWorld, value, code);
}

export function readFile(parseWorld: WorldReader, input: TextInput, maxTiles?: number): Contents {
  const text = textOf(input);
  const { read, start } = findCells(text);
  return read(outline(text, start), new Notes(parseWorld), maxTiles);
}

/** A file's text. One in a binary format is refused by that format's name. */
export function textOf(input: TextInput): string {
  if (typeof input !== 'string') refuseOtherBytes(toBytes(input));
  return decodeText(input);
}

/** The reader of a format. Plaintext is read as RLE is, since people mix the two. */
type Reader = (file: Outline, notes: Notes, maxTiles?: number) => Contents;

const HEADERS: readonly (readonly [RegExp, Reader])[] = [
  [/^\[M2\]/i, readMacrocell],
  [/^#Life\s*1\.05\b/i, readLife105],
  [/^#Life\s*1\.06\b/i, readLife106],
  [/^#MCell\b/i, readMCell],
];

/** Two letters that stand for no cell, a rule on its own, or the heading of two columns. */
const TITLE = /[^\P{L}boxy].*[^\P{L}boxy]|^b\d.*\/s|^x\W+y$/iu;

const isComment = (text: string) => text.startsWith('#') || text.startsWith('!');

const isTitle = (text: string) =>
  !isComment(text) && !isRleHeader(text) && !/[$=]|^[\d.A-X]+!$/.test(text) && TITLE.test(text);

function outline(text: string, start: number): Outline {
  function* head() {
    for (const line of trimLines(linesOf(text))) {
      if (line.number >= start) return;
      yield isTitle(line.text) ? { ...line, text: `#C ${line.text}` } : line;
    }
  }
  return {
    head: { [Symbol.iterator]: head },
    body: { [Symbol.iterator]: () => linesOf(text, start) },
  };
}

/** Finds a file's format, and where its cells begin. It throws if there are none to read. */
function findCells(file: string): { read: Reader; start: number } {
  let declared: Reader | undefined;
  let hasBlocks = false;
  let plaintextComments = 0;
  let first: Line | undefined;
  let last: Line | undefined;

  for (last of trimLines(linesOf(file))) {
    const { text, number: start } = last;
    const header = HEADERS.find(([marks]) => marks.test(text))?.[1];
    if (!first && !header && /^#Life\s*(?:\d|$)|^\[M\d/i.test(text)) {
      throw new GameError('unsupported', `The format ${show(text)} is not supported.`, start);
    }
    first ??= last;
    if (header === readMacrocell || header === readMCell) return { read: header, start };
    if (declared !== readRle) refuseOtherText(text.slice(0, 200), start);

    if (header) declared ??= header;
    else if (text.startsWith('#')) hasBlocks ||= /^#P(?:\s+[-+]?\d+[\s,]+[-+]?\d+)?$/i.test(text);
    else if (text.startsWith('!') && declared !== readRle) plaintextComments++;
    else if (isRleHeader(text)) declared = readRle;
    else if (declared === readRle) return { read: declared, start };
    else if (isApgcode(text)) return { read: readApgcode, start };
    else if (!isTitle(text)) return { read: declared ?? guessReader(text, hasBlocks), start };
  }

  if (!last) throw invalidFile('The file is empty; expected a pattern.', 1);
  // An RLE of no cells is just its end mark.
  if (last.text === '!' && plaintextComments === 1) return { read: readRle, start: last.number };
  // With its line breaks lost, a whole RLE may be on the header's line.
  if (isRleHeader(last.text) && /[$!]/.test(last.text)) return { read: readRle, start: Infinity };
  const message = isTitle(last.text)
    ? `Expected a pattern, not ${show(last.text)}.`
    : 'There are no cells after the header or comments. Was the file cut short, or were its line breaks lost?';
  throw invalidFile(message, last.number);
}

/** The reader of a file with no header, from its first line of cells. */
function guessReader(text: string, hasBlocks: boolean): Reader {
  if (isLife106Point(text)) return readLife106;
  return hasBlocks && !/[\d$!]/.test(text) ? readLife105 : readRle;
}
