import { expect, it } from 'vitest';
import { formatMbf, parseMbf, parseMine } from '.';
import { failure } from './play.fixture';

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const MBF = [3, 2, 0, 1, 2, 1];
const CLICKS = Array(40).fill(1);

it.each([
  ['RAWVF', bytes('RawVF_Version: Rev5\nWidth: 5\nHeight: 1\nMines: 1\nBoard:\n0*0*0\nEvents:\n')],
  ['RAWVF', bytes('Width: 3\r\nHeight: 1\r\nMines: 1\r\n\r\nBoard:\r\n*00\r\n')],
  ['AVF', bytes([52, 1, 5, 16, 23, 6, 2, 1, 0, 1, 1, 1], '[3|W3|H2|M1|1.2.2020]', CLICKS)],
  ['RMV', bytes('*rmv', [0, 1], CLICKS)],
  ['EVF', bytes([1, 0xe0, 8, 8, 0, 10, 16], CLICKS)],
  ['EVF', bytes([4, 0xf0, 0, 16, 30, 0, 99, 16], CLICKS)],
  ['MVF', bytes([17], 'Minesweeper Clone\t2004-2007', CLICKS)],
  ['MVF', bytes(MBF, [0, 0], CLICKS)],
  ['game ID', bytes('4x4:3,3,u8000\n')],
  ['game ID', bytes('9x9n10#123456')],
  ['game ID', bytes('Try https://example.org/mines.html#9x9%3A4,0,m2e62 today')],
  ['saved game of Simon Tatham', bytes("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n")],
  ['JSON', bytes('{\n  "format": "recreo-replay"\n}')],
  ['layout drawn as text', bytes('*..\n...\n')],
])('both readers name %s (%#)', (name, file) => {
  expect(failure(() => parseMbf(file))).toMatch(new RegExp(`^invalid-file: This is .*${name}`));
  expect(failure(() => parseMine(file))).toMatch(new RegExp(`^invalid-file: This is .*${name}`));
});

it.each([
  [bytes('5x1x1\nH1HHH\n'), 'a .mine position'],
  [Buffer.from('\uFEFFMy game\r\n5x1x1\r\nH1HHH', 'utf16le'), 'a .mine position'],
  [bytes('1E 10 00 63'), 'text'],
])('takes no text for MBF (%#)', (file, name) => {
  expect(failure(() => parseMbf(file))).toBe(`invalid-file: This is ${name}, not an MBF layout.`);
});

it('takes no long text for an MVF, although its bytes fit a layout', () => {
  expect(failure(() => parseMine(bytes('3x1x1', '\n'.repeat(30_000))))).toMatch(/cut short/);
});

it('takes no MBF for a position', () => {
  expect(failure(() => parseMine(bytes(MBF)))).toMatch(/an MBF layout, not a \.mine position/);
});

it('opens an MBF whose bytes spell the signature of another format', () => {
  const layout = Array.from({ length: 255 }, () => Array(255).fill('.'));
  const file = bytes([255, 255, 0, 3], [1, 3], '[0|1');
  for (let at = 4; at < file.length; at += 2) layout[file[at + 1]][file[at]] = '*';
  expect(formatMbf(parseMbf(file))).toEqual(formatMbf(layout.map((row) => row.join(''))));
});
