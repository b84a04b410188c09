// Finds blocks as lists of cells, numbered in reading order, without recursion.
import { EMPTY, widthOf } from './board';
import type { Board } from './types';

// Kept between calls: allocating them would cost more than a whole move on a usual board.
let marks = new Uint8Array(0);
let queue = new Int32Array(0);

/** One zeroed mark for each cell, valid until the next call. */
export function freshMarks(board: Board): Uint8Array {
  const cells = board.length * widthOf(board);
  if (marks.length < cells) {
    marks = new Uint8Array(cells);
    queue = new Int32Array(cells);
  }
  return marks.fill(0, 0, cells);
}

/** The block of the tile at `start`, breadth first from it. Its cells are marked in `seen`. */
export function flood(board: Board, start: number, seen: Uint8Array): number[] {
  const block = new Array<number>(enqueueBlock(board, start, seen));
  for (let i = 0; i < block.length; i++) block[i] = queue[i]!;
  return block;
}

/** Calls `found` with the first cell and the size of every block, lone tiles too, in reading order. */
export function forEachBlock(board: Board, found: (first: number, size: number) => void): void {
  const seen = freshMarks(board);
  let cell = 0;
  for (const row of board) {
    for (let column = 0; column < row.length; column++, cell++) {
      if (!seen[cell] && row.charCodeAt(column) !== EMPTY) {
        found(cell, enqueueBlock(board, cell, seen));
      }
    }
  }
}

/** The largest block, or the first of them in reading order. */
export function floodLargest(board: Board): number[] {
  let start = 0;
  let most = 0;
  forEachBlock(board, (first, size) => {
    if (size > most) {
      start = first;
      most = size;
    }
  });
  return flood(board, start, freshMarks(board));
}

/** Leaves the block at `start` in `queue`, and says how many cells it has. */
function enqueueBlock(board: Board, start: number, seen: Uint8Array): number {
  const width = widthOf(board);
  const color = board[(start / width) | 0]!.charCodeAt(start % width);
  if (color === EMPTY) return 0;

  let size = 0;
  const visit = (cells: string, column: number, cell: number) => {
    if (seen[cell] || cells.charCodeAt(column) !== color) return;
    seen[cell] = 1;
    queue[size++] = cell;
  };
  seen[start] = 1;
  queue[size++] = start;
  for (let i = 0; i < size; i++) {
    const cell = queue[i]!;
    const row = (cell / width) | 0;
    const column = cell - row * width;
    if (row > 0) visit(board[row - 1]!, column, cell - width);
    if (column + 1 < width) visit(board[row]!, column + 1, cell + 1);
    if (row + 1 < board.length) visit(board[row + 1]!, column, cell + width);
    if (column > 0) visit(board[row]!, column - 1, cell - 1);
  }
  return size;
}
