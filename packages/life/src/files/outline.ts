// The first look at a file: where its cells begin, and which format they are in.
import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { isApgcode } from './apgcode';
import { isLife106Point } from './life-file';
import { linesOf, trimLines } from './lines';
import { refuseOtherText } from './other-formats';
import { isRleHeader } from './rle-header';

/** Plaintext is read as RLE is, since people mix the two. */
export type Format = 'rle' | 'life105' | 'life106' | 'macrocell' | 'mcell' | 'apgcode';

/** A file in two parts, each of which can be gone through many times. */
export interface Outline {
  readonly format: Format;
  /** The lines above the cells, unindented and none blank. A title has become a `#C` comment. */
  readonly head: Iterable<Line>;
  /** The lines from the first cells on, as they were. */
  readonly body: Iterable<Line>;
}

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

/** Throws if the text is of another format, or has no cells. */
export function outline(text: string): Outline {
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

  if (!last) throw new GameError('invalid-file', 'The file is empty; expected a pattern.', 1);
  // An RLE of no cells is just its end mark.
  if (last.text === '!' && plaintextComments === 1) return { format: 'rle', start: last.number };
  // With its line breaks lost, a whole RLE may be on the header's line.
  if (isRleHeader(last.text) && /[$!]/.test(last.text)) return { format: 'rle', start: Infinity };
  const message = isTitle(last.text)
    ? `Expected a pattern, not ${show(last.text)}.`
    : 'There are no cells after the header or comments. Was the file cut short, or were its line breaks lost?';
  throw new GameError('invalid-file', message, last.number);
}

/** The format of a file with no header, from its first line of cells. */
function guessFormat(text: string, hasBlocks: boolean): Format {
  if (isLife106Point(text)) return 'life106';
  return hasBlocks && !/[\d$!]/.test(text) ? 'life105' : 'rle';
}
