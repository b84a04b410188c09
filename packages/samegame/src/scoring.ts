import { checkList } from './blocks';
import { checkRectangle, countTiles } from './board';
import type { Block, Board } from './types';

/** The fewest tiles that can be removed together. */
export const MIN_BLOCK_SIZE = 2;

/** The points for emptying the board. */
export const CLEAR_BONUS = 1000;

/** Points for removing `block`, including the bonus when it is the last one on the board. */
export function points(block: Block, board: Board): number {
  const { length } = checkList(block);
  return pointsFor(length, length === countTiles(checkRectangle(board)));
}

export function pointsFor(size: number, clearsBoard: boolean): number {
  if (size < MIN_BLOCK_SIZE) return 0;
  const excess = size - MIN_BLOCK_SIZE;
  return excess * excess + (clearsBoard ? CLEAR_BONUS : 0);
}
