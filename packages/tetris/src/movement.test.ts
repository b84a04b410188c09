import { describe, expect, it } from 'vitest';
import { activeCells, classic, eventsOf, guideline, land, play, posed, toXY } from './game.fixture';
import { pieceCells } from './index';

describe('shifts', () => {
  it('stop at the walls', () => {
    const [left, right] = ['<<<', '>>>>'].map((keys) => play(classic({ queue: 'T' }), keys));
    expect(play(left, '<')).toBe(left);
    expect(play(right, '>')).toBe(right);
    expect(play(left, '!').board).toEqual(['.T........', 'TTT.......']);
    expect(play(right, '!').board).toEqual(['........T.', '.......TTT']);
  });

  it('tuck a piece under an overhang, and stop at the stack', () => {
    const start = land(classic({ board: ['####......', '..........', '#.........'], queue: 'O' }));
    expect(play(start, '<<<<<!').board).toEqual(['####......', '.OO.......', '#OO.......']);
  });
});

describe.each([classic, guideline])('turns under the $name rules', (start) => {
  it.each([
    ['T', 'c', ['....T.....', '....TT....', '....T.....']],
    ['T', 'cc', ['...TTT....', '....T.....']],
    ['T', 'a', ['....T.....', '...TT.....', '....T.....']],
    ['L', 'c', ['....L.....', '....L.....', '....LL....']],
    ['S', 'a', ['...S......', '...SS.....', '....S.....']],
    ['I', 'c', Array(4).fill('.....I....')],
    ['I', 'a', Array(4).fill('....I.....')],
  ])('turn the %s in its box by %s', (queue, keys, board) => {
    expect(play(start({ queue }), `${keys}!`).board).toEqual(board);
  });

  it('never turn the O', () => {
    const state = start({ queue: 'O' });
    expect(play(state, 'c')).toBe(state);
    expect(play(state, 'a')).toBe(state);
  });

  it('may reach above the field', () => {
    expect(activeCells(play(start({ queue: 'I' }), 'c'))).toEqual([
      [5, 17],
      [5, 18],
      [5, 19],
      [5, 20],
    ]);
  });
});

/** A board that is solid but for these cells, and one far from them in each row. */
function solidBut(cells) {
  const rows = Array.from({ length: 16 }, () => [...'.#########']);
  for (const [x, y] of cells) rows[15 - y][x] = '.';
  return rows.map((row) => row.join(''));
}

/** Buries a piece with room for each of `shifts` after a turn, and gives the shift that it takes. */
function shiftTaken(start, piece, from, key, shifts) {
  const row = 10;
  const column = 4;
  const to = (from + (key === 'c' ? 1 : 3)) % 4;
  const cellsAt = (rotation, [x, y]) =>
    toXY(
      pieceCells(piece, rotation).map((cell) => ({
        row: row + cell.row - y,
        column: column + cell.column + x,
      })),
    );
  const before = cellsAt(from, [0, 0]);
  const board = solidBut([before, ...shifts.map((shift) => cellsAt(to, shift))].flat());
  const state = posed(start({ board, queue: piece }), from, before[0]);
  const { active } = play(state, key);
  return active.rotation === to ? [active.column - column, row - active.row] : null;
}

describe('classic kicks', () => {
  it('try one column right before one left', () => {
    const state = posed(
      classic({ board: ['....#.....', '..........', '..........'], queue: 'T' }),
      2,
      [3, 1],
    );
    expect(activeCells(play(state, 'a'))).toEqual([
      [5, 0],
      [5, 1],
      [5, 2],
      [6, 1],
    ]);
  });

  it.each([
    ['c<<<<<', 0],
    ['a<<<<', 0],
    ['c>>>>', 6],
    ['a>>>>>', 6],
  ])('move an I off a wall by up to two columns: %s', (keys, x) => {
    for (const key of 'ca') {
      expect(activeCells(play(classic({ queue: 'I' }), keys + key))[0][0]).toBe(x);
    }
  });

  it('move no other piece two columns, and none up or down', () => {
    expect(shiftTaken(classic, 'L', 0, 'c', [[-1, 0]])).toEqual([-1, 0]);
    expect(shiftTaken(classic, 'L', 0, 'c', [[2, 0]])).toBeNull();
    const onFloor = land(classic({ queue: 'T' }));
    expect(play(onFloor, 'c')).toBe(onFloor);
  });
});

describe('SRS kicks', () => {
  it('lift a T off the floor', () => {
    const onFloor = land(guideline({ queue: 'T' }));
    expect(eventsOf(onFloor, 'c')).toEqual([{ type: 'rotated', kick: 2 }]);
    expect(activeCells(play(onFloor, 'c'))).toEqual([
      [3, 0],
      [3, 1],
      [3, 2],
      [4, 1],
    ]);
  });
});

describe('pieceCells', () => {
  it('gives the cells within the box, in reading order', () => {
    const cells = [
      [0, 2],
      [1, 0],
      [1, 1],
      [1, 2],
    ].map(([row, column]) => ({ row, column }));
    expect(pieceCells('L')).toEqual(cells);
  });

  it('refuses what is not a piece or a rotation', () => {
    expect(() => pieceCells('X')).toThrow('piece must be one of');
    expect(() => pieceCells('T', 4)).toThrow('rotation must be');
  });
});
