import { GameError, type TextInput } from '@recreo/core';
import { readLines, show } from '@recreo/core/authoring';

/** The most digits that a fumen may have: about 16,000 pieces. The decoder's time is quadratic. */
export const MAX_DIGITS = 50_000;

/** Room for that many digits, however they are wrapped and encoded. */
const MAX_TEXT_LENGTH = 1_000_000;

/**
 * The fumen in a text or a link, as the decoder wants it. The decoder itself takes any character
 * for a digit, and would make up a board.
 */
export function extractFumen(input: TextInput): string {
  let version: string | undefined;
  let digits = '';
  for (const line of readLines(input, MAX_TEXT_LENGTH)) {
    let text = line.text.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
    if (version === undefined) {
      const start = /[vmd](\d{3})@/i.exec(text);
      if (!start) continue;
      version = checkVersion(start[1]!, line.number);
      text = text.slice(start.index + start[0].length);
    }
    // A link may go on with parameters. Question marks are only there to let a browser wrap it.
    text = text.replace(/[&#].*/s, '').replace(/[?\s]/g, '');
    const stray = /[^A-Za-z\d+/]/u.exec(text);
    if (stray)
      throw new GameError('invalid-file', `A fumen cannot hold ${show(stray[0])}.`, line.number);
    digits += text;
  }
  if (version === undefined || digits === '') {
    throw new GameError('invalid-file', 'Expected a fumen: "v115@", then letters and digits.');
  }
  checkLength(digits.length);
  return `v${version}@${digits}`;
}

export function checkLength(digits: number): void {
  if (digits <= MAX_DIGITS) return;
  throw new GameError('too-large', `The fumen is longer than the limit of ${MAX_DIGITS} digits.`);
}

function checkVersion(version: string, line: number): string {
  if (version === '115' || version === '110') return version;
  throw new GameError(
    'unsupported',
    `Fumen version ${version} cannot be read; 110 and 115 can.`,
    line,
  );
}
