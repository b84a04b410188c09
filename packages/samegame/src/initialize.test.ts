import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game, gameError } from './boards.fixture';
import { actions, initialize, MAX_SIDE, status } from './index';

describe('a random deal', () => {
  it.each([
    [{ difficulty: 'easy' }, 5, 6],
    [{ difficulty: 'medium' }, 10, 15],
    [{ difficulty: 'hard' }, 15, 20],
    [{ rows: 1, columns: 1 }, 1, 1],
    [{ rows: MAX_SIDE, columns: 1 }, 1000, 1],
  ])('of %j is full, not finished and has no score', (size, rows, columns) => {
    const { board, ...rest } = initialize({ ...size, seed: 1 });
    expect(rest).toEqual({ score: 0, finished: false });
    expect(board.join('/')).toMatch(new RegExp(`^([A-D]{${columns}}(/|$)){${rows}}$`));
  });

  it('reaches the largest board', () => {
    const { board, finished } = initialize({ rows: 1000, columns: 1000, seed: 1 });
    expect([board.length, board[999].length, finished]).toEqual([1000, 1000, false]);
  });

  it.each([2, 4, 9])('spreads %i colours evenly over the board and its halves', (colors) => {
    const tiles = initialize({ rows: 60, columns: 60, colors, seed: 5 }).board.join('');
    const share = 3600 / colors;
    for (const color of 'ABCDEFGHI'.slice(0, colors)) {
      const count = (text) => text.split(color).length - 1;
      expect(count(tiles)).toBe(share);
      expect(Math.abs(count(tiles.slice(0, 1800)) - share / 2)).toBeLessThan(50);
    }
  });

  it('always holds a block when it has two cells or more', () => {
    const side = fc.integer({ min: 1, max: 3 });
    fc.assert(
      fc.property(side, side, fc.nat(), (rows, columns, seed) => {
        const state = initialize({ rows, columns, colors: 9, seed });
        expect(actions(state).length > 0).toBe(rows * columns > 1);
      }),
    );
  });

  it('never changes, since deals are rules', () => {
    const rows = (options) => initialize(options).board.join('/');
    expect(rows({ difficulty: 'easy', seed: 42 })).toMatchInlineSnapshot(
      `"DABCAC/ADDDDA/CCAABC/DABBCD/BDBCCB"`,
    );
    expect(rows({ rows: 2, columns: 5, colors: 9, seed: 'recreo' })).toMatchInlineSnapshot(
      `"HHIFG/CDCBA"`,
    );
    expect(rows({ difficulty: 'easy', seed: 42, clearable: true })).toMatchInlineSnapshot(
      `"CCCDCA/CBADAA/DBDCDD/DADABD/DBCDBC"`,
    );
    expect(rows({ difficulty: 'easy', seed: '42' })).toBe(rows({ difficulty: 'easy', seed: 42 }));
  });
});

describe('a given board', () => {
  it.each([
    ['AAB', false, 'playing'],
    ['A/A', false, 'playing'],
    ['AB/AC', false, 'playing'],
    ['AB/BA', true, 'lost'],
    ['../AB', true, 'lost'],
    ['../..', true, 'won'],
    ['.', true, 'won'],
    ['A', false, 'lost'],
  ])('%s has finished %s and is %s', (rows, finished, expected) => {
    expect([game(rows).finished, status(game(rows))]).toEqual([finished, expected]);
  });

  it('keeps its score, and is copied', () => {
    const board = ['AA'];
    const state = initialize({ board, score: 7 });
    board[0] = 'BB';
    expect(state).toEqual({ board: ['AA'], score: 7, finished: false });
  });
});

it.each([
  [{ board: ['AB', 'A'] }, 'invalid-argument', 'Row 2 has 1 cells, but row 1 has 2'],
  [{ board: ['AB', ['A', 'B']] }, 'invalid-argument', 'Row 2 is a list of 2'],
  [{ board: ['AA', 'BB', 'A.'] }, 'invalid-argument', 'Row 2, column 2 is a tile that floats'],
  [{ board: ['...', 'A.B'] }, 'invalid-argument', 'Row 2, column 2 is an empty column'],
  [{ board: ['.A'] }, 'invalid-argument', 'Row 1, column 1 is an empty column'],
  [{ board: ['Z'] }, 'invalid-argument', 'Row 1, column 1 is "Z"'],
  [{ board: [] }, 'invalid-argument', 'a list of rows'],
  [{ board: [''] }, 'invalid-argument', 'a list of rows'],
  [{ board: 'AA' }, 'invalid-argument', 'a list of rows'],
  [{ board: ['A'.repeat(1001)] }, 'too-large', '1 × 1001'],
  [{ board: Array(1001).fill('A') }, 'too-large', '1001 × 1'],
  [{ board: ['AA'], score: -1 }, 'invalid-options', 'score'],
  [{ rows: 1e9, columns: 1e9, seed: 1 }, 'too-large', 'rows'],
  [{ rows: 2, columns: NaN, seed: 1 }, 'invalid-options', 'columns'],
  [{ rows: 2, columns: 2 }, 'invalid-options', 'seed'],
  [{ difficulty: 'easy', seed: 1, colors: 10 }, 'invalid-options', 'colors'],
  [{ difficulty: 'easy', seed: 1, rows: 3 }, 'invalid-options', '"rows" does not apply'],
  [{ difficulty: 'brutal', seed: 1 }, 'invalid-options', '"brutal"'],
  [{ rows: 1, columns: 1, seed: 1, clearable: true }, 'impossible', '1 × 1'],
  [undefined, 'invalid-options', 'must be an object'],
])('refuses bad options (%#)', (options, code, text) => {
  expect(() => initialize(options)).toThrow(gameError(code, text));
});

it('takes a given board of the longest sides', () => {
  expect(initialize({ board: ['A'.repeat(1000)] }).finished).toBe(false);
  expect(initialize({ board: Array(1000).fill('A') }).finished).toBe(false);
});
