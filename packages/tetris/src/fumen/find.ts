// Finding a fumen in pasted text. Words are made of the same letters as a fumen's digits, so its
// grammar says where it ends: at the last break in the text where a last page ends too.
import { decodeText, GameError, type TextInput } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { UnreadableDigits, Digits } from './digits';
import { MAX_LENGTH, readRecords, type PageRecord } from './records';

/** What people mistake for a fumen. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^.?PNG|^GIF8|^.{6}JFIF/s, 'a picture'],
  [/"game"\s*:\s*"tetris/, 'a Recreo save or replay'],
  [/tetr\.io\/|"(?:ismulti|endcontext|replay)"\s*:/i, 'a TETR.IO replay'],
  [/jstris|^\s*N4Ig|^\s*\{\s*"c"\s*:/i, 'a Jstris replay or map'],
  [/nullpomino/i, 'a NullpoMino replay'],
  [/\b(?:tinyurl\.com|bit\.ly|t\.co|is\.gd)\//i, 'a shortened link, which must be opened first'],
  [/^[ \t]*[._#XIOTSZJL]{10}[ \t]*$/im, 'a board drawn in text'],
];

/** The pages of the one fumen in a text, as they are written. Each call reads them again. */
export function findFumen(input: TextInput): () => Generator<PageRecord, void> {
  const text = decodeText(input, MAX_LENGTH);
  const header = findHeader(text);
  const start = header.index + header[0].length;
  const version = header[1]!;
  const plain = measure(text, start, version, '');
  const withPluses = measure(text, start, version, '+');
  const { space, pages, end } = withPluses.end > plain.end ? withPluses : plain;
  if (pages === 0 || goesOn(text, end))
    throw damageError(text, start, Math.max(plain.stop, withPluses.stop));
  return function* () {
    const records = readRecords(new Digits(text, start, space), version);
    for (let page = 0; page < pages; page++) yield records.next().value;
  };
}

function findHeader(text: string): RegExpExecArray {
  const headers = text.matchAll(/[vmd](11[05])(?:@|%40)(?=([\w+/?%]{0,40}))/gi);
  const [first, second, third] = headers;
  if (!first) throw noFumenError(text);
  if (!second) return first;
  // A link's label may repeat its address, whole or in part.
  const [label, address] = first[2]!.length < second[2]!.length ? [first, second] : [second, first];
  const between = text.slice(first.index, second.index);
  const isLink = /\]\(|">|\|/.test(between) && !between.includes('\n');
  if (!third && isLink && address[2]!.startsWith(label[2]!)) {
    return between.includes('](') ? second : first;
  }
  const message = 'The text has more than one fumen; give one at a time.';
  throw new GameError('invalid-file', message, lineAt(text, second.index));
}

/**
 * Reads the digits one way. It gives the `pages` up to the last break at which the fumen could
 * `end`, and the place where the digits `stop` making sense.
 */
function measure(text: string, start: number, version: string, space: '+' | '') {
  const digits = new Digits(text, start, space);
  let read = 0;
  let pages = 0;
  let end = start;
  try {
    for (const { mayBeLast } of readRecords(digits, version)) {
      read++;
      if (mayBeLast && digits.atBreak()) {
        pages = read;
        end = digits.at;
      }
    }
  } catch (error) {
    if (!(error instanceof UnreadableDigits)) throw error;
  }
  return { space, pages, end, stop: digits.at };
}

/** Whether what follows looks like more digits and not like a word: it often changes case. */
function goesOn(text: string, end: number): boolean {
  const next = /^\?*(?:\s*|[^\w&#])([a-z\d+/?]+)/i.exec(text.slice(end, end + 200))?.[1] ?? '';
  return (next.match(/[a-z\d][A-Z]/g) ?? []).length > 1;
}

function damageError(text: string, start: number, stop: number): GameError {
  const line = lineAt(text, Math.min(stop, text.trimEnd().length));
  const stray = /^([^\w+/?%\s&#]|_)[a-z\d+/]/iu.exec(text.slice(stop, stop + 3))?.[1];
  if (stray) return new GameError('invalid-file', `A fumen cannot hold ${show(stray)}.`, line);
  const hint = text.slice(start, stop).includes(' ') ? ' A space in it may have been a "+".' : '';
  return new GameError('invalid-file', `The fumen is damaged or cut short.${hint}`, line);
}

function noFumenError(text: string): GameError {
  const other = /\b[vmd](\d{3})(?:@|%40)/i.exec(text);
  if (other) {
    const message = `Fumen version ${other[1]!} cannot be read; 110 and 115 can.`;
    return new GameError('unsupported', message, lineAt(text, other.index));
  }
  const name = OTHER_FORMATS.find(([sign]) => sign.test(text.slice(0, 10_000)))?.[1];
  const expected = 'Expected a fumen: "v115@", then letters and digits.';
  return new GameError('invalid-file', name ? `This is ${name}. ${expected}` : expected);
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let i = 0; i < offset; i++) if (text[i] === '\n') line++;
  return line;
}
