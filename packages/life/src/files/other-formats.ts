// Files that are handed round with patterns, or saved in place of one, so that a refusal can name them.
import { GameError } from '@recreo/core';

/** By their first bytes, in hexadecimal. */
const BINARY = {
  '1f8b': 'a gzip file; unpack it first',
  '504b0304': 'a zip file; unpack it first',
  '89504e47': 'a PNG image, not a pattern',
  '47494638': 'a GIF image, not a pattern',
  ffd8ff: 'a JPEG image, not a pattern',
  '25504446': 'a PDF document, not a pattern',
};

/** By a line that comes before any cells. */
const TEXT: readonly (readonly [RegExp, string])[] = [
  [/^@(?:RULE|TABLE|TREE)\b|^n_states\s*:|^num_states\s*=/, 'a Golly rule table, not a pattern'],
  [
    /^(?:local\b.*=\s*golly\(|import golly|from (?:golly|glife)\b)/,
    'a Golly script, not a pattern',
  ],
  [/^3D\s+version/i, 'an RLE3 file, which has three dimensions'],
  [/^#I\s+\S*:\S+\s+-?\d+\s+-?\d+/, 'an XLife file that includes other patterns'],
  [/^<(?:!doctype|html|\?xml)/i, 'a web page or XML, not a pattern'],
  [/^\{\\rtf/, 'an RTF document; save it as plain text'],
  [/^(?:\{\s*(?:"|$)|\[\s*(?:[[{]|$))/, 'JSON, such as a save or a replay, not a pattern'],
  [
    /^(?:[01]{3,}|[01](?:[\s,;]+[01]){2}[01\s,;]*)$/,
    'a table of 0s and 1s; write . for 0 and O for 1',
  ],
  [
    /^(?:yl\d+|ov|zz)_\w+$/,
    "one of Catagolue's codes that name an object without giving its cells",
  ],
];

/** Throws if these are the bytes of an archive or an image. */
export function refuseOtherBytes(bytes: Uint8Array): void {
  const toHex = (byte: number) => byte.toString(16).padStart(2, '0');
  const start = Array.from(bytes.subarray(0, 4), toHex).join('');
  const found = Object.entries(BINARY).find(([signature]) => start.startsWith(signature));
  if (found) throw new GameError('unsupported', `This is ${found[1]}.`);
}

/** Throws if this line shows a text of another format. */
export function refuseOtherText(text: string, line: number): void {
  const found = TEXT.find(([marks]) => marks.test(text));
  if (found) throw new GameError('unsupported', `This is ${found[1]}.`, line);
}
