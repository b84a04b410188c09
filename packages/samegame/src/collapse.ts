// Gravity: tiles fall into the gap that a block leaves, and emptied columns close to the left.
import { EMPTY, widthOf } from './board';
import { freshMarks } from './flood';
import type { Board, TileMove } from './types';

/** The board without the cells of `block`. Rows below the block are shared with the old board. */
export function collapse(board: Board, block: readonly number[]): Board {
  const width = widthOf(board);
  const gone = mark(board, block);
  const { left, right, bottom } = spanOf(block, width);

  // For each column of the block, the row that its next tile falls from.
  const sources = new Array<number>(right - left + 1).fill(bottom);
  const tiles = sources.slice();
  const next = board.slice();
  for (let row = bottom; row >= 0; row--) {
    const cells = board[row]!;
    let changed = false;
    for (let i = 0, column = left; column <= right; i++, column++) {
      let source = sources[i]!;
      while (source >= 0 && gone[source * width + column]) source--;
      sources[i] = source - 1;
      tiles[i] = source < 0 ? EMPTY : board[source]!.charCodeAt(column);
      changed ||= tiles[i] !== cells.charCodeAt(column);
    }
    if (changed) next[row] = splice(cells, left, tiles);
  }
  return bottom === board.length - 1 ? closeColumns(next) : next;
}

/** The first and last columns of `block`, and its lowest row. */
export function spanOf(
  block: readonly number[],
  width: number,
): { left: number; right: number; bottom: number } {
  let left = width;
  let right = 0;
  let bottom = 0;
  for (const cell of block) {
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    bottom = Math.max(bottom, (cell / width) | 0);
  }
  return { left, right, bottom };
}

/** Where the other tiles go when `block` is removed, leaving out those that stay. */
export function tileMoves(board: Board, block: readonly number[]): TileMove[] {
  const width = widthOf(board);
  const floor = board.length - 1;
  const gone = mark(board, block);
  const moves: TileMove[] = [];
  for (let column = 0, toColumn = 0; column < width; column++) {
    let toRow = floor;
    for (let row = floor; row >= 0 && board[row]!.charCodeAt(column) !== EMPTY; row--) {
      if (gone[row * width + column]) continue;
      if (row !== toRow || column !== toColumn) {
        moves.push({ from: { row, column }, to: { row: toRow, column: toColumn } });
      }
      toRow--;
    }
    if (toRow < floor) toColumn++;
  }
  return moves;
}

function mark(board: Board, block: readonly number[]): Uint8Array {
  const marks = freshMarks(board);
  for (const cell of block) marks[cell] = 1;
  return marks;
}

const splice = (cells: string, at: number, tiles: readonly number[]) =>
  cells.slice(0, at) + String.fromCharCode(...tiles) + cells.slice(at + tiles.length);

function closeColumns(board: Board): Board {
  const floor = board.at(-1)!;
  if (!/\.[^.]/.test(floor)) return board;
  const kept = [...floor.matchAll(/[^.]+/g)];
  return board.map((cells) => {
    const pieces = kept.map(({ index, 0: run }) => cells.slice(index, index + run.length));
    return pieces.join('').padEnd(floor.length, '.');
  });
}
