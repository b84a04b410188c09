import { expect, it } from 'vitest';
import { isGameId, parseGameId } from '.';
import { formatMbf, initialize, step, view } from '..';
import { failure } from '../play.fixture';
import { safeCells } from '../solver';

// What `sgt-mines --generate 1` prints for `7x5n8#26` and for `22x20n90#26`.
const SMALL = '7x5:3,0,m993fb0f12';
const LARGE =
  '22x20:8,15,m04d68080f5c8c527b0d11210b063c9d925b819abed195ba3b89535393e67ef07cf1694d7e180ff9dc5f9191e56d6c972f2180754472661';

it('reads a bit for each cell, and the first click as a column and a row', () => {
  expect(parseGameId('5x2:2,1,u884')).toEqual({
    layout: ['*...*', '....*'],
    start: { row: 1, column: 2 },
  });
});

it('reads a board without a first click', () => {
  expect(parseGameId('3x2n2:u84')).toEqual({ layout: ['*..', '..*'] });
  expect(parseGameId('3x2:84')).toEqual({ layout: ['*..', '..*'] });
});

it.each([
  [SMALL, 8],
  [LARGE, 90],
])('finds in an obscured ID a board that needs no guess, as Mines promises (%#)', (id, mines) => {
  let state = initialize(parseGameId(id));
  while (state.status === 'playing') {
    state = step(state, { type: 'reveal', ...safeCells(view(state))[0] });
  }
  expect(state).toMatchObject({ status: 'won', mines });
});

it.each([
  `\uFEFF  ${LARGE.toUpperCase()}\r\n`,
  `Try https://example.org/mines.html#${encodeURIComponent(LARGE)}, a fine one`,
  `A board:\n${LARGE.replace(/.{40}/g, '$&\n')} be quick`,
  LARGE.replace(/[:,]/g, '$& '),
  Buffer.from(`\uFEFF${LARGE}`, 'utf16le'),
])('reads it as people paste it (%#)', (text) => {
  expect(isGameId(text)).toBe(true);
  expect(parseGameId(text)).toEqual(parseGameId(LARGE));
});

it.each([
  [SMALL.slice(0, -1), /cut short or mistyped: it has 8 hexadecimal digits, and its board takes 9/],
  [`${SMALL}0`, /too long/],
  ['3x2:0,0,u84', /starts at row 1, column 1, which is no safe cell/],
  ['3x2:3,0,u84', /starts at row 1, column 4/],
  ['0x2:u', /no cell/],
  ['1001x2:u0', /^too-large/],
  ['9x9n10#123456', /^unsupported: This has only a random seed/],
  ['9x9:r10,u,0123abcd', /^unsupported: This has only a random seed/],
  ['5x1x1\nH1HHH', /This is a \.mine position, not a game ID/],
  [formatMbf(['*.']), /This is an MBF layout, not a game ID/],
  ['2x1c3s2:1,1', /Expected a game ID/],
])('says what is wrong (%#)', (text, message) => {
  expect(failure(() => parseGameId(text))).toMatch(message);
});

it('does not take a position for the ID in its title', () => {
  expect(isGameId(`From ${SMALL}\n3x1x1\nH1H`)).toBe(false);
});
