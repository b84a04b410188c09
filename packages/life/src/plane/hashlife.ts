// Leaps of HashLife on a tree. assembly/hashlife explains the recursion.
import type { Rule } from '../rule';
import type { Pool } from '../tree/pool';
import { expand, trim, type Tree } from '../tree/tree';
import { startPlainHashLife } from './plain-hashlife';
import type { HashLife } from './recursion';
import { startSimdHashLife } from './simd-hashlife';

const owners = /* @__PURE__ */ new WeakMap<Pool, HashLife>();

/** An empty pool in which trees can leap under `rule`. */
export function createPool(rule: Rule): Pool {
  const hashLife = startSimdHashLife(rule) ?? startPlainHashLife(rule);
  owners.set(hashLife.pool, hashLife);
  return hashLife.pool;
}

/** Whether the tree is in a pool that `createPool` made. */
export const canLeap = ({ pool }: Tree): boolean => owners.has(pool);

/**
 * Copies the tree to a new pool, which also collects garbage. The old pool is left as it is for the
 * states that refer to it, and JavaScript frees it with the last of them.
 */
export function moveToNewPool({ pool, root, level }: Tree, rule: Rule): Tree {
  owners.get(pool)?.retire?.();
  const fresh = createPool(rule);
  return { pool: fresh, root: fresh.adopt(pool, root), level };
}

/** The tree 2^exponent generations on, unless that takes more than `allowance` new results. */
export function leap(
  tree: Tree,
  exponent: number,
  allowance: number,
): { next: Tree | undefined; spent: number } {
  // Room for the cells to spread at the speed of light, inside the centre that a result covers.
  const { pool, root, level } = expand(tree, Math.max(tree.level, exponent + 1) + 2);
  const { result, spent } = owners.get(pool)!.advance(root, level, exponent, allowance);
  const next = result === undefined ? undefined : trim({ pool, root: result, level: level - 1 });
  return { next, spent };
}
