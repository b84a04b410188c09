import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tick } from '../counts/counts.fixture';
import { identify, initialize, population, stateCount, toText, view } from '../extended/index';
import { failureOf } from '../failure.fixture';
import { initialize as initializeBasic } from '../index';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';

it.each([
  [BOSCO, BOSCO, 2],
  ['r5, c2, m1, s34..58, b34..45', BOSCO, 2],
  ['5,34,45,34,58', BOSCO, 2],
  ['r5b34t45s34t58', BOSCO, 2],
  ['g4r5b34t45s34t58', 'R5,C4,M1,S34..58,B34..45,NM', 4],
  ['R1,C1,M0,S0..5,B5..5,NN', 'R1,C0,M0,S0..5,B5..5,NN', 2],
  ['R5,C2,S33-57,B34-45,NM', 'R5,C0,S33-57,B34-45', 2],
  ['R2,C256,S11,6-8,9,7,B7,8,n*', 'R2,C256,S6-9,11,B7-8,N*', 256],
  ['R2,C0,S,B', 'R2,C0,S,B', 2],
  ['R2,C0,S2,B3,,N@891891h', 'R2,C0,S2,B3,N@891891H', 2],
  ['R1,C3,S2,B3,NW1111a1111,012L', 'R1,C3,S2,B3,NW1111A1111,012L', 3],
])('reads %s as %s', (rule, name, states) => {
  const state = initialize({ rule });
  expect([view(state).rule, stateCount(state)]).toEqual([name, states]);
});

it.each([
  ['R0,C0,S2,B3', 'a range from 1 to 500'],
  ['R501,C0,S2,B3', 'a range from 1 to 500'],
  ['R251,C0,S2,B3,NL', 'a range from 1 to 250'],
  ['R51,C0,S2,B3,NG', 'a range from 1 to 50'],
  ['R2,C257,S2,B3', '2 to 256 states'],
  ['R2,C0,S25,B3', 'counts from 0 to 24'],
  ['R2,C0,M1,S9..8,B3..3,NM', 'the lower one first'],
  ['R2,C0,S1-2-3,B3', 'an interval such as 6-9, not 1-2-3'],
  ['R2,C3,S2,B0', 'cannot have B0'],
  ['R2,C0,S2,B3,NQ', 'one of'],
  ['R2,C0,S2,B3,N@FF', '6 hexadecimal digits'],
  ['R1,C0,S2,B3,NW11', '9 or 18 hexadecimal digits'],
  ['R1,C0,S2,B3,NW111101111,012', 'each of its 2 states'],
  ['R2,S2,B3', 'a rule such as R5,C0,M1'],
  ['R2,C0,S2,B3:K9*,9', 'on a twisted or shifted grid'],
])('refuses %s', (rule, reason) => {
  const failure = failureOf(() => initialize({ rule }));
  expect(failure).toMatch(/^unsupported/);
  expect(failure).toContain(reason);
});

it('reads only so many rules from one file, since each takes time', () => {
  const withLines = (line) => `${`${line}\n`.repeat(101)}x = 1, y = 1, rule = ${BOSCO}\no!`;
  expect(view(initialize({ pattern: withLines('#C Rule: R9,C0,S999,B') })).rule).toBe(BOSCO);
  expect(failureOf(() => initialize({ pattern: withLines(`#r ${BOSCO}`) }))).toMatch(/^too-large/);
});

it('tells a user of the root import where Larger than Life is', () => {
  expect(failureOf(() => initializeBasic({ rule: BOSCO }))).toContain('@recreo/life/extended');
});

// One cell gives birth to those that have it for a neighbour, so each is drawn turned half round.
it.each([
  ['M', 'OOOOO OOOOO OO.OO OOOOO OOOOO'],
  ['N', '..O.. .OOO. OO.OO .OOO. ..O..'],
  ['C', '.OOO. OOOOO OO.OO OOOOO .OOO.'],
  ['2', '..O.. .OOO. OO.OO .OOO. ..O..'],
  ['+', '..O.. ..O.. OO.OO ..O.. ..O..'],
  ['X', 'O...O .O.O. ..... .O.O. O...O'],
  ['*', 'O.O.O .OOO. OO.OO .OOO. O.O.O'],
  ['#', '.O.O. OOOOO .O.O. OOOOO .O.O.'],
  ['B', '.O.O. O.O.O .O.O. O.O.O .O.O.'],
  ['D', 'O.O.O .O.O. O...O .O.O. O.O.O'],
  ['H', 'OOO.. OOOO. OO.OO .OOOO ..OOO'],
  ['A', 'O.O.. .OO.. OO.OO ..OO. ..O.O'],
  ['3', 'O.... .O... ...OO ..O.. ..O..'],
  ['L', '.OOOOOOO. OOOOOOOOO OOOO.OOOO .OOOOOOO. ..OOOOO..'],
  ['G', 'OOO O.O OOO'],
  ['@C00801', 'O.... ..... .O... ..... ...OO'],
])('has the neighbourhood %s', (letter, rows) => {
  const rule = `R2,C0,S,B${letter === 'G' ? '4,6' : '1'},N${letter}`;
  const picture = toText(tick(initialize({ rule, pattern: 'o!' })));
  expect(picture.replaceAll('\n', ' ')).toBe(rows);
});

describe('a sample', () => {
  const open = (name) =>
    initialize({
      pattern: readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8'),
    });

  it.each(['range.rle', 'range.mcl', 'hrot.rle'])('%s is Life, with a glider', (name) => {
    const state = open(name);
    expect(population(state)).toBe(5n);
    expect(identify(state)).toMatchObject({ kind: 'spaceship', period: 4 });
  });
});

it("runs Wolfram's rules downwards, and keeps each row", () => {
  const state = tick(initializeBasic({ rule: 'w30', pattern: 'o!' }), 3);
  expect(view(state).rule).toBe('W30');
  expect(toText(state).split('\n')).toEqual(['...O...', '..OOO..', '.OO..O.', 'OO.OOOO']);
});
