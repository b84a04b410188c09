// A grid is all of its tiles, in reading order from its top left cell. The last column and row of
// them may reach past its edges, where every cell is dead.
import { allocate } from '../allocate';
import type { Surface } from '../surface';
import { TILE_SIDE, type Tiles } from '../tiles/tiles';
import { LEAF_SIDE } from '../tree/pool';

/** Where a grid's cells are, among its tiles and in the universe. */
export interface Layout extends Surface {
  /** The top left cell. */
  readonly x: number;
  readonly y: number;
  /** In tiles. */
  readonly columns: number;
  readonly rows: number;
}

export function layOut({ width, height, wrap }: Surface): Layout {
  const columns = Math.ceil(width / TILE_SIDE);
  const rows = Math.ceil(height / TILE_SIDE);
  return { width, height, wrap, x: 0 - (width >> 1), y: 0 - (height >> 1), columns, rows };
}

/** The tile of a cell. Its column and row count from 0 at the top left. */
export const tileAt = ({ columns }: Layout, column: number, row: number): number =>
  (row >> 5) * columns + (column >> 5);

export function emptyTiles({ columns, rows }: Layout, planes: number): Tiles {
  const places = allocate(Int32Array, 2 * columns * rows);
  for (let tile = 0; tile < columns * rows; tile++) {
    places[2 * tile] = tile % columns;
    places[2 * tile + 1] = Math.floor(tile / columns);
  }
  return { planes, places, words: allocate(Int32Array, columns * rows * planes * TILE_SIDE) };
}

/** The most leaves that a pattern which fits on this grid can touch, wherever its file puts it. */
export const mostLeavesOn = ({ width, height }: Surface): number =>
  (Math.ceil(width / LEAF_SIDE) + 1) * (Math.ceil(height / LEAF_SIDE) + 1);
