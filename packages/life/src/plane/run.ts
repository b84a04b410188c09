import { GameError } from '@recreo/core';
import type { Rule } from '../rule';
import { EMPTY, Pool } from '../tree/pool';
import type { Tree } from '../tree/tree';
import { powerOfTwo, trailingZeros } from '../whole';
import { leap } from './hashlife';

/** The megabytes that the working pool may fill, unless an option says otherwise. */
export const DEFAULT_MEMORY = 1024;

/** More megabytes than this would hold more records than a table can number. */
const USABLE_MEMORY = 2800;

/** A record takes 32 bytes, and its share of the index 8 to 16 more. */
const RECORDS_A_MEGABYTE = 21_845;

/** The results to work out between two reports: some tens of milliseconds. */
const RESULTS_A_PIECE = 40_000;

/** Memory is checked between pieces, so a piece must be a small part of it. */
const PIECES_A_POOL = 128;

/** How to run. It bears on speed and memory, and never on the answer. */
export interface Pace {
  readonly maxMemory: number;
  /** The exponent of the longest leap to try. */
  readonly stride: number;
}

/** A first leap of 2^this generations is short enough for any pattern to try. */
export const FIRST_STRIDE = 8;

/**
 * Runs `count` generations in leaps of powers of two, the smallest first. Leaps lengthen while they
 * are cheap, and shorten when one does not fit in memory even after a collection. It holds only the
 * latest tree, so that the pools behind it can be freed.
 */
export function* runTree(
  tree: Tree,
  rule: Rule,
  pace: Pace,
  count: bigint,
): Generator<{ tree: Tree; pace: Pace; elapsed: bigint }, void> {
  // Not unpacked among the parameters: the generator would then keep its first tree alive.
  const { maxMemory } = pace;
  let { stride } = pace;
  const capacity = capacityOf(maxMemory);
  const allowance = Math.min(RESULTS_A_PIECE, Math.ceil(capacity / PIECES_A_POOL));
  let sizeBefore = tree.pool.size;
  let justCollected = false;

  for (let elapsed = 0n; elapsed < count;) {
    let exponent = Math.min(stride, trailingZeros(count - elapsed));
    if (isFull(tree, maxMemory)) {
      if (justCollected) {
        if (exponent === 0) throw outOfMemory(maxMemory);
        stride = exponent >>= 1;
      }
      tree = collect(tree);
      sizeBefore = tree.pool.size;
      justCollected = true;
    }

    const next = leap(tree, rule, exponent, allowance);
    if (next) {
      if (exponent === stride && tree.pool.size - sizeBefore < capacity / 4) stride++;
      tree = next;
      elapsed = tree.root === EMPTY ? count : elapsed + powerOfTwo(exponent);
      sizeBefore = tree.pool.size;
      justCollected = false;
    }
    yield { tree, pace: { maxMemory, stride }, elapsed };
  }
}

/** Whether the tree's pool has outgrown `maxMemory`. */
export const isFull = ({ pool }: Tree, maxMemory: number): boolean =>
  pool.size > capacityOf(maxMemory);

/**
 * Collects garbage by copying the live squares to a new pool. The old pool is left as it is for
 * the states that refer to it, and JavaScript frees it with the last of them.
 */
export function collect({ pool, root, level }: Tree): Tree {
  const fresh = new Pool(pool.planes);
  return { pool: fresh, root: fresh.adopt(pool, root), level };
}

const capacityOf = (maxMemory: number) => Math.min(maxMemory, USABLE_MEMORY) * RECORDS_A_MEGABYTE;

function outOfMemory(maxMemory: number): GameError {
  const message = `One generation of this pattern takes more than the ${maxMemory} MB allowed.`;
  return new GameError('over-budget', message);
}
