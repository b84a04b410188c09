import { allocate } from '../allocate';
import type { Point } from '../geometry';
import { TreeBuilder } from '../tree/builder';
import { EMPTY, LEAF_SIDE, NE, NW, SE, SW, type Node, type Pool } from '../tree/pool';
import { RECORD_WORDS } from '../tree/tables';
import { CENTER_Y, copyTree, expand, MIN_LEVEL, type Tree } from '../tree/tree';
import { countOf, indexOf, TILE_SIDE, type Tiles } from './tiles';

/** The highest root whose tiles can be numbered in 32 bits, with room to spread for days. */
export const MAX_TILED_LEVEL = 34;

/** Where the plane's tiles count from. */
export const CENTER = { x: 0, y: CENTER_Y };

/** The cells of tiles that count from `origin`, as a quadtree. */
export function tilesToTree(tiles: Tiles, origin: Point<number>, pool: Pool): Tree {
  const builder = new TreeBuilder(Infinity);
  const offset = origin.x & (LEAF_SIDE - 1);
  for (let tile = 0; tile < countOf(tiles); tile++) {
    const column = (origin.x >> 4) + 2 * tiles.places[2 * tile]!;
    const top = origin.y + TILE_SIDE * tiles.places[2 * tile + 1]!;
    // A tile lies across two columns of leaves, or three.
    for (let x = -offset, strip = 0; x < TILE_SIDE; x += LEAF_SIDE, strip++) {
      for (let plane = 0; plane < tiles.planes; plane++) {
        for (let row = 0; row < TILE_SIDE; row++) {
          const word = tiles.words[indexOf(tiles, tile, plane, row)]!;
          const bits = (x < 0 ? word << -x : word >>> x) & 0xffff;
          if (bits !== 0) builder.addRow(column + strip, top + row, plane, bits);
        }
      }
    }
  }
  return builder.toTree(pool);
}

/** The tree's smallest branches as tiles, which count from its centre. It has `count` of them. */
export function treeToTiles(tree: Tree, count: number): Tiles {
  // The smallest root is no tile, since it straddles the centre, but its quarters go into four.
  const { pool, root, level } =
    tree.level > MIN_LEVEL ? tree : expand(copyTree(tree), MIN_LEVEL + 1);
  const room = count + 3;
  const places = allocate(Int32Array, 2 * room);
  const words = allocate(Int32Array, room * pool.planes * TILE_SIDE);
  const leaves = pool.leaves.words;
  let placed = 0;
  let at = 0;

  /** Writes a half of a tile. Word k of a leaf has rows k and k + 8. */
  function copy(west: Node, east: Node, to: number): void {
    for (
      let k = 0;
      k < pool.planes * RECORD_WORDS;
      k += RECORD_WORDS, to += TILE_SIDE - LEAF_SIDE
    ) {
      for (let row = k; row < k + 4; row++) {
        const upperWest = leaves[row - west]!;
        const upperEast = leaves[row - east]!;
        const lowerWest = leaves[row + 4 - west]!;
        const lowerEast = leaves[row + 4 - east]!;
        words[to++] = (upperWest & 0xffff) | (upperEast << 16);
        words[to++] = (lowerWest & 0xffff) | (lowerEast << 16);
        words[to++] = (upperWest >>> 16) | (upperEast & ~0xffff);
        words[to++] = (lowerWest >>> 16) | (lowerEast & ~0xffff);
      }
    }
  }

  /** `side` is in tiles. */
  function visit(node: Node, side: number, column: number, row: number): void {
    if (node === EMPTY) return;
    const nw = pool.quarter(node, NW);
    const ne = pool.quarter(node, NE);
    const sw = pool.quarter(node, SW);
    const se = pool.quarter(node, SE);
    if (side === 1) {
      places[placed++] = column;
      places[placed++] = row;
      copy(nw, ne, at);
      copy(sw, se, at + LEAF_SIDE);
      at += pool.planes * TILE_SIDE;
      return;
    }
    const half = side >> 1;
    visit(nw, half, column, row);
    visit(ne, half, column + half, row);
    visit(sw, half, column, row + half);
    visit(se, half, column + half, row + half);
  }

  const side = 1 << (level - MIN_LEVEL);
  visit(root, side, -side / 2, -side / 2);
  return { planes: pool.planes, places: places.subarray(0, placed), words: words.subarray(0, at) };
}
