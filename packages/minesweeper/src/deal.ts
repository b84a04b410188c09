import { createRandom, type Position } from '@recreo/core';
import { drawRows, forEachAround, MINE, SAFE, widthOf } from './board';
import { Grid } from './grid';
import { removeGuesses } from './no-guess';
import type { FirstClick, Layout, State } from './types';

/** The most mines that fit on a board wherever the first reveal falls. */
export function maxMines(
  rows: number,
  columns: number,
  firstClick: FirstClick = 'opening',
): number {
  const spared = firstClick === 'opening' ? Math.min(rows, 3) * Math.min(columns, 3) : 1;
  return rows * columns - spared;
}

/** Lays the mines of a game whose first reveal is at `start`. */
export function deal(state: State, start: Position): Layout {
  const { board } = state;
  const grid = new Grid(board.length, widthOf(board));
  const first = grid.cellAt(start.row, start.column);
  const spared = [first];
  if (state.firstClick === 'opening') {
    forEachAround(board, start, (row, column) => spared.push(grid.cellAt(row, column)));
  }
  const sites = grid.cells().filter((cell) => !spared.includes(cell));

  // Fisher and Yates, stopped once the mines are drawn.
  const random = createRandom(state.random!);
  const isMine = new Uint8Array(grid.length);
  for (let laid = 0; laid < state.mines; laid++) {
    const drawn = laid + random.int(sites.length - laid);
    const cell = sites[drawn]!;
    sites[drawn] = sites[laid]!;
    sites[laid] = cell;
    isMine[cell] = 1;
  }
  if (state.noGuess) removeGuesses({ grid, isMine, first, sites }, random);
  return drawLayout(grid, isMine);
}

export function drawLayout(grid: Grid, isMine: Uint8Array): Layout {
  return drawRows(grid.rows, grid.columns, (row, column) =>
    isMine[grid.cellAt(row, column)] ? MINE : SAFE,
  );
}
