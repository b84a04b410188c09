import type { Random } from '@recreo/core';
import { hasBlock } from './board';
import type { Board } from './types';

/** A shuffle of equal shares of each colour, with a block to remove if it has two cells or more. */
export function deal(rows: number, columns: number, colors: string, random: Random): Board {
  // A random first colour, so that the spare tiles of an uneven share favour none.
  const first = random.int(colors.length);
  const bag = Array.from(
    { length: rows * columns },
    (_, i) => colors[(first + i) % colors.length]!,
  );
  const tiles = random.shuffle(bag);
  const board = toRows(tiles, columns);
  if (tiles.length === 1 || hasBlock(board)) return board;

  // The first two cells touch, on a board of one column too.
  tiles[1] = tiles[0]!;
  return toRows(tiles, columns);
}

function toRows(tiles: readonly string[], columns: number): Board {
  return Array.from({ length: tiles.length / columns }, (_, row) =>
    tiles.slice(row * columns, (row + 1) * columns).join(''),
  );
}
