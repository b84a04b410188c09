import { forEachBand } from '../tree/bands';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, Pool } from '../tree/pool';
import { CENTER_Y, MIN_LEVEL, trim, type Tree } from '../tree/tree';
import type { Point } from '../geometry';
import { addSixteen, readSixteen, rowStart, type Layout } from './layout';

/** A grid's live cells as a quadtree. */
export function gridToTree(words: Int32Array, layout: Layout): Tree {
  const pool = new Pool();
  const { width, height } = layout;

  function build(level: number, column: number, row: number): number {
    const side = 1 << level;
    if (column >= width || row >= height || column + side <= 0 || row + side <= 0) return EMPTY;
    if (level === LEAF_LEVEL) {
      return pool.leafOf((y) =>
        row + y < 0 || row + y >= height
          ? 0
          : readSixteen(words, rowStart(layout, row + y), column),
      );
    }
    const half = side / 2;
    return pool.join(
      build(level - 1, column, row),
      build(level - 1, column + half, row),
      build(level - 1, column, row + half),
      build(level - 1, column + half, row + half),
    );
  }

  let level = MIN_LEVEL;
  while (1 << level < Math.max(width, height) + 2) level++;
  const half = 1 << (level - 1);
  const root = build(level, -half - layout.left, CENTER_Y - half - layout.top);
  return trim({ pool, root, level });
}

/** Adds the cells of `tree`, whose cell `origin` goes to the grid's top left. They must all fit. */
export function addTree(
  words: Int32Array,
  layout: Layout,
  tree: Tree,
  origin: Point<bigint>,
): void {
  forEachBand(tree, origin, (top, leaves) => {
    for (const { x, leaf } of leaves) {
      for (let y = 0; y < LEAF_SIDE; y++) {
        const cells = tree.pool.row(leaf, y);
        if (cells !== 0) addSixteen(words, rowStart(layout, top + y), x, cells);
      }
    }
  });
}
