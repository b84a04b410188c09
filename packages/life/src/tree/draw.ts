import { bitLength, lowestBit, powerOfTwo } from '../bits';
import type { Picture } from '../geometry';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, NE, NW, QUARTERS, SE, SW, type Node } from './pool';
import { cornerOf, type Tree } from './tree';

/** A square of up to 2^this pixels a side has exact coordinates in 32 bits, if it is in sight. */
const NEAR_LEVELS = 24;

/** Fills a picture that is lined up with the tree's centre. It goes no deeper than a pixel. */
export function drawTree(tree: Tree, picture: Picture): void {
  const { pool } = tree;
  const { width, height, pixels } = picture;
  const pixelLevel = bitLength(BigInt(picture.scale)) - 1;
  const showsStates = pool.planes > 1 && pixelLevel === 0;

  function plot(x: number, y: number, shade = 1): void {
    if (x >= 0 && x < width && y >= 0 && y < height) pixels[y * width + x] = shade;
  }

  function drawLeaf(leaf: Node, x: number, y: number): void {
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (let cells = pool.row(leaf, row); cells !== 0; cells &= cells - 1) {
        const column = lowestBit(cells);
        const shade = showsStates ? pool.stateAt(leaf, column, row) : 1;
        plot(x + (column >> pixelLevel), y + (row >> pixelLevel), shade);
      }
    }
  }

  /** Its corner is given in pixels. */
  function drawNear(node: Node, level: number, x: number, y: number): void {
    if (node === EMPTY) return;
    const side = 1 << Math.max(0, level - pixelLevel);
    if (x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (side === 1) {
      plot(x, y);
    } else if (level === LEAF_LEVEL) {
      drawLeaf(node, x, y);
    } else {
      const half = side >> 1;
      drawNear(pool.quarter(node, NW), level - 1, x, y);
      drawNear(pool.quarter(node, NE), level - 1, x + half, y);
      drawNear(pool.quarter(node, SW), level - 1, x, y + half);
      drawNear(pool.quarter(node, SE), level - 1, x + half, y + half);
    }
  }

  /** Its corner is given in cells from the picture's. */
  function drawQuarters(node: Node, level: number, x: bigint, y: bigint): void {
    const half = powerOfTwo(level - 1);
    const toPixels = (cells: bigint) => cells >> BigInt(pixelLevel);
    for (const which of QUARTERS) {
      const quarter = pool.quarter(node, which);
      const left = which & 1 ? x + half : x;
      const top = which >> 1 ? y + half : y;
      if (quarter === EMPTY || left + half <= 0n || top + half <= 0n) continue;
      if (toPixels(left) >= width || toPixels(top) >= height) continue;
      if (level - 1 - pixelLevel > NEAR_LEVELS) drawQuarters(quarter, level - 1, left, top);
      else drawNear(quarter, level - 1, Number(toPixels(left)), Number(toPixels(top)));
    }
  }

  const corner = cornerOf(tree);
  drawQuarters(tree.root, tree.level, corner.x - picture.x, corner.y - picture.y);
}
