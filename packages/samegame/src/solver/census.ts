import { widthOf } from '../board';
import type { Board } from '../types';

/** How many rows and columns have tiles. */
export function extentOf(board: Board): { rows: number; columns: number } {
  const gap = board.at(-1)!.indexOf('.');
  const rows = board.filter((cells) => /[^.]/.test(cells)).length;
  return { rows, columns: gap < 0 ? widthOf(board) : gap };
}

/** The tiles of each colour that is on the board, the commonest first. */
export function countColors(board: Board): Map<string, number> {
  const counts = new Map<string, number>();
  for (const tile of board.join('').replaceAll('.', ''))
    counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return new Map([...counts].sort(([, a], [, b]) => b - a));
}
