import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { failureOf } from '../failure.fixture';
import {
  CLASSICS,
  formatPattern,
  initialize,
  parsePattern,
  stateCount,
  toText,
  view,
} from '../index';

const GLIDER = '.O.\n..O\nOOO';
const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');
const refusal = (text) => failureOf(() => parsePattern(text));

describe('a glider as people type or paste it', () => {
  it.each([
    '#C glider\n.o.\n..o\nooo',
    '# glider\n.*\n..*\n***',
    '#C glider\n.o.\n! between\n..O\nooo!',
    '.o.\n!\n..o\nooo',
    'x = 3, y = 3\n.o.\n..o\nooo',
    'x = 3, y = 3\nbob\nbbo\nooo!',
    'x = 3, y = 3\n.O.\n..O\nOOO\n!',
    'y = 3; x = 3\nbo$2bo$3o',
    'x = 3, y = 3\nbob$bbo$ooo$',
    'x = 3, y = 3, rule = B3/S23 bo$2bo$3o!',
    'X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!',
    'x = 3, y = 3\nbx$2by$3o2!',
    '.O.$..O$OOO!',
    '!Name: Glider\nx = 3, y = 3\nbo$2bo$3o!',
    'Code: Select all\nx = 3, y = 3\nbo$2bo$3o!',
    '```rle\nbo$2bo$3o!\n```',
    'My glider\n\n.O.\n..O\nOOO',
    '!Name: Glider\n    .O.\n    ..O\n    OOO',
    '.O.\n\t..O\n\tOOO',
    '   O\n    O\n  OOO',
    '. O .\n. . O\nO O O',
    '.,O,.\n.,.,O\nO,O,O',
    '#Life 1.05\n#P 0 0\n *\n  *\n***',
    '  #Life 1.05\n  #P 0 0\n  .*\n  ..*\n  ***',
    '#D no header\n#P 0 0\n.*\n#P 0 1\n..*\n***',
    'A title\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2',
    'x,y\n1,0\n2,1\n0,2\n1,2\n2,2',
    '#C above\n[M2]\n.*$..*$***$\n4 0 0 0 1',
  ])('opens: %j', (pattern) => expect(toText(initialize({ pattern }))).toBe(GLIDER));

  it('keeps a blank row among spaces, and says what it took the spaces for', () => {
    const pattern = parsePattern('#Life 1.05\n#P 0 0\n* *\n\n *');
    expect(toText(initialize({ pattern }))).toBe('O.O\n...\n.O.');
    expect(pattern.warnings).toEqual(['Spaces were read as dead cells.']);
  });

  it('is not made one row by a comment below, however wide it is', () => {
    const row = 'o'.repeat(70);
    expect(parsePattern(`${row}\n${row}\n!The end`).frame).toEqual({ width: 70, height: 2 });
  });

  it('is not confused with one long row that a program has wrapped', () => {
    const pattern = { ...parsePattern(`${'ob'.repeat(60)}!`), frame: { width: 200, height: 9 } };
    expect(parsePattern(formatPattern(pattern)).cells).toBe(pattern.cells);
  });

  it.each([
    ['x = 3, y = 3\nbo\n2bo\n3o!', /Line 4: The header gives 3 rows, but the cells make one/],
    [' O\n  O\nO.O', /Line 2: This row is indented unlike/],
    ['.O.\n..0\nOOO', /Line 2: Unexpected "0" in column 3/],
    ['Nothing to see', /Line 1: Expected a pattern/],
  ])('is refused if it is ambiguous: %j', (text, message) =>
    expect(refusal(text)).toMatch(message),
  );
});

describe('a rule', () => {
  it.each([
    '#R B36/S23\nx = 3, y = 1\n3o!',
    '#R 23/36\n3o!',
    '#Rule: HighLife\n3o!',
    '#C rule = B36/S23\n3o!',
    '!Rule: B36/S23\nOOO',
    'B36/S23\nOOO',
    'x = 3, y = 1, rules = B36/S23\n3o!',
    'x = 3, y = 1, regla = HighLife\n3o!',
    'x = 3, y = 1, rule: B36/S23\n3o!',
    'x = 3, y = 1\nrule = B36/S23\n3o!',
    '#R B2/S\n#C Rule: B1/S\nx = 3, y = 1, rule = B36/S23\n3o!',
    '#Life 1.06\n#RULE B36/S23\n0 0',
  ])('is found in %j', (pattern) => expect(view(initialize({ pattern })).rule).toBe('B36/S23'));

  it.each(['#R WireWorld\n3o!', 'x = 3, y = 1, rul = WireWorld\n3o!'])(
    'is refused in %j',
    (text) => {
      expect(refusal(text)).toMatch(/^unsupported: Line 1: The rule "WireWorld"/);
    },
  );

  it('is not looked for in prose', () => {
    expect(parsePattern('#C Rule of thumb: small things die.\n3o!').rule).toBeUndefined();
  });
});

describe('a file cut short', () => {
  const gun = parsePattern(CLASSICS.gosperGun);

  it('is refused wherever an RLE stops above its last row', () => {
    const text = formatPattern({ ...gun, name: 'Gun' });
    for (let end = 1; end < text.lastIndexOf('o'); end++) {
      expect(refusal(text.slice(0, end)), text.slice(0, end)).toMatch(
        /^(invalid-file|unsupported)/,
      );
    }
    expect(parsePattern(text.replace('!', '')).cells).toBe(gun.cells);
  });

  it('is refused wherever a macrocell stops', () => {
    const text = formatPattern(gun, 'macrocell').trimEnd();
    for (let end = 1; end < text.length; end++) {
      expect(refusal(text.slice(0, end)), text.slice(0, end)).toMatch(
        /^(invalid-file|unsupported)/,
      );
    }
  });

  it.each([
    'x = 0, y = 0',
    '#C a block x = 2, y = 2, rule = B3/S23 2o$2o!',
    '!Name: Glider\n!',
    'x = 3, y = 3\n.o.\n..o',
    '#Life 1.05\n#D a',
    '#Life 1.05\n#P 0 0\n*\n#P 5 5',
    '#Life 1.06',
    '#MCell 4.20\n#RULE /2/3',
  ])('is named: %j', (text) =>
    expect(refusal(text)).toMatch(/^invalid-file: Line \d: .* cut short/),
  );

  it.each(['rle', 'plaintext', 'macrocell'])(
    'is not confused with an empty pattern in %s',
    (format) => {
      const empty = parsePattern('!');
      expect(parsePattern(formatPattern(empty, format)).cells).toBe(empty.cells);
    },
  );
});

it('keeps what follows the end of an RLE as comments', () => {
  const pattern = parsePattern('#C One\nx = 3, y = 1\n3o! Two\n#C Three\n\nx = 1, y = 1\no!');
  expect(pattern.comments).toEqual(['One', 'Two', 'Three', 'x = 1, y = 1', 'o!']);
  expect(pattern.warnings).toEqual([expect.stringContaining('A second pattern')]);
});

it.each([
  [Buffer.from('89504e470d0a1a0a', 'hex'), 'a PNG image'],
  ['@RULE WireWorld\n\n@TABLE', 'a Golly rule table'],
  ['# a table\nn_states:4', 'a Golly rule table'],
  ['-- Draws a line\nlocal g = golly()', 'a Golly script'],
  ['3D version=1 size=40\nx=1 y=1 z=1 rule=3D5..7/6\no!', 'an RLE3 file'],
  ['#I :glider 0 0 0 1 0', 'an XLife file'],
  ['<!DOCTYPE html>\n<html>', 'a web page'],
  [sample('save-1.json'), 'JSON'],
  ['010\n001\n111', 'a table of 0s and 1s'],
])('names a file of another format: %j', (text, name) => {
  expect(refusal(text)).toMatch(new RegExp(`^unsupported: .*This is ${name}`));
});

describe('states', () => {
  const RLE = 'x = 4, y = 3, rule = 345/2/40\n2A.B$pA2C$.pO.X!\n';

  it('are read from RLE, MCell and macrocell files', () => {
    expect(formatPattern(parsePattern(sample('generations.rle')))).toBe(RLE);
    expect(formatPattern(parsePattern(sample('generations.mcl')))).toContain('2A.B$pA2C$.pO.X!');
    expect(formatPattern(parsePattern(sample('generations.mc')))).toContain('\n2A$2B!');
    expect(formatPattern(parsePattern(sample('generations.mc')), 'macrocell')).toBe(
      sample('generations.mc'),
    );
  });

  it('are kept by RLE and macrocell files', () => {
    const letters = ['.', '17.', '$', 'A', '3B', 'X', 'pA', '20qX', 'yO'];
    const check = (runs) => {
      const pattern = parsePattern(
        `#CXRLE Pos=-9,5\nx = 0, y = 0, rule = /2/256\n${runs.join('')}yO!`,
      );
      for (const format of ['rle', 'macrocell'])
        expect(parsePattern(formatPattern(pattern, format))).toEqual(pattern);
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...letters), { maxLength: 40 }), check), {
      numRuns: 20,
    });
  });

  it('are counted by the rule', () => {
    expect([RLE, 'o!'].map((pattern) => stateCount(initialize({ pattern })))).toEqual([40, 2]);
  });

  it('do not fit in plaintext', () => {
    expect(failureOf(() => formatPattern(parsePattern(RLE), 'plaintext'))).toMatch(/^unsupported/);
  });

  it.each([
    [sample('history.rle'), 1],
    ['x = 3, y = 3, rule = LifeSuper\nFpAB$2DI$GKM!', 2],
    ['[M2]\n#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 5 1 0 0\n1 1 0 0 0\n2 1 2 3 4', 1],
  ])('that only mark cells are dropped, with a warning: %j', (text, warnings) => {
    const pattern = parsePattern(text);
    expect([toText(initialize({ pattern })), pattern.rule]).toEqual([GLIDER, 'B3/S23']);
    expect(pattern.warnings).toHaveLength(warnings);
  });
});
