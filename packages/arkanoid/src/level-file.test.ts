import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BRICK_KINDS,
  builtInLevels,
  CAPSULES,
  COLORS,
  formatLevels,
  levelToText,
  parseLevels,
} from '.';
import { levelOf } from './scene.fixture';

const read = (path) => readFileSync(new URL(path, import.meta.url));
const failure = (code, message, line = undefined) =>
  expect.objectContaining({ code, message: expect.stringMatching(message), ...(line && { line }) });

describe('our level file', () => {
  const parseLevel = (level) => parseLevels(JSON.stringify({ levels: [level] })).levels[0];

  it('opens the first format, and writes it back', () => {
    const { levels, warnings } = parseLevels(read('../samples/levels-1.json'));
    expect(levels.map(({ name }) => name)).toEqual(['Piñata', 'Gate']);
    expect(levels[0].bricks).toContainEqual({
      row: 2,
      column: 6,
      color: '#ff8800',
      hits: 3,
      capsule: 'split',
    });
    expect(warnings).toEqual([]);
    expect(parseLevels(formatLevels(levels)).levels).toEqual(levels);
  });

  it('opens the second format, and writes it back', () => {
    const set = parseLevels(read('../samples/levels-2.json'));
    expect(set).toMatchObject({ variant: { columns: 18, lives: 5 }, warnings: [] });
    expect(set.levels[0].bricks).toEqual(
      expect.arrayContaining([
        { row: 2, column: 17, color: 'cyan', hits: 1, kind: 'regenerating' },
        { row: 3, column: 8, color: 'yellow', hits: 1, points: 1000 },
        { row: 4, column: 2, color: 'orange', hits: 1, kind: 'explosive' },
      ]),
    );
    const text = formatLevels(set.levels, set.variant);
    expect([JSON.parse(text).version, parseLevels(text)]).toEqual([2, set]);
  });

  it('writes version 1 unless a brick needs 2', () => {
    const versionOf = (row) => JSON.parse(formatLevels([levelOf(row)])).version;
    expect(['R2#', 'R*'].map(versionOf)).toEqual([1, 2]);
  });

  it("takes a legend for the whole file, and a level's own before it", () => {
    const legend = { R: { color: 'blue' }, s: { color: 'pink' } };
    const levels = [{ legend: { s: { color: 'white' } }, bricks: ['RsG'] }, { bricks: ['RsG'] }];
    const drawn = parseLevels(JSON.stringify({ legend, levels })).levels.map(levelToText);
    expect(drawn).toEqual(['BWG...........', 'BPG...........']);
  });

  it('names the keys that it ignores', () => {
    const { warnings } = parseLevels('{"legned": {}, "lives": 5, "levels": [{"bricks": ["R"]}]}');
    const message = 'Keys that a level file does not have are ignored: "legned", "lives".';
    expect(warnings).toEqual([{ code: 'unknown-keys', message, levels: [] }]);
  });

  it('still opens a file of version 1 whose variant or legend is prose', () => {
    const set = parseLevels(
      '{"variant": "hard", "legend": "R is red", "levels": [{"bricks": ["R"]}]}',
    );
    expect([set.levels.length, set.warnings[0].message]).toEqual([
      1,
      expect.stringContaining('"variant", "legend"'),
    ]);
  });

  it('shares frozen bricks between levels, and has a limit on them all', () => {
    const { levels } = parseLevels('{"levels": [{"bricks": ["R"]}, {"bricks": ["R"]}]}');
    expect(levels[0].bricks[0]).toBe(levels[1].bricks[0]);
    expect(levels[0].bricks[0]).toSatisfy(Object.isFrozen);
    const full = { bricks: Array(48).fill('R'.repeat(48)) };
    const file = { variant: { rows: 48, columns: 48 }, levels: Array(730).fill(full) };
    expect(() => parseLevels(JSON.stringify(file))).toThrow(failure('too-large', /1680000/));
  });

  it.each(['classic', 'arcade'])('holds the built-in %s levels', (rules) => {
    expect(parseLevels(read(`./built-in/${rules}.json`))).toEqual({
      levels: builtInLevels(rules),
      warnings: [],
    });
  });

  it('needs only rows of letters, in either case', () => {
    expect(parseLevel({ bricks: ['', ' r.3#  '] })).toEqual({
      name: '',
      bricks: [
        { row: 1, column: 1, color: 'red', hits: 1 },
        { row: 1, column: 3, color: 'silver', hits: 3 },
        { row: 1, column: 4, color: 'gold', hits: null },
      ],
    });
  });

  it("prefers the legend's letters, and gives each colour its usual hits", () => {
    const legend = { R: { color: 'Gold' }, s: { color: 'silver' }, '🍋': { color: 'yellow' } };
    expect(levelToText(parseLevel({ legend, bricks: ['Rs🍋G'] }))).toBe('#2YG..........');
  });

  it('writes any level so that it reads back', () => {
    const brick = fc
      .record(
        {
          row: fc.nat(23),
          column: fc.nat(13),
          color: fc.constantFrom(...COLORS, '#0a0b0c'),
          hits: fc.oneof(fc.constantFrom(1, 2, null), fc.integer({ min: 1, max: 99 })),
          capsule: fc.constantFrom(...CAPSULES),
          kind: fc.constantFrom(...BRICK_KINDS),
          points: fc.nat(1000),
        },
        { requiredKeys: ['row', 'column', 'color', 'hits'] },
      )
      .filter(({ kind, hits }) => hits || !kind);
    const cell = ({ row, column }) => row * 14 + column;
    const bricks = fc.uniqueArray(brick, { selector: cell, maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(fc.string(), bricks, (name, list) => {
        const levels = [{ name, bricks: list.toSorted((a, b) => cell(a) - cell(b)) }];
        expect(parseLevels(formatLevels(levels)).levels).toEqual(levels);
      }),
    );
  });

  it('warns of sealed bricks and of levels with nothing to break', () => {
    const levels = [levelOf('R#G', '#'), ...Array(10).fill(levelOf('#'))];
    expect(parseLevels(formatLevels(levels)).warnings.map(({ message }) => message)).toEqual([
      'Bricks sealed behind walls need not be broken (level 1).',
      'Levels with nothing to break are passed over (levels 2, 3, 4, 5, 6, 7, 8, 9 and 2 more).',
    ]);
  });

  it.each([
    [{ bricks: ['R', '.Z'] }, 'invalid-file', /^Level 1: "Z" in row 2, column 2/],
    [{ bricks: ['R'.repeat(15)] }, 'too-large', /Row 1 has over 14/],
    [{ bricks: Array(25).fill('') }, 'too-large', /25 rows/],
    [{ bricks: [{ row: 0, column: 0 }] }, 'invalid-file', /Row 1 .* must be letters/],
    [{ bricks: [], legend: { a: { color: 'red', hit: 2 } } }, 'invalid-file', /"hit"/],
    [{ briks: [] }, 'invalid-file', /bricks/],
    [{ bricks: [], legend: { ab: { color: 'red' } } }, 'invalid-file', /one letter/],
    [{ bricks: [], legend: { '.': { color: 'red' } } }, 'invalid-file', /no dot/],
    [{ bricks: [], legend: { a: { color: 'mauve' } } }, 'invalid-file', /Legend "a": color/],
  ])('refuses the level %j', (level, code, message) => {
    expect(() => parseLevel(level)).toThrow(failure(code, message));
  });

  it('refuses other JSON, later versions and too many levels', () => {
    expect(() => parseLevels('{\n"levels": [,]}')).toThrow(failure('invalid-file', /JSON/, 2));
    expect(() => parseLevels('{"levels": []}')).toThrow(failure('invalid-file', /levels/));
    expect(() => parseLevels('{"version": 4, "levels": [0]}')).toThrow(failure('unsupported', /3/));
    const misspelt = '{"variant": {"colums": 18}, "levels": [0]}';
    expect(() => parseLevels(misspelt)).toThrow(failure('invalid-file', /"colums"/));
    const many = JSON.stringify({ levels: Array(5001).fill(0) });
    expect(() => parseLevels(many)).toThrow(failure('too-large', /5000/));
    expect(() => formatLevels([])).toThrow(failure('invalid-argument', /at least one/));
  });
});

describe('another kind of file', () => {
  it.each([
    [read('../samples/replay-1.json'), /a replay of "arkanoid"/],
    [read('../samples/save-1.json'), /a saved game of "arkanoid"/],
    ['[{"bricks": ["R"]}]', /a list/],
    ['{"bricks": ["R"]}', /a single level/],
    ['{"layers": [], "tilesets": []}', /Tiled map/],
    ['// Mine\n{"levels": []}', /^Line 1: This is not valid JSON/],
    [gzipSync('Level:'), /gzip/],
    ['PK\x03\x04', /zip archive/],
    ['<!DOCTYPE html>\nLevel:', /web page/],
    ['<?xml version="1.0"?><Levelset/>', /KBreakOut/],
  ])('is refused by its name (%#)', (file, name) => {
    expect(() => parseLevels(file)).toThrow(failure('invalid-file', name));
  });

  it.each(['levels-2.json', 'lbreakout-1.txt'])(
    'is what %s becomes if cut within a level',
    (name) => {
      const text = read(`../samples/${name}`).toString().trimEnd();
      const whole = parseLevels(text).levels;
      for (let length = 0; length < text.length; length += length < text.length - 40 ? 7 : 1) {
        const cut = text.slice(0, length);
        const endsLevel = /^\s*Level:/.test(text.slice(length)) && cut.includes('Bonus:');
        if (endsLevel) expect(parseLevels(cut).levels).toEqual(whole.slice(0, 1));
        else expect(() => parseLevels(cut)).toThrow(failure('invalid-file', /./));
      }
    },
  );
});

describe('an LBreakout level set', () => {
  const pad = (rows) => [...rows, ...Array(18 - rows.length).fill('..............')];
  const set = (bricks, bonuses = []) =>
    ['Level:', 'Ada', 'Test', 'Bricks:', ...pad(bricks), 'Bonus:', ...pad(bonuses), ''].join('\n');
  const codes = (text) => parseLevels(text).warnings.map(({ code }) => code);

  it('gives each brick its kind', () => {
    const [level] = parseLevels(set(['#E@', 'abcv xyz', 'defghijk', 'FGHIJK*!'])).levels;
    expect(level).toMatchObject({ name: 'Test', author: 'Ada' });
    expect(levelToText(level).split('\n')).toEqual([
      '###...........',
      '1234.+++......',
      'ROYGBPCW......',
      'YGBPCW*!......',
    ]);
    const regenerating = level.bricks.filter(({ kind }) => kind === 'regenerating');
    expect(regenerating.map(({ hits }) => hits)).toEqual([1, 2, 3]);
  });

  it('leaves the cell of an unknown letter empty, and names it', () => {
    const { levels, warnings } = parseLevels(set(['dDd?']));
    expect([levelToText(levels[0]), warnings[0].message]).toEqual([
      'R.R...........',
      'Letters that are no brick leave their cells empty: "D", "?" (level 1).',
    ]);
  });

  it('turns bonuses into capsules', () => {
    const { levels, warnings } = parseLevels(set(['ddddddd'], ['+<sbpl']));
    const capsules = levels[0].bricks.map(({ capsule }) => capsule);
    expect(capsules).toEqual(['enlarge', 'slow', 'catch', 'split', 'laser', 'life', undefined]);
    expect(warnings).toEqual([]);
  });

  it.each([
    [['dDD'], [], 'unknown-bricks'],
    [['dd'], ['5X'], 'other-bonuses'],
    [['d.............?'], [], 'long-rows'],
    [['d#d', '#'], [], 'sealed-bricks'],
    [['#'], [], 'nothing-to-break'],
  ])('warns once of %j with %j', (bricks, bonuses, code) => {
    expect(codes(set(bricks, bonuses).repeat(2))).toEqual([code]);
    expect(parseLevels(set(['d']) + set(bricks, bonuses)).warnings[0].levels).toEqual([1]);
  });

  const clean = read('../samples/lbreakout-1.txt').toString();

  it('opens the sample', () => {
    expect(parseLevels(clean).levels.map(({ name }) => name)).toEqual(['Café', '']);
  });

  it.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', Buffer.from(`\uFEFF${clean}`)],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['Latin-1', Buffer.from(clean, 'latin1')],
    ['a title', `[My set]\n# by Ada\n\n${clean}`],
    ['indentation', clean.replace(/^/gm, '    ')],
    ['indentation by tabs', clean.replace(/^/gm, '\t')],
    ['numbered levels', clean.replaceAll('Level:', 'Level: 1')],
    ['a version for each level', clean.replaceAll('Level:', 'Version: 1.00\nLevel:')],
    ['no version', clean.replace(/.*\n/, '')],
    ['no final newline', clean.trimEnd()],
    ['blank lines around levels', `\n\n${clean.replaceAll('Level:', '\nLevel:')}\n\n`],
    ['trailing spaces', clean.replaceAll('\n', '  \n')],
    ['spaces for dots', clean.replace(/\.(?!00)/g, ' ')],
    ['a fifteenth dot', clean.replace(/^.{13}\.$/gm, '$&.')],
    ['headings in capitals', clean.replace(/^\w+:/gm, (heading) => heading.toUpperCase())],
  ])('reads the same with %s', (_, variant) => {
    expect(parseLevels(variant)).toEqual(parseLevels(clean));
  });

  it.each([
    ['nothing', '', /ends where "Level:"/, 1],
    ['another kind of file', 'Dear diary', /Expected "Level:"/, 1],
    ['a tab among the cells', set(['d', '..\td']), /A tab/, 6],
    ['a file that lost its start', set(['d']).slice(30) + set(['d']), /Expected "Level:"/, 2],
    ['a missing row', set(['d']).replace('d\n.', '.'), /18 rows of bricks, but there are 17/, 22],
    ['an extra row', set(['d\nd']), /Expected "Bonus:"/, 23],
    ['a file cut short', set(['d']).slice(0, -15), /ends where row 18 of the bonuses/, 40],
  ])('names the line at fault in %s', (_, text, message, line) => {
    expect(() => parseLevels(text)).toThrow(failure('invalid-file', message, line));
  });

  it('has limits', () => {
    const long = set([]).replace('Test', 'x'.repeat(201));
    expect(() => parseLevels(long)).toThrow(failure('too-large', /name/, 3));
    const many = set([]).replaceAll('.', '').repeat(5001);
    expect(() => parseLevels(many)).toThrow(failure('too-large', /5000/));
  });
});
