import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { failureOf } from '../failure.fixture';
import {
  CLASSICS,
  formatPattern,
  initialize,
  parsePattern,
  population,
  step,
  toPattern,
  toText,
  view,
} from '../index';
import { cellsOf } from '../plain-life.fixture';

const SAMPLES = [
  'glider.rle',
  'glider.mc',
  'glider-2.mc',
  'glider.cells',
  'glider-105.lif',
  'glider-106.lif',
];
const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');
const cellsIn = (pattern) => cellsOf(initialize({ pattern })).join(' ');

/** A macrocell of 2^level live cells a side. */
const solidMacrocell = (level) =>
  `[M2]\n${'********$'.repeat(8)}\n` +
  Array.from({ length: level - 3 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}\n`).join('');

describe.each(SAMPLES)('the sample %s', (name) => {
  const text = sample(name);

  it('holds a glider where it says', () => {
    const state = initialize({ pattern: parsePattern(text) });
    expect(toText(state)).toBe('.O.\n..O\nOOO');
    const corner = name === 'glider.cells' ? { x: '0', y: '0' } : { x: '-7', y: '12' };
    expect(view(state).bounds).toMatchObject(corner);
  });

  it.each([
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR', text.replaceAll('\n', '\r')],
    ['with a byte-order mark', Buffer.from(`\uFEFF${text}`)],
    ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['with spaces and blank lines around', `\n \n${text.replaceAll('\n', ' \t\n')}\n\n`],
    ['with no final newline', text.trimEnd()],
  ])('reads the same %s', (_, saved) => {
    expect(parsePattern(saved)).toEqual(parsePattern(text));
  });

  it('gives a playable pattern or a GameError however it is damaged', () => {
    const junk = fc.string({ unit: fc.constantFrom(...'019-bo$!.*#PRx=, \n:'), maxLength: 4 });
    const check = (at, cut, added) => {
      const damaged = text.slice(0, at) + added + text.slice(at + cut);
      const use = () => {
        const pattern = parsePattern(damaged);
        expect(parsePattern(formatPattern(pattern)).cells).toBe(pattern.cells);
        step(initialize({ pattern }), { type: 'tick' });
      };
      expect(() => failureOf(use)).not.toThrow();
    };
    fc.assert(fc.property(fc.nat(text.length), fc.nat(3), junk, check));
  });
});

describe('parsePattern', () => {
  it.each([
    ['RLE with no header', '2o$bo', '0,0 1,0 1,1'],
    ['RLE with no count', 'o$o!', '0,0 0,1'],
    ['RLE with a tight header', 'x=1,y=1\n.A!', '1,0'],
    ['RLE with a unreferenced header', 'X = 9 y = 0, Rule = Life, fps = 5\no', '0,0'],
    ['RLE that goes down three', 'o3$o!', '0,0 0,3'],
    ['RLE with text after its end', 'x = 1, y = 1\no! 3o\nThe end?', '0,0'],
    ['RLE broken inside a count', '  x = 1, y = 1\n  1\n#C between\n\n  2b o!', '12,0'],
    ['RLE with #R', '#R -3 4\no!', '-3,4'],
    ['RLE with #CXRLE, which beats #R', '#CXRLE Pos=5,-6\n#R 1 1\n#CXRLE Gen=2\no!', '5,-6'],
    ['RLE with no cells', 'x = 0, y = 0\n!', ''],
    [
      'RLE with cells far apart',
      'o99999999999b$9999999999$77777777777bo!',
      '0,0 77777777777,10000000000',
    ],
    ['plaintext in any of its letters', 'O.o\n*', '0,0 2,0 0,1'],
    ['plaintext of os alone', 'oo\no', '0,0 1,0 0,1'],
    ['plaintext with a dead row', '!\n\nO\n\n!between\n.O', '0,0 1,2'],
    ['Life 1.05 with no header', '#P -1 2\n*\n\n.*\n#P\n*', '0,0 -1,2 0,3'],
    ['Life 1.06 in any order', '#Life 1.06\n3 -1\n#D a\n +2\t-1\n3 -1', '2,-1 3,-1'],
    ['a macrocell of one tile', '[M2]\n*$$$$....*', '-4,-3 0,1'],
    ['a macrocell of 16 × 16', '[M2]\n*$\n4 1 0 0 1', '-8,-7 0,1'],
    ['a macrocell of 64 × 64', '[M2]\n.*\n4 1 0 0 0\n5 2 0 0 0\n6 0 3 0 3', '1,-31 1,1'],
    ['a macrocell with no cells', '[M2]\n5 0 0 0 0', ''],
    ['an empty macrocell as 0.1.0 wrote it', '[M2] (Recreo)\n#R B3/S23\n', ''],
    ['a timeline, as its last frame', '[M2]\n#FRAMES 2\n*\n4 1 0 0 0\n4 0 0 0 1', '0,1'],
    ['MCell, centred as it centres', '#MCell 4.20\n#BOARD 5x5\n#SPEED 9\n#L 2A', '0,0 1,0'],
  ])('reads %s', (_, text, cells) => {
    expect(cellsIn(parsePattern(text))).toBe(cells);
  });

  it.each([
    ['#MCell 4.20\n#GOLLY B36/S23\n#RULE 23/3\n#L A', { rule: 'B36/S23' }],
    [
      '#MCell 4.20\n#RULE /2\n#GOLLY B36/S23\n#L A',
      { rule: 'B2/S', warnings: [expect.stringContaining('#GOLLY')] },
    ],
    ['#MCell 4.20\n#L AC', { warnings: [expect.stringContaining('colours')] }],
    ['#r 23/36\no!', { rule: 'B36/S23' }],
    ['#r 23/36\nx = 1, y = 1, rule = B2/S:T20,30\no!', { rule: 'B2/S:T20,30' }],
    ['#Life 1.05\n#R B234\n*', { rule: 'B234/S' }],
    ['#Life 1.05\n#R B234\n#N\n#D a\n#C b\n*', { rule: 'B3/S23', comments: ['a', 'b'] }],
    ['[M2]\n#G 1,000\n#C a\n*', { generation: '1000', comments: ['a'] }],
    [
      '#N A\n#N B\n#O C\n#O D\n#c e\n#C\n#rules vary\n#P 1 2\no!',
      { name: 'A', author: 'C', comments: ['B', 'D', 'e', '', 'rules vary', 'P 1 2'] },
    ],
    ['!NAME:A\n!Name: B\n!author: C\nO', { name: 'A', author: 'C', comments: ['Name: B'] }],
    [Buffer.from('#O Martí\no!', 'latin1'), { author: 'Martí' }],
  ])('reads the notes of %j', (text, notes) => {
    expect(parsePattern(text)).toMatchObject(notes);
  });

  it.each([
    [' \n', /^invalid-file: Line 1: The file is empty/],
    ['x = three\no!', /^invalid-file: Line 1: Expected a header/],
    ['x = 3\no!', /^invalid-file: Line 1: Expected a header/],
    ['x = 1, y = 1\no\n2?!', /^invalid-file: Line 3: Unexpected "\?"/],
    ['x = 1, y = 1\no$\nx = 1, y = 1', /^invalid-file: Line 3: Unexpected "="/],
    ['x = 1, y = 1\n2o$12', /^invalid-file: Line 2: .* cut short/],
    ['0o!', /^invalid-file: Line 1: A run has a count of 0/],
    ['#CXRLE Pos=3\no!', /^invalid-file: Line 1: The position/],
    ['#CXRLE Gen=-3\no!', /^invalid-file: Line 1: The generation/],
    ['x = 1, y = 1\nAB!', /^unsupported: Line 2: A cell in state 2 .* more than two states/],
    ['.O\n.X', /^invalid-file: Line 2: Unexpected "X" in column 2/],
    ['#Life 1.05\n#P 1\n*', /^invalid-file: Line 2: Expected two whole numbers/],
    ['#Life 1.06\n1 2\n1.5 2', /^invalid-file: Line 3: Expected two whole numbers/],
    ['#Life 1.07\n1 2', /^unsupported: Line 1: The format "#Life 1.07"/],
    ['#MCell 4.20\n#GAME Margolus\n#L AA', /^unsupported: Line 2: MCell's game "Margolus"/],
    ['#MCell 4.20\n#GOLLY WireWorld\n#L AA', /^unsupported: Line 2: The rule "WireWorld"/],
    ['#MCell 4.20\n#GAME Margolus', /^unsupported: Line 2: MCell's game/],
    ['#MCell 4.20\nAA', /^invalid-file: Line 2: Expected a keyword/],
    ['x = 1, y = 1, rule = /2/3\nC!', /^unsupported: Line 2: A cell in state 3 .* than 3 states/],
    ['[M2]\n*********', /^invalid-file: Line 2: Expected up to 8 rows/],
    ['[M2]\n$$$$$$$$*', /^invalid-file: Line 2: Expected up to 8 rows/],
    ['[M2]\n*\n4 1 0 0', /^invalid-file: Line 3: Expected a level/],
    ['[M2]\n*\n5 1 0 0 0', /^invalid-file: Line 3: .* cannot hold square 1, of level 3/],
    ['[M2]\n1 0 1 0 2', /^unsupported: Line 2: .* more than two states/],
    [gzipSync('o!'), /^unsupported: This is a gzip file/],
    [42, /^invalid-argument/],
  ])('refuses %j', (text, failure) => {
    expect(failureOf(() => parsePattern(text))).toMatch(failure);
  });
});

describe('a hostile file', () => {
  it.each([
    ['claims 10^12 cells', 'x = 1, y = 1\n1000000000000o!', /^too-large: Line 2: .* tiles/],
    ['claims them in many runs', '16000000o16$'.repeat(9), /^too-large: Line 1: .* tiles/],
    ['has a count with no end', `${'9'.repeat(400)}$o!`, /^too-large: .* 10\^15/],
    ['refers forward', '[M2]\n*\n4 1 0 0 3\n4 1 0 0 0', /^invalid-file: Line 3: .* square 3/],
    ['refers to itself', '[M2]\n4 1 1 1 1', /^invalid-file: Line 2: .* not come before/],
    ['is wider than the plane', solidMacrocell(331), /^too-large: Line 330: .* 2\^329/],
    ['names a huge grid', 'x = 1, y = 1, rule = Life:T99999\no!', /^too-large: Line 1: A grid/],
    ['is all comments', `${'#\n'.repeat(100_001)}o!`, /^too-large: Line 100001: .* comments/],
  ])('that %s is refused', (_, text, failure) => {
    expect(failureOf(() => parsePattern(text))).toMatch(failure);
  });

  it('of 2^660 cells in a macrocell is counted, and not expanded', () => {
    const pattern = parsePattern(solidMacrocell(330));
    expect(population(initialize({ pattern }))).toBe(2n ** 660n);
    expect(failureOf(() => initialize({ pattern, width: 99, height: 99 }))).toMatch(/^out-of-b/);
    expect(failureOf(() => formatPattern(pattern))).toMatch(/^too-large: .* Only a macrocell/);
  });
});

describe('formatPattern', () => {
  it.each([
    ['rle', 'glider.rle'],
    ['macrocell', 'glider-2.mc'],
    ['plaintext', 'glider.cells'],
  ])('writes %s as in the sample', (format, name) => {
    expect(formatPattern(parsePattern(sample('glider.rle')), format)).toBe(sample(name));
  });

  it('keeps the cells, and in RLE and macrocell their place', () => {
    const side = fc.integer({ min: 1, max: 50 });
    const corner = fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n }).map(String);
    const check = (width, height, density, x, y) => {
      const soup = toPattern(initialize({ width, height, density, seed: x }));
      const state = step(initialize(), { type: 'place', pattern: soup, x, y });
      const reread = (format) => parsePattern(formatPattern(toPattern(state), format));
      expect(toPattern(initialize({ pattern: reread('rle') }))).toEqual(toPattern(state));
      expect(toPattern(initialize({ pattern: reread('macrocell') }))).toEqual(toPattern(state));
      expect(toText(initialize({ pattern: reread('plaintext') }))).toBe(toText(state));
    };
    const density = fc.constantFrom(0, 0.02, 0.5, 0.97);
    fc.assert(fc.property(side, side, density, corner, corner, check), { numRuns: 30 });
  });

  it('keeps the frame of a pattern with no position', () => {
    const text = 'x = 6, y = 5, rule = B3/S23:T9,9\n2$b2o!\n';
    const pattern = parsePattern(text);
    expect(formatPattern(pattern)).toBe(text);
    expect(formatPattern(pattern, 'plaintext')).toBe('......\n......\n.OO...\n......\n......\n');
    expect(cellsIn(formatPattern(pattern, 'macrocell'))).toBe('-2,0 -1,0');
    expect(formatPattern({ ...pattern, frame: { width: 1, height: 1 } })).toContain('x = 2, y = 1');
  });

  it('joins runs across leaves, and breaks lines at 70 characters between runs', () => {
    expect(formatPattern(parsePattern('9o91o!'))).toBe('x = 100, y = 1, rule = B3/S23\n100o!\n');
    const lines = formatPattern(parsePattern('10b10o'.repeat(30))).split('\n');
    expect(lines.slice(1).map((line) => line.length)).toEqual([69, 69, 43, 0]);
  });

  it('lets no note pass for cells', () => {
    const pattern = { ...parsePattern('o!'), name: 'a\n5o!', comments: ['b\r\n7o!'] };
    const expected = { cells: pattern.cells, name: 'a 5o!', comments: ['b', '7o!'] };
    expect(parsePattern(formatPattern(pattern))).toMatchObject(expected);
    expect(parsePattern(formatPattern(pattern, 'macrocell'))).toMatchObject(expected);
  });

  it('writes only a macrocell of a huge pattern', () => {
    const gun = step(initialize({ pattern: CLASSICS.gosperGun }), { type: 'tick', count: 2 ** 30 });
    expect(parsePattern(formatPattern(toPattern(gun), 'macrocell'))).toEqual(toPattern(gun));
    expect(failureOf(() => formatPattern(toPattern(gun)))).toMatch(/^too-large/);
  });

  it.each(['o99999$99999bo!', 'o99999999999999bo!', 'x = 99999999999, y = 9\n5$o!'])(
    'refuses a drawing of %j, which is nearly all dots',
    (text) => {
      const write = () => formatPattern(parsePattern(text), 'plaintext');
      expect(failureOf(write)).toMatch(/^too-large: In this format/);
    },
  );

  it('refuses a format that it does not write', () => {
    expect(failureOf(() => formatPattern(parsePattern('o!'), 'mcell'))).toMatch(/^invalid-arg/);
  });
});

it.each(['rle', 'plaintext', 'macrocell'])(
  'writes no control character but tabs in %s',
  (format) => {
    const notes = { name: 'a\x1b[31m', author: 'b\x07\x7f\n', comments: ['c\td\x9b2J\0e'] };
    expect(parsePattern(formatPattern({ ...parsePattern('o!'), ...notes }, format))).toMatchObject({
      name: 'a\uFFFD[31m',
      author: 'b\uFFFD\uFFFD',
      comments: ['c\td\uFFFD2J\uFFFDe'],
    });
  },
);
