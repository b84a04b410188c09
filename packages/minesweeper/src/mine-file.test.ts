import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatMine, parseMine, view } from '.';
import { failure, flag, play, reveal } from './play.fixture';

const TEXT = '3x2x3\nF3?\nHH?\n';
const POSITION = { rows: ['F3*', '##*'], mines: 3 };

it('writes a view, and reads it back', () => {
  expect(formatMine(view(play(['*.*', '..*'], flag(0, 0), reveal(0, 1), reveal(1, 2))))).toBe(TEXT);
  expect(parseMine(TEXT)).toEqual(POSITION);
});

it.each([
  ['CRLF and a byte-order mark', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['the other case, and no last newline', '3X2X3\nf3?\nhh?'],
  ['spaces and blank lines', '\n 3 x 2 x 3 \n  F3? \n  HH?\t\n\n'],
  ['I for a hidden cell and O for a flag', '3x2x3\nO3?\nIi?\n'],
  ['a title and a comment', `My game\n# 3 mines\n\n${TEXT}`],
  ['a fence', `\`\`\`\n${TEXT}\`\`\`\n`],
  ['separators', '3x2x3,,\nF,3,?\n\nH H\t?\n'],
  ['the size as JSMinesweeper shows it', '3x2/3\nF3?\nHH?'],
])('reads %s', (_, input) => {
  expect(parseMine(input)).toEqual(POSITION);
});

it('reads - as a gap', () => {
  expect(parseMine('3x2x1\n- 1 H\nH H -')).toEqual({ rows: ['-1#', '##-'], mines: 1 });
});

it('opens the sample', () => {
  const position = parseMine(readFileSync(new URL('../samples/position.mine', import.meta.url)));
  expect(position).toEqual({ rows: ['F101##', '1101##', '1222##', '######'], mines: 4 });
});

it.each([
  ['', /^invalid-file: Line 1: Expected WIDTHxHEIGHTxMINES/],
  ['3x2\nHHH\nHHH', /^invalid-file: Line 1: Expected/],
  ['3x0x0', /^invalid-file: Line 1: Expected/],
  ['1001x1x1', /^too-large: Line 1/],
  ['3x1x4\nHHH', /^invalid-file: Line 1: 4 mines do not fit/],
  ['3x2x1\nHHH', /^invalid-file: Line 2: The file ends after 1 of 2 rows/],
  ['3x1x1\nHHH\nHHH', /^invalid-file: Line 3: The board goes on/],
  ['3x2x1\nHHH\nHH', /^invalid-file: Line 3: The row has 2 cells/],
  [`3x1x1\n${'H'.repeat(20_000)}`, /^invalid-file: Line 2: The row has 20000 characters/],
  ['3x1x1\nHHH\n\n3x1x1\nHHH', /^invalid-file: Line 4: The board goes on/],
  ['-.*\n..-', /^invalid-file: This is a layout drawn as text/],
  ['3x1x1\nH9H', /^invalid-file: Line 2: Column 2 is "9"/],
])('refuses %j', (text, error) => {
  expect(failure(() => parseMine(text))).toMatch(error);
});
