// Reading a tree from top to bottom, for whatever lists cells instead of sharing squares.
import { GameError } from '@recreo/core';
import { lowestBit, powerOfTwo } from '../bits';
import type { Point } from '../geometry';
import { MAX_COORDINATE, MAX_TILES } from './builder';
import { findBounds } from './measure';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, MAX_NODES, NW, QUARTERS, SW, type Node } from './pool';
import { cornerOf, type Tree } from './tree';

/** Visits each row of leaves that has any, in order. Their top left cells count from `origin`. */
export function forEachBand(
  tree: Tree,
  origin: Point<bigint>,
  visit: (top: number, leaves: readonly { x: number; leaf: Node }[]) => void,
): void {
  function split(band: readonly { x: bigint; node: Node }[], level: number, top: bigint): void {
    if (band.length === 0) return;
    if (level === LEAF_LEVEL) {
      const leaves = band.map(({ x, node }) => ({ x: Number(x), leaf: node }));
      visit(Number(top), leaves);
      return;
    }
    const half = powerOfTwo(level - 1);
    for (const side of [NW, SW]) {
      const halves = [];
      for (const { x, node } of band) {
        const west = tree.pool.quarter(node, side);
        const east = tree.pool.quarter(node, side + 1);
        if (west !== EMPTY) halves.push({ x, node: west });
        if (east !== EMPTY) halves.push({ x: x + half, node: east });
      }
      split(halves, level - 1, side === NW ? top : top + half);
    }
  }
  const corner = cornerOf(tree);
  split([{ x: corner.x - origin.x, node: tree.root }], tree.level, corner.y - origin.y);
}

/** Visits each run of cells in one state, but for the dead, in reading order from `origin`. */
export function forEachRun(
  tree: Tree,
  origin: Point<bigint>,
  visit: (x: number, y: number, length: number, state: number) => void,
): void {
  const { pool } = tree;
  checkListable(tree);
  forEachBand(tree, origin, (top, leaves) => {
    for (let row = 0; row < LEAF_SIDE; row++) {
      // A run is held back until it is known not to go on in the next leaf.
      let start = 0;
      let end = 0;
      let held = 0;
      for (const { x, leaf } of leaves) {
        for (let cells = pool.row(leaf, row); cells !== 0;) {
          const first = lowestBit(cells);
          const state = pool.planes === 1 ? 1 : pool.stateAt(leaf, first, row);
          const after = pool.planes === 1 ? lowestBit(cells + (1 << first)) : first + 1;
          if (x + first !== end || state !== held) {
            if (end > start) visit(start, top + row, end - start, held);
            start = x + first;
            held = state;
          }
          end = x + after;
          cells &= -1 << after;
        }
      }
      if (end > start) visit(start, top + row, end - start, held);
    }
  });
}

/** A small tree can stand for more cells than could ever be listed, or read back. */
function checkListable(tree: Tree): void {
  const { width, height } = findBounds(tree);
  const { leaves, nodes } = countUnshared(tree);
  const isWide = width > MAX_COORDINATE || height > MAX_COORDINATE;
  if (!isWide && leaves <= MAX_TILES && nodes <= MAX_NODES) return;
  const message = 'The pattern is too large to list cell by cell. Only a macrocell can hold it.';
  throw new GameError('too-large', message);
}

/** How many squares the tree would have if equal ones were not shared. */
function countUnshared({ pool, root, level }: Tree): { leaves: number; nodes: number } {
  let copies = new Map([[root, 1]]);
  let leaves = 0;
  let nodes = 0;
  for (; level > LEAF_LEVEL; level--) {
    const below = new Map<Node, number>();
    for (const [branch, count] of copies) {
      for (const which of QUARTERS) {
        const part = pool.quarter(branch, which);
        if (part !== EMPTY) below.set(part, (below.get(part) ?? 0) + count);
      }
    }
    copies = below;
    leaves = [...below.values()].reduce((sum, count) => sum + count, 0);
    nodes += leaves;
  }
  return { leaves, nodes };
}
