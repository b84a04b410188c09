import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatMbf, parseMbf } from '.';
import { failure } from './play.fixture';

it('writes the width, the height, the count and each mine as column and row', () => {
  expect([...formatMbf(['..*', '*..'])]).toEqual([3, 2, 0, 2, 2, 0, 0, 1]);
});

it('reads mines in any order, from a buffer too', () => {
  expect(parseMbf(Uint8Array.of(3, 2, 0, 2, 0, 1, 2, 0).buffer)).toEqual(['..*', '*..']);
});

it('holds 255 a side and more than 255 mines', () => {
  const rows = ['*'.repeat(255), '*.*'.padEnd(255, '.')];
  expect([...formatMbf(rows).slice(0, 4)]).toEqual([255, 2, 1, 1]);
  expect(parseMbf(formatMbf(rows))).toEqual(rows);
  expect(failure(() => formatMbf(Array(256).fill('.')))).toMatch(/^too-large/);
});

it('opens the sample', () => {
  const rows = parseMbf(readFileSync(new URL('../samples/board.mbf', import.meta.url)));
  expect(rows).toEqual(['*.....', '....*.', '......', '.**...']);
});

it.each([
  [[3, 2, 0], /cut short: it has 3 bytes, and its header takes 4/],
  [[3, 2, 0, 2, 0, 1, 2], /cut short: it has 7 bytes, and 2 mines take 8/],
  [[3, 2, 0, 0, 9], /too long/],
  [[0, 2, 0, 0], /0 mines on 2 × 0/],
  [[3, 2, 0, 7], /7 mines on 2 × 3/],
  [[3, 2, 0, 1, 3, 0], /row 1, column 4, off its board/],
  [[3, 2, 0, 1, 0, 2], /row 3, column 1, off its board/],
  [[3, 2, 0, 2, 1, 1, 1, 1], /two mines at row 2, column 2/],
])('refuses %j', (bytes, error) => {
  expect(failure(() => parseMbf(Uint8Array.from(bytes)))).toMatch(
    new RegExp(`^invalid-file.*${error.source}`),
  );
});
