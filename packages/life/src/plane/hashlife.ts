// Leaps of HashLife on a tree. assembly/hashlife explains the recursion.
import type { BinaryRule } from '../rules/table';
import type { Pool } from '../tree/pool';
import { copyTree, expand, trim, type Tree } from '../tree/tree';
import { startPlainHashLife, type HashLife } from './plain-hashlife';
import { startSimdHashLife } from './simd-hashlife';

/** More megabytes than this would hold more records than a table can number. */
const USABLE_MEMORY = 2800;

/** A record takes 32 bytes, and its share of the index 8 to 16 more. */
const RECORDS_A_MEGABYTE = 21_845;

/** The records that a pool may hold. */
export const recordsIn = (megabytes: number): number =>
  Math.min(megabytes, USABLE_MEMORY) * RECORDS_A_MEGABYTE;

const hashLifeOf = /* @__PURE__ */ new WeakMap<Pool, HashLife>();

/** The pool of a HashLife, in which trees can then leap. */
export function poolOf(hashLife: HashLife): Pool {
  hashLifeOf.set(hashLife.pool, hashLife);
  return hashLife.pool;
}

/** An empty pool in which trees can leap under `rule`. */
export const createPool = (rule: BinaryRule): Pool =>
  poolOf(startSimdHashLife(rule) ?? startPlainHashLife(rule));

/** The same without WebAssembly. */
export const createPlainPool = (rule: BinaryRule): Pool => poolOf(startPlainHashLife(rule));

/** Whether the pool has outgrown `maxMemory`, or can get no memory to add squares in. */
export const isFull = (pool: Pool, maxMemory: number): boolean =>
  pool.size > recordsIn(maxMemory) || hashLifeOf.get(pool)?.canAdd?.() === false;

/** Whether the tree is in a pool that has a HashLife. */
export const canLeap = ({ pool }: Tree): boolean => hashLifeOf.has(pool);

/**
 * Copies the tree to a new pool, which also collects garbage. The old pool is left as it is for the
 * states that refer to it, and JavaScript frees it with the last of them.
 */
export function moveToNewPool(tree: Tree, createPool: () => Pool): Tree {
  hashLifeOf.get(tree.pool)?.unload?.();
  return copyTree(tree, createPool());
}

/** The tree 2^exponent generations on, unless that takes more than `allowance` new results. */
export function leap(tree: Tree, exponent: number, allowance: number) {
  // Room for the cells to spread at the speed of light, inside the centre that a result covers.
  const { pool, root, level } = expand(tree, Math.max(tree.level, exponent + 1) + 2);
  const { result, spent } = hashLifeOf.get(pool)!.advance(root, level, exponent, allowance);
  const next = result === undefined ? undefined : trim({ pool, root: result, level: level - 1 });
  return { next, spent };
}

/** The tree some generations on, however much work that takes. */
export function runTree(tree: Tree, generations: number): Tree {
  for (let exponent = 0; generations >> exponent > 0; exponent++) {
    if ((generations >> exponent) & 1) tree = leap(tree, exponent, Infinity).next!;
  }
  return tree;
}
