// A grid is all of its tiles, in reading order from its top left cell. The last column and row of
// them may reach past its edges, where every cell is dead.
import { GameError } from '@recreo/core';
import { allocate } from '../allocate';
import type { Point } from '../geometry';
import { isBounded, type Surface } from '../surface';
import { TILE_SIDE, type Tiles } from '../tiles/tiles';
import { findBounds } from '../tree/measure';
import { LEAF_SIDE } from '../tree/pool';
import type { Tree } from '../tree/tree';

/** Where a grid's cells are, among its tiles and in the universe. */
export interface Layout extends Surface {
  /** The top left cell. */
  readonly x: number;
  readonly y: number;
  /** In tiles. */
  readonly columns: number;
  readonly rows: number;
}

export function layOut(surface: Surface): Layout {
  const { width, height } = surface;
  const columns = Math.ceil(width / TILE_SIDE);
  const rows = Math.ceil(height / TILE_SIDE);
  return { ...surface, x: 0 - (width >> 1), y: 0 - (height >> 1), columns, rows };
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
export const mostLeavesOn = (surface: Surface | undefined): number | undefined =>
  isBounded(surface)
    ? (Math.ceil(surface.width / LEAF_SIDE) + 1) * (Math.ceil(surface.height / LEAF_SIDE) + 1)
    : undefined;

/** Throws if a cell is off the grid. */
export function checkInside(layout: Layout, { x, y }: Point<bigint>, subject: string): void {
  const { x: left, y: top, width, height } = layout;
  const isWithin = (at: bigint, first: number, side: number) =>
    side === 0 || (at >= first && at < first + side);
  if (isWithin(x, left, width) && isWithin(y, top, height)) return;
  const first = `(${width ? left : '−∞'}, ${height ? top : '−∞'})`;
  const last = `(${width ? left + width - 1 : '∞'}, ${height ? top + height - 1 : '∞'})`;
  const message = `${subject} (${String(x)}, ${String(y)}), outside the ${width || '∞'} × ${height || '∞'} grid, which runs from ${first} to ${last}.`;
  throw new GameError('out-of-bounds', message);
}

/** Throws if a tree that is not empty, moved by `offset`, has cells off the grid. */
export function checkPatternInside(layout: Layout, tree: Tree, offset: Point<bigint>): void {
  const box = findBounds(tree);
  const x = box.x + offset.x;
  const y = box.y + offset.y;
  checkInside(layout, { x, y }, 'The pattern reaches');
  checkInside(layout, { x: x + box.width - 1n, y: y + box.height - 1n }, 'The pattern reaches');
}
