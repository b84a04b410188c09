import { createRandom } from '@recreo/core';
import { expect, it } from 'vitest';
import { initialize, layout, step } from '../index';
import { flag, play, reveal } from '../play.fixture';
import { Playout } from './index';

const arraysOf = (length) => ({ cells: new Uint8Array(length), mask: new Uint8Array(length) });

it.each([
  { difficulty: 'easy' },
  { difficulty: 'easy', noGuess: true, start: { row: 4, column: 4 } },
  { rows: 1, columns: 12, mines: 2, firstClick: 'safe' },
  { rows: 6, columns: 7, mines: 4, variant: { neighbours: 'knight', wrap: true } },
  { shape: Array(6).fill('...-....'), mines: 5, variant: { neighbours: 'hex' } },
])('plays %j as step does, to a win or a loss', (options) => {
  const ends = new Set();
  for (let seed = 0; seed < 20; seed++) {
    let state = initialize({ ...options, seed });
    const columns = state.board[0].length;
    const { cells, mask } = arraysOf(state.board.length * columns);
    const playout = new Playout({ cells, mask });
    const random = createRandom(seed);
    playout.load(state);
    while (state.status === 'playing') {
      const cell = random.int(cells.length);
      if (seed % 2 && layout(state)?.join('')[cell] === '*') continue;
      playout.play(cell);
      state = step(state, reveal(Math.floor(cell / columns), cell % columns));
      const marks = state.board.join('').replace(/[FX]/g, '*');
      expect(Array.from(cells, (value) => '012345678#*-'[value]).join('')).toBe(marks);
      expect(mask.join('')).toBe(
        Array.from(marks, (mark) => +(mark === '#' && state.status === 'playing')).join(''),
      );
      expect([playout.score, playout.status]).toEqual([state.revealed, state.status]);
    }
    ends.add(state.status);
  }
  expect(ends.size).toBe(2);
});

it('stops a flood at a flag, and refuses a board of another size', () => {
  const arrays = arraysOf(5);
  const playout = new Playout(arrays);
  playout.load(play(['....*'], flag(0, 2)));
  playout.play(0);
  expect([...arrays.cells]).toEqual([0, 0, 10, 9, 9]);
  expect(() => playout.load(play(['.*']))).toThrow('not 2');
});
