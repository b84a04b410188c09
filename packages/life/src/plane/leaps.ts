import { powerOfTwo, trailingZeros } from '../bits';
import { EMPTY, type Pool } from '../tree/pool';
import type { Tree } from '../tree/tree';
import { canLeap, isFull, leap, moveToNewPool, recordsIn } from './hashlife';

/** A first leap of 2^this generations is short enough for any pattern to try. */
const FIRST_STRIDE = 8;

/** Memory is checked between pieces, so a piece must be a small part of it. */
const PIECES_A_POOL = 128;

/**
 * A run on HashLife. Leaps are powers of two, the smallest first. They lengthen while they are
 * cheap, and shorten when one does not fit in memory even after a collection.
 */
export class Leaps {
  /** The pool's size after the last leap or collection, and which of the two that was. */
  private sizeBefore: number;
  justCollected = false;

  constructor(
    public tree: Tree,
    /** The generations still to go. */
    public left: bigint,
    private readonly createPool: () => Pool,
    private readonly maxMemory: number,
    /** The exponent of the longest leap to try. */
    public stride = FIRST_STRIDE,
  ) {
    this.sizeBefore = tree.pool.size;
  }

  /** The generations in the next leap. */
  get nextLength(): bigint {
    return powerOfTwo(Math.min(this.stride, trailingZeros(this.left)));
  }

  /**
   * Works on the next leap for about so many new results, and says how many it made. It gives
   * nothing if not even one generation fits in memory.
   */
  advance(results: number): number | undefined {
    let exponent = Math.min(this.stride, trailingZeros(this.left));
    if (isFull(this.tree.pool, this.maxMemory) || !canLeap(this.tree)) {
      if (this.justCollected && exponent === 0) return undefined;
      if (this.justCollected) this.stride = exponent >>= 1;
      this.tree = moveToNewPool(this.tree, this.createPool);
      this.sizeBefore = this.tree.pool.size;
      this.justCollected = true;
    }

    const capacity = recordsIn(this.maxMemory);
    const allowance = Math.ceil(Math.min(results, capacity / PIECES_A_POOL));
    const { next, spent } = leap(this.tree, exponent, allowance);
    if (!next) return spent;

    if (exponent === this.stride && next.pool.size - this.sizeBefore < capacity / 4) this.stride++;
    this.tree = next;
    this.left = next.root === EMPTY ? 0n : this.left - powerOfTwo(exponent);
    this.sizeBefore = next.pool.size;
    this.justCollected = false;
    return spent;
  }
}
