// Finds blocks as lists of cells, numbered in reading order, without recursion.
import { EMPTY, widthOf } from './board';
import type { Board } from './types';

// Kept between calls: allocating it would cost more than a whole move on a usual board.
let marks = new Uint8Array(0);

/** One zeroed mark for each cell, valid until the next call. */
export function freshMarks(board: Board): Uint8Array {
  const cells = board.length * widthOf(board);
  if (marks.length < cells) marks = new Uint8Array(cells);
  return marks.fill(0, 0, cells);
}

/** The block of the tile at `start`, breadth first from it. Its cells are marked in `seen`. */
export function flood(board: Board, start: number, seen: Uint8Array): number[] {
  const width = widthOf(board);
  const color = board[(start / width) | 0]!.charCodeAt(start % width);
  if (color === EMPTY) return [];

  const block = [start];
  seen[start] = 1;
  const visit = (row: number, column: number) => {
    const cell = row * width + column;
    if (seen[cell] || board[row]!.charCodeAt(column) !== color) return;
    seen[cell] = 1;
    block.push(cell);
  };
  for (let i = 0; i < block.length; i++) {
    const row = (block[i]! / width) | 0;
    const column = block[i]! - row * width;
    if (row > 0) visit(row - 1, column);
    if (column + 1 < width) visit(row, column + 1);
    if (row + 1 < board.length) visit(row + 1, column);
    if (column > 0) visit(row, column - 1);
  }
  return block;
}

/** Calls `found` with every block, lone tiles too, in the reading order of their first cells. */
export function forEachBlock(board: Board, found: (block: number[]) => void): void {
  const seen = freshMarks(board);
  let cell = 0;
  for (const row of board) {
    for (let column = 0; column < row.length; column++, cell++) {
      if (!seen[cell] && row.charCodeAt(column) !== EMPTY) found(flood(board, cell, seen));
    }
  }
}

/** The largest block, or the first of them in reading order. */
export function floodLargest(board: Board): number[] {
  let largest: number[] = [];
  forEachBlock(board, (block) => {
    if (block.length > largest.length) largest = block;
  });
  return largest;
}
