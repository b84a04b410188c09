import { GameError } from '@recreo/core';
import { powerOfTwo } from '../bits';
import type { Point } from '../geometry';
import { EMPTY, LEAF_LEVEL, NE, NW, Pool, QUARTERS, SE, SW, type Node } from './pool';

/** Live cells anywhere on the plane, as a quadtree around a fixed centre. */
export interface Tree {
  readonly pool: Pool;
  /** A branch, 2^level cells a side. */
  readonly root: Node;
  readonly level: number;
}

/** The south-east quarter of every root starts at (0, 1), as in Golly's macrocell files. */
export const CENTER_Y = 1;

export const MIN_LEVEL = LEAF_LEVEL + 1;

/** It keeps coordinates within 100 digits, and recursion shallow. */
const MAX_LEVEL = 330;

export const emptyTree = (pool: Pool): Tree => ({ pool, root: EMPTY, level: MIN_LEVEL });

/** The same cells in another pool. */
export function copyTree(tree: Tree, pool = new Pool(tree.pool.planes)): Tree {
  return { pool, root: pool.copyFrom(tree.pool, tree.root), level: tree.level };
}

/** The top left cell of the root. */
export function cornerOf({ level }: Tree): Point<bigint> {
  const half = powerOfTwo(level - 1);
  return { x: -half, y: BigInt(CENTER_Y) - half };
}

/** The same cells under a root of at least `level`. */
export function expand(tree: Tree, level: number): Tree {
  const { pool } = tree;
  let { root } = tree;
  for (let reached = tree.level; reached < level; reached++) {
    root = pool.join(
      pool.join(EMPTY, EMPTY, EMPTY, pool.quarter(root, NW)),
      pool.join(EMPTY, EMPTY, pool.quarter(root, NE), EMPTY),
      pool.join(EMPTY, pool.quarter(root, SW), EMPTY, EMPTY),
      pool.join(pool.quarter(root, SE), EMPTY, EMPTY, EMPTY),
    );
  }
  return { pool, root, level: Math.max(level, tree.level) };
}

/** The same cells under the smallest root, so that equal cells make equal trees. */
export function trim({ pool, root, level }: Tree): Tree {
  // Opposite quarters add up to `SE`, and the part of a quarter by the centre is its opposite.
  const isCentral = (which: number) => {
    const quarter = pool.quarter(root, which);
    return QUARTERS.every((part) => part === SE - which || pool.quarter(quarter, part) === EMPTY);
  };
  for (; level > MIN_LEVEL && QUARTERS.every(isCentral); level--) {
    root = pool.branchOf((which) => pool.quarter(pool.quarter(root, which), SE - which));
  }
  checkLevel(level);
  return { pool, root, level };
}

/** Throws if a square of this level is wider than the plane. */
export function checkLevel(level: number, line?: number): void {
  if (level <= MAX_LEVEL) return;
  const message = `The pattern reaches more than 2^${MAX_LEVEL - 1} cells from the origin.`;
  throw new GameError('too-large', message, line);
}

/**
 * The distinct live squares of each level, from the leaves up, numbered from 1 within their level.
 * The order follows from the cells alone, not from the pool's history.
 */
export function listLayers({ pool, root, level }: Tree): Map<Node, number>[] {
  const layers = [new Map<Node, number>(root === EMPTY ? [] : [[root, 1]])];
  for (; level > LEAF_LEVEL; level--) {
    const below = new Map<Node, number>();
    for (const branch of layers.at(-1)!.keys()) {
      for (const which of QUARTERS) {
        const node = pool.quarter(branch, which);
        if (node !== EMPTY && !below.has(node)) below.set(node, below.size + 1);
      }
    }
    layers.push(below);
  }
  return layers.reverse();
}
