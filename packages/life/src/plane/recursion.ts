import type { Node, Pool } from '../tree/pool';

/** HashLife's recursion under one rule, with the pool in which it keeps its results. */
export interface HashLife {
  readonly pool: Pool;
  /** Says that the pool will probably not be added to again. */
  retire?(): void;
  /** Gets the pool ready to be added to, and says whether there was memory for that. */
  canAdd?(): boolean;
  /**
   * The centre of a square 2^exponent generations on, or `undefined` if that takes more than
   * `allowance` new results. Those are kept, so another call carries on where this one stopped.
   */
  advance(
    node: Node,
    level: number,
    exponent: number,
    allowance: number,
  ): { result: Node | undefined; spent: number };
}
