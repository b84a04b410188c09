// Edits of tiles, which count from `origin`.
import type { Cell, Point } from '../geometry';
import { writeRow, type Tiles } from '../tiles/tiles';
import { forEachBand } from '../tree/bands';
import { LEAF_SIDE } from '../tree/pool';
import type { Tree } from '../tree/tree';

/** Gives the tile of a cell, counted from the origin. */
export type Locator = (x: number, y: number) => number;

export function writeCell(
  tiles: Tiles,
  tileAt: Locator,
  origin: Point<number>,
  cell: Required<Cell<bigint>>,
): void {
  const x = Number(cell.x) - origin.x;
  const y = Number(cell.y) - origin.y;
  writeRow(tiles, tileAt(x, y), y, 1 << x, (plane) => -((cell.state >> plane) & 1));
}

/** Lays the cells of a tree, moved by `offset`, over those of the tiles. */
export function writeTree(
  tiles: Tiles,
  tileAt: Locator,
  origin: Point<number>,
  tree: Tree,
  offset: Point<bigint>,
): void {
  const { pool } = tree;
  const corner = { x: BigInt(origin.x) - offset.x, y: BigInt(origin.y) - offset.y };
  forEachBand(tree, corner, (top, leaves) => {
    for (const { x, leaf } of leaves) {
      for (let row = 0; row < LEAF_SIDE; row++) {
        const y = top + row;
        const cells = pool.row(leaf, row);
        const bitsOf = (plane: number) => pool.planeRow(leaf, row, plane);
        if (cells << x) writeRow(tiles, tileAt(x, y), y, cells << x, (plane) => bitsOf(plane) << x);
        // A leaf's row may go on in the next tile.
        const rest = spill(cells, x);
        if (rest) writeRow(tiles, tileAt(x + 32, y), y, rest, (plane) => spill(bitsOf(plane), x));
      }
    }
  });
}

/** The bits that `bits << shift` loses. */
const spill = (bits: number, shift: number) => (bits >>> 1) >>> ~shift;
