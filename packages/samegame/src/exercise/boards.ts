// The boards that a student's functions are tried on, and the smaller ones near a board that fails.
import { createRandom, type Seed } from '@recreo/core';
import { toRows, widthOf } from '../board';
import { collapse } from '../collapse';
import { initialize } from '../initialize';
import { step } from '../transition';
import type { Board } from '../types';
import { actions } from '../view';

/** Every board of up to this many cells in two colours is tried. */
const EXHAUSTIVE_CELLS = 6;

/** The cases that the exercise lists. Each is tried at every cell, or with every block. */
const LISTED = [
  // A block in the centre, with a neighbour in each direction.
  'BCDCB/CDADC/DAAAD/CDADC/BCDCB',
  // One on each edge, in each colour, around a tile with no neighbour.
  'CAAAB/DBCDC/DCABC/DBDAC/ABBBD',
  // Only lone tiles, and a tie.
  'ABCD/CDAB/ABCD',
  'AAB/CDB/CDA',
  // A block that turns back on itself, and one with a hole.
  'ABAAA/ABABA/AAABA',
  'AAA/ABA/AAA',
  // Tiles fall but do not slide; one column closes; several do, together and apart.
  'AAB/CDC',
  'BAC/CAD',
  'BAAAC/CAAAD',
  'BACAD/BAAAD',
  // Empty cells, and the last block with its bonus.
  '..../A.../AB../CBD.',
  '..../AA../AAA.',
].map((rows) => rows.split('/'));

/** One colour everywhere, and rows and columns past the ninth, which sort wrongly as text. */
const LARGE = [
  [15, 20],
  [12, 1],
  [1, 12],
] as const;

/** The boards to try, from the smallest up. */
export function boardsToTry(seed: Seed, count: number): Board[] {
  const whole = LARGE.map(([rows, columns]) => Array<string>(rows).fill('A'.repeat(columns)));
  const boards = [...everySmallBoard(), ...LISTED, ...whole, ...randomBoards(seed, count)];
  return boards.sort((a, b) => a.length * widthOf(a) - b.length * widthOf(b));
}

function* everySmallBoard(): Generator<Board> {
  for (let rows = 1; rows <= EXHAUSTIVE_CELLS; rows++) {
    for (let columns = 1; rows * columns <= EXHAUSTIVE_CELLS; columns++) {
      const boards = fillings(rows * columns).map((cells) => applyGravity(cells, columns));
      yield* new Map(boards.map((board) => [board.join(), board])).values();
    }
  }
}

/** Every way to fill this many cells with two colours and gaps. */
const fillings = (cells: number): string[] =>
  cells === 0 ? [''] : fillings(cells - 1).flatMap((rest) => [`${rest}A`, `${rest}B`, `${rest}.`]);

/** Deals of up to the hard size, some of them partly played. */
function* randomBoards(seed: Seed, count: number): Generator<Board> {
  const random = createRandom(seed);
  for (let i = 0; i < count; i++) {
    const [rows, columns] = i % 10 === 0 ? [15, 20] : [1 + random.int(8), 1 + random.int(8)];
    let state = initialize({ rows, columns, colors: 2 + random.int(3), seed: random.int(1e9) });
    for (let moves = random.int(rows * columns) >> 2; moves > 0 && !state.finished; moves--) {
      state = step(state, random.pick(actions(state)));
    }
    yield state.board;
  }
}

/** The boards that have one row, one column or one tile fewer. */
export function* smallerBoards(board: Board): Generator<Board> {
  const columns = widthOf(board);
  for (let gone = 0; gone < board.length && board.length > 1; gone++) {
    yield applyGravity(board.filter((_, row) => row !== gone).join(''), columns);
  }
  for (let gone = 0; gone < columns && columns > 1; gone++) {
    yield board.map((cells) => cells.slice(0, gone) + cells.slice(gone + 1));
  }
  for (const { index } of board.join('').matchAll(/[^.]/g)) yield collapse(board, [index]);
}

/** The board of these cells, once its tiles have fallen and its empty columns have closed. */
function applyGravity(cells: string, columns: number): Board {
  const board = toRows(Array.from(cells), columns);
  const gaps = Array.from(cells.matchAll(/\./g), ({ index }) => index);
  return gaps.length > 0 ? collapse(board, gaps) : board;
}
