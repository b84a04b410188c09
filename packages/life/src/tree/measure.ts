import { allocate } from '../allocate';
import { countBits, highestBit, lowestBit, powerOfTwo } from '../bits';
import { EMPTY_BOX, type Box } from '../geometry';
import {
  EMPTY,
  LEAF_LEVEL,
  LEAF_SIDE,
  NE,
  NW,
  POPULATION,
  QUARTERS,
  SE,
  SW,
  type Node,
  type Pool,
} from './pool';
import { RECORD_WORDS } from './tables';
import { cornerOf, MIN_LEVEL, type Tree } from './tree';

/** The largest square whose population always fits in a word of its record. */
const WORD_LEVEL = 15;

export function countCells({ pool, root, level }: Tree): bigint {
  const counts = new Map<Node, bigint>();
  function count(node: Node, level: number): bigint {
    if (level <= WORD_LEVEL || node === EMPTY) return BigInt(countSmall(pool, node));
    let sum = counts.get(node);
    if (sum === undefined) {
      sum = 0n;
      for (const which of QUARTERS) sum += count(pool.quarter(node, which), level - 1);
      counts.set(node, sum);
    }
    return sum;
  }
  return count(root, level);
}

/** Branches remember their counts, so the next generation pays only for what is new. */
function countSmall(pool: Pool, node: Node): number {
  if (node === EMPTY) return 0;
  let sum = 0;
  if (node < EMPTY) {
    for (let y = 0; y < 8; y++) sum += countBits(pool.row(node, y) | (pool.row(node, y + 8) << 16));
    return sum;
  }
  const { words } = pool.branches;
  if (words[node + POPULATION] === 0) {
    for (const which of QUARTERS) sum += countSmall(pool, words[node + which]!);
    words[node + POPULATION] = sum;
  }
  return words[node + POPULATION]!;
}

/** How many squares of 32 × 32 have cells, and how many distinct ones stand for them. */
export function countTiles({ pool, root, level }: Tree): { tiles: number; distinct: number } {
  const counts = allocate(Float64Array, pool.size);
  let distinct = 0;
  function count(node: Node, level: number): number {
    if (node === EMPTY) return 0;
    const number = node / RECORD_WORDS;
    if (counts[number] !== 0) return counts[number]!;
    if (level === MIN_LEVEL) distinct++;
    let tiles = level === MIN_LEVEL ? 1 : 0;
    for (let q = NW; level > MIN_LEVEL && q <= SE; q++)
      tiles += count(pool.quarter(node, q), level - 1);
    return (counts[number] = tiles);
  }
  return { tiles: count(root, level), distinct };
}

export function findBounds(tree: Tree): Box {
  if (tree.root === EMPTY) return EMPTY_BOX;
  const { pool } = tree;
  const columnsOf = (leaf: Node) => gatherRows((y) => pool.row(leaf, y));
  const rowsOf = (leaf: Node) => gatherRows((y) => (pool.row(leaf, y) === 0 ? 0 : 1 << y));
  const fromFarEnd = (mask: number) => LEAF_SIDE - 1 - highestBit(mask);

  const west = measureGap(tree, [NW, SW], columnsOf, lowestBit);
  const east = measureGap(tree, [NE, SE], columnsOf, fromFarEnd);
  const north = measureGap(tree, [NW, NE], rowsOf, lowestBit);
  const south = measureGap(tree, [SW, SE], rowsOf, fromFarEnd);
  const { x, y } = cornerOf(tree);
  const side = powerOfTwo(tree.level);
  return { x: x + west, y: y + north, width: side - west - east, height: side - north - south };
}

function gatherRows(bitsOf: (y: number) => number): number {
  let mask = 0;
  for (let y = 0; y < LEAF_SIDE; y++) mask |= bitsOf(y);
  return mask;
}

/**
 * The dead space between one side of the root, where the quarters `near` lie, and the live cells.
 * It goes down level by level with the distinct squares that are nearest to that side.
 */
function measureGap(
  { pool, root, level }: Tree,
  near: readonly number[],
  profileOf: (leaf: Node) => number,
  gapIn: (profile: number) => number,
): bigint {
  let gap = 0n;
  let front = new Set([root]);
  for (; level > LEAF_LEVEL; level--) {
    const nearer = new Set<Node>();
    const farther = new Set<Node>();
    for (const branch of front) {
      for (const which of QUARTERS) {
        const node = pool.quarter(branch, which);
        if (node !== EMPTY) (near.includes(which) ? nearer : farther).add(node);
      }
    }
    if (nearer.size === 0) gap += powerOfTwo(level - 1);
    front = nearer.size > 0 ? nearer : farther;
  }
  let profile = 0;
  for (const leaf of front) profile |= profileOf(leaf);
  return gap + BigInt(gapIn(profile));
}
