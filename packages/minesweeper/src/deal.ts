import { createRandom, type Position } from '@recreo/core';
import { countCells, drawRows, GAP, isCell, MINE, SAFE } from './board';
import { gridOf, type Grid } from './grid';
import { neighbourhoodOf } from './neighbourhood';
import { removeGuesses, fillOrEmptyIslands } from './no-guess';
import type { Board, FirstClick, Layout, State, Variant } from './types';

/** The most mines that fit on a board wherever the first reveal falls. */
export function roomForMines(board: Board, rule: FirstClick, variant: Variant | undefined): number {
  const neighbourhood = neighbourhoodOf(board, variant);
  const { rows, columns, offsets } = neighbourhood;
  let spared = 0;
  // From the second row, where a cell most often has all its neighbours.
  for (let i = 1; rule === 'opening' && i <= rows; i++) {
    const row = i % rows;
    for (let column = 0; column < columns && spared < offsets.length; column++) {
      if (!isCell(board[row]![column]!)) continue;
      spared = Math.max(spared, neighbourhood.find(board, { row, column }, isCell).length);
    }
  }
  return countCells(board) - 1 - spared;
}

/** Lays the mines of a game whose first reveal is at `start`. */
export function deal(state: State, start: Position): Layout {
  const grid = gridOf(state.board, state.variant);
  return drawLayout(state.board, grid, layMines(state, grid, start));
}

/** The same as a 1 at each mine's number in the grid. */
export function layMines(state: State, grid: Grid, start: Position): Uint8Array {
  const { board, mines, noGuess } = state;
  const cells = grid.cellsOf(board);
  const first = grid.cellAt(start.row, start.column);
  const allowed = cells.slice();
  for (const offset of state.firstClick === 'opening' ? [0, ...grid.around[first]!] : [0]) {
    const at = allowed.indexOf(first + offset);
    if (at >= 0) allowed.splice(at, 1);
  }
  const field = { grid, cells, first, sites: allowed, mines, isMine: new Uint8Array(grid.length) };
  if (noGuess) fillOrEmptyIslands(field);

  // Fisher and Yates, stopped once the mines are drawn.
  const { sites, isMine } = field;
  const random = createRandom(state.random!);
  for (let laid = 0; laid < field.mines; laid++) {
    const drawn = laid + random.int(sites.length - laid);
    const cell = sites[drawn]!;
    sites[drawn] = sites[laid]!;
    sites[laid] = cell;
    isMine[cell] = 1;
  }
  if (noGuess) removeGuesses(field, random);
  return isMine;
}

/** The layout that has these mines, and the gaps of `board`. */
export function drawLayout(board: Board, grid: Grid, isMine: Uint8Array): Layout {
  return drawRows(grid.rows, grid.columns, (row, column) =>
    isMine[grid.cellAt(row, column)] ? MINE : board[row]![column] === GAP ? GAP : SAFE,
  );
}
