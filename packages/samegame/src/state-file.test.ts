import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyDeal, game } from './boards.fixture';
import { formatState, initialize, parseState, step } from './index';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

it('writes and opens version 1', () => {
  expect(formatState(game('.BB/AAC', 3))).toBe(String(sample('state-1.txt')));
  expect(parseState(sample('state-1.txt'))).toEqual(game('.BB/AAC', 3));
});

it('reads back any game in play', () => {
  fc.assert(
    fc.property(anyDeal, (options) => {
      const state = step(initialize(options), { type: 'removeLargest' });
      expect(parseState(formatState(state))).toEqual(state);
    }),
  );
});

it.each([
  ['a bare grid', '.BB\nAAC', 0],
  ['small letters and spaces', '\n\n . b b \n a a c \n\n', 0],
  ['a score below, after blank lines', '.BB\nAAC\n\n\nscore = 12', 12],
  [
    'UTF-16 from Notepad',
    Buffer.from('\uFEFFSAMEGAME STATE 1\r\n\r\nSize: 2×3\r\n.BB\r\nAAC\r\n', 'utf16le'),
    0,
  ],
  ["a game ID of Simon Tatham's", sample('game-id.txt'), 0],
  ['a game ID wrapped by a mail program', '3x2:0,2,2,\n1,1,3', 0],
])('reads %s', (_, input, score) => {
  expect(parseState(input)).toEqual(game('.BB/AAC', score));
});

it.each([
  ['', 'invalid-file', 1, 'empty'],
  ['\nAAB\nAB', 'invalid-file', 3, 'Row 2 has 2 cells'],
  ['AA\nA7', 'invalid-file', 2, '"7"'],
  ['AA\n\nAA', 'invalid-file', 2, 'blank line'],
  ['Score: 1\nScore: 2\nAA', 'invalid-file', 2, 'twice'],
  ['Score: 1,000\nAA', 'invalid-file', 1, 'plain digits'],
  ['Score: 3', 'invalid-file', 1, 'board is missing'],
  ['SameGame state 1', 'invalid-file', 1, 'board is missing'],
  ['Size: 3 x 2\nAA\nBB', 'invalid-file', 1, 'cut short'],
  ['SameGame history 1\nAA', 'invalid-file', 1, 'a history file'],
  ['SameGame state 2\nAA', 'unsupported', 1, 'version 2'],
  ['A'.repeat(1001), 'too-large', 1, '1000 at most'],
  ['A\n'.repeat(5000), 'too-large', 2017, 'more than 1000 rows'],
  ['5x5c3s2#12345', 'invalid-file', 1, 'random seed'],
  ['2x2c3s2:1,1,1', 'invalid-file', 1, 'needs 4 cells, but this has 3'],
  ['1x1:1,1', 'invalid-file', 1, 'has more'],
  ['2x1:1,x', 'invalid-file', 1, '"x"'],
  ['9999x9999:1', 'too-large', 1, '1000 at most'],
  ['0x0:', 'invalid-file', 1, 'needs 0 cells'],
])('names the line and the cause of a fault (%#)', (text, code, line, cause) => {
  expect(() => parseState(text)).toThrow(
    expect.objectContaining({ code, line, message: expect.stringContaining(cause) }),
  );
});
