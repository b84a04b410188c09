import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyDeal, game, gameError } from './boards.fixture';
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
  ['SameGame state 3\nAA', 'unsupported', 1, 'version 3'],
  ['A'.repeat(1001), 'too-large', 1, '1000 at most'],
  ['A\n'.repeat(5000), 'too-large', 2017, 'more than 1000 rows'],
  ['5x5c3s2#12345', 'invalid-file', 1, 'random seed'],
  ['2x2c3s2:1,1,1', 'invalid-file', 1, 'needs 4 cells, but this has 3'],
  ['1x1:1,1', 'invalid-file', 1, 'has more'],
  ['2x1:1,x', 'invalid-file', 1, '"x"'],
  ['9999x9999:1', 'too-large', 1, '1000 at most'],
  ['0x0:', 'invalid-file', 1, 'needs 0 cells'],
  ['# only words', 'invalid-file', 1, 'only comments'],
  ['AXB\nAAB', 'invalid-file', 1, '"X", not A to I'],
  ['ABCD\nABCD\nABRD', 'invalid-file', 3, '"R", not A to I'],
  ['01\n10\n1A', 'invalid-file', 3, '"A", not a digit'],
  ['0 1 2\n0 12', 'invalid-file', 2, 'one digit or -1, not "12"'],
  ['0 -2\n0 1', 'invalid-file', 1, 'not "-2"'],
  ['01234\n56789', 'invalid-file', 1, '10 colours'],
  ['10000\n21000\n32130', 'invalid-file', 1, '0 is a colour'],
  ['3 4\n0 1 2 0\n1 1 2 0', 'invalid-file', 1, 'cut short'],
  ['Scroe: 12\nAA', 'invalid-file', 1, '"Scroe: 12"'],
  ['01\n10\n\n11\n00', 'invalid-file', 3, 'holds one board'],
  ['{\n"testIn": "0 1\\n0"}', 'invalid-file', 2, 'Row 2 has 1'],
  ['A '.repeat(20_000), 'too-large', 1, '1000 cells at most'],
  ['Score: -5\nAB', 'invalid-file', 1, 'needs a variant'],
  ['AA\nVariant: {"bonsu":0}', 'invalid-file', 2, '"bonsu"'],
  ['Variant: jawbreaker\nAA', 'invalid-file', 1, 'must be JSON'],
])('names the line and the cause of a fault (%#)', (text, code, line, cause) => {
  expect(() => parseState(text)).toThrow(
    expect.objectContaining({ code, line, message: expect.stringContaining(cause) }),
  );
});

it('writes and opens version 2, which has a variant', () => {
  const state = initialize({
    board: ['B.', 'AC'],
    score: -5,
    variant: { bonus: 0, deduction: true },
  });
  expect(formatState(state)).toBe(String(sample('state-2.txt')));
  expect(parseState(sample('state-2.txt'))).toEqual(state);
});

it.each([
  ['digits run together', '.11\n002'],
  ['digits with spaces', '-1 1 1 \n 0 0 2 '],
  ['digits with commas', '-1,1,1\n0,0,2,\n,,,'],
  ['a spreadsheet', '"-";"B";"B"\n"A";"A";"C"'],
  ['a list of lists', '[\n  [-1, 1, 1],\n  [0, 0, 2]\n]'],
  ['a list of lists on a line', '[[-1, 1, 1], [0, 0, 2]]'],
  ['a list of rows', '[".BB", "AAC"]'],
  ['rows joined by slashes', '.BB/AAC'],
  ['a line with the size', '2 3\n-1 1 1\n0 0 2'],
  ['a line with the width first', '3x2\n.11\n002'],
  ['a line with the size and the colours', '2 3 3\n.BB\nAAC'],
  ['comments', '# from 9x9c3s2#77\n// second\n.BB # top\n# between\nAAC\n\n% end'],
  ['a caption', 'Board 1\nName: the hard one\n\n.11\n002'],
  ['a caption over the title', 'my game\nSameGame state 1\n.BB\nAAC'],
  ['a fence of Markdown', '```text\n.BB\nAAC\n```'],
  ['a test case of CodinGame', '{\n"title": {"1": "Test 1"},\n"testIn": "-1 1 1 \\n0 0 2"\n}'],
  ['a game ID in a link', '<https://example.org/js/samegame.html#3x2c3s2:0,2,2,1,1,3>'],
  ['an escaped link', 'example.org/samegame.html#3x2c3s2%3A0%2C2%2C2%2C1%2C1%2C3'],
  ['the end of a link', '#3x2c3s2:0,2,2,1,1,3'],
  ['a game ID among words', 'Hi!\nTry (3x2c3s2:0,2,2,1,1,3), it is hard.\nBye'],
])('reads a board written with %s', (_, input) => {
  expect(parseState(input)).toEqual(game('.BB/AAC'));
});

it.each([
  ['r g y\nb b y', 'AGC/BBC'],
  ['RVB\nRRB', 'ACB/AAB'],
  ['1 9\n8 9', 'BA/IA'],
  ['2 2\n0 1\n1 0', 'CC/AB/BA'],
  ['0 0 1\n0 1 2', 'AAB/ABC'],
])('gives each colour of %j a letter', (input, board) => {
  expect(parseState(input)).toEqual(game(board));
});

it.each([
  [sample('replay-1.json'), 'a replay'],
  [sample('save-1.json'), 'a save'],
  ['{"board": []}', 'JSON'],
  ['SAVEFILE:41:Simon', 'a saved game'],
  ['https://example.org/samegame.html?difficulty=easy&seed=7', 'a link'],
  ['4x4:3,3,u8000', 'Mines'],
  ['9x9n10#1234', 'Mines'],
  ['2x2x1\nHH\nHH', 'Minesweeper position'],
  ['#C two\nx = 2, y = 1\n2o!', 'RLE'],
  ['#Life 1.06\n0 1\n1 1', 'Life 1.05 or 1.06'],
  ['OO\nOO', 'plaintext'],
  ['v115@vhAAgH', 'fumen'],
  [Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0), 'binary'],
])('refuses another format by its name (%#)', (input, name) => {
  expect(() => parseState(input)).toThrow(gameError('invalid-file', name));
});
