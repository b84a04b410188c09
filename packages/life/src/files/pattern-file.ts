import { decodeText, GameError, type ErrorCode, type TextInput } from '@recreo/core';
import { checkChoice, show, toBytes, type Line } from '@recreo/core/authoring';
import { packPattern, unpackPattern, type Contents } from '../pattern';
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

const READERS: Record<Format, (file: Outline, notes: Notes, maxTiles?: number) => Contents> = {
  rle: readRle,
  life105: readLife105,
  life106: readLife106,
  macrocell: readMacrocell,
  mcell: readMCell,
  apgcode: readApgcode,
};

/** Reads an RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell file, or an apgcode, told apart by its content. */
export function parsePattern(input: TextInput): Pattern {
  return packPattern(readFile(input));
}

/** Writes a pattern with all that the format can hold. Plaintext has no position, rule or generation. */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  const writers = { rle: writeRle, plaintext: writePlaintext, macrocell: writeMacrocell };
  checkChoice('The format', format, Object.keys(writers), 'invalid-argument');
  const contents = unpackPattern(pattern, 'invalid-argument');
  const tree = fitStates(contents.tree, contents.world?.rule.states ?? 2);
  return writers[format]({ ...contents, tree });
}

/**
 * What an option or an action gave as a pattern: a parsed one, or the text of a file. A few counts
 * in a text can stand for millions of tiles, so a caller that has no room for them gives `maxTiles`.
 */
export function openPattern(value: unknown, code: ErrorCode, maxTiles?: number): Contents {
  return typeof value === 'string' ? readFile(value, maxTiles) : unpackPattern(value, code);
}

export function readFile(input: TextInput, maxTiles?: number, notes = new Notes()): Contents {
  if (typeof input !== 'string') refuseOtherBytes(toBytes(input));
  const file = outline(decodeText(input));
  return READERS[file.format](file, notes, maxTiles);
}

/** Plaintext is read as RLE is, since people mix the two. */
type Format = 'rle' | 'life105' | 'life106' | 'macrocell' | 'mcell' | 'apgcode';

const HEADERS: readonly (readonly [RegExp, Format])[] = [
  [/^\[M2\]/i, 'macrocell'],
  [/^#Life\s*1\.05\b/i, 'life105'],
  [/^#Life\s*1\.06\b/i, 'life106'],
  [/^#MCell\b/i, 'mcell'],
];

/** Two letters that stand for no cell, a rule on its own, or the heading of two columns. */
const TITLE = /[^\P{L}boxy].*[^\P{L}boxy]|^b\d.*\/s|^x\W+y$/iu;

const isComment = (text: string) => text.startsWith('#') || text.startsWith('!');

const isTitle = (text: string) =>
  !isComment(text) && !isRleHeader(text) && !/[$=]|^[\d.A-X]+!$/.test(text) && TITLE.test(text);

/** Finds a file's format, and where its cells begin. It throws if there are none to read. */
function outline(text: string): Outline & { format: Format } {
  const { format, start } = findCells(text);
  function* head() {
    for (const line of trimLines(linesOf(text))) {
      if (line.number >= start) return;
      yield isTitle(line.text) ? { ...line, text: `#C ${line.text}` } : line;
    }
  }
  return {
    format,
    head: { [Symbol.iterator]: head },
    body: { [Symbol.iterator]: () => linesOf(text, start) },
  };
}

function findCells(file: string): { format: Format; start: number } {
  let declared: Format | undefined;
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
    if (header === 'macrocell' || header === 'mcell') return { format: header, start };
    if (declared !== 'rle') refuseOtherText(text.slice(0, 200), start);

    if (header) declared ??= header;
    else if (text.startsWith('#')) hasBlocks ||= /^#P(?:\s+[-+]?\d+[\s,]+[-+]?\d+)?$/i.test(text);
    else if (text.startsWith('!') && declared !== 'rle') plaintextComments++;
    else if (isRleHeader(text)) declared = 'rle';
    else if (declared === 'rle') return { format: declared, start };
    else if (isApgcode(text)) return { format: 'apgcode', start };
    else if (!isTitle(text)) return { format: declared ?? guessFormat(text, hasBlocks), start };
  }

  if (!last) throw invalidFile('The file is empty; expected a pattern.', 1);
  // An RLE of no cells is just its end mark.
  if (last.text === '!' && plaintextComments === 1) return { format: 'rle', start: last.number };
  // With its line breaks lost, a whole RLE may be on the header's line.
  if (isRleHeader(last.text) && /[$!]/.test(last.text)) return { format: 'rle', start: Infinity };
  const message = isTitle(last.text)
    ? `Expected a pattern, not ${show(last.text)}.`
    : 'There are no cells after the header or comments. Was the file cut short, or were its line breaks lost?';
  throw invalidFile(message, last.number);
}

/** The format of a file with no header, from its first line of cells. */
function guessFormat(text: string, hasBlocks: boolean): Format {
  if (isLife106Point(text)) return 'life106';
  return hasBlocks && !/[\d$!]/.test(text) ? 'life105' : 'rle';
}
