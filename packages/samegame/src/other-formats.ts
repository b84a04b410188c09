// Files that people may take for a board. Some would otherwise be misread as one.
import { GameError } from '@recreo/core';

const OTHER_FORMATS: readonly (readonly [sign: RegExp, name: string])[] = [
  [/"format"\s*:\s*"recreo-replay"/, 'a replay (parseReplay reads those)'],
  [/"rulesVersion"\s*:/, 'a save (deserialize reads those)'],
  [/^\{(?![^]*"testIn")\s*"[^"]*"\s*:/, 'JSON with no "testIn"'],
  [/^SAVEFILE:/, "a saved game of Simon Tatham's Puzzles (its game ID can be read)"],
  [/^\S+[?&]seed=/, 'a link that deals from a seed'],
  [
    /\b\d+x\d+(?:n\d+a?[:#]|:(?:\d+,\d+,)?[mu][\da-f]+\b|:r\d+,)/,
    "a game ID of Simon Tatham's Mines",
  ],
  [/^\s*\d+x\d+x\d+ *\n *\d*[HF]/, 'a Minesweeper position (.mine)'],
  [/^RawVF_Version/i, 'a Minesweeper replay (RAWVF)'],
  [/^ *x *= *\d+ *, *y *=/im, 'a Life pattern (RLE)'],
  [/^#Life 1\.0[56]/i, 'a Life pattern (Life 1.05 or 1.06)'],
  [/^\[M2\]/, 'a Life pattern (macrocell)'],
  [/^!Name:|^(?=[.\s]*O)[.O\s]+$/, 'a Life pattern (plaintext)'],
  [/\b[vmd]1(?:10|15)@/, 'a Tetris fumen'],
  [/^Level:[^]*^Bricks:/m, 'an LBreakout level set'],
  [/\0/, 'a binary file'],
];

/** Each sign is near the top of its file. */
const HEAD_LENGTH = 2000;

/** Throws if `text` is in a format of another game, or of this one but for another reader. */
export function refuseOtherFormat(text: string): void {
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  const [, name] = OTHER_FORMATS.find(([sign]) => sign.test(head)) ?? [];
  if (name) throw new GameError('invalid-file', `This is ${name}, not a SameGame board.`, 1);
}
