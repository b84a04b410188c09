// Gosper's HashLife. The result of a square is its centre, half as wide, some generations on; it
// depends on nothing outside the square, so it is worked out once and kept in the square's record.
import { loadKernel } from '../kernel';
import type { Rule } from '../rule';
import {
  EMPTY,
  FULL_RESULT,
  NE,
  NW,
  SE,
  SHORT_EXPONENT,
  SHORT_RESULT,
  SW,
  type Node,
  type Pool,
} from '../tree/pool';
import { RECORD_WORDS } from '../tree/tables';
import { expand, MIN_LEVEL, trim, type Tree } from '../tree/tree';

/** Set in a stored result, to tell an empty one from none. Nodes are multiples of eight. */
const KNOWN = 1;

/** Unwinds the recursion when its allowance is spent. */
class Interruption extends Error {}

/**
 * The tree 2^exponent generations on, or `undefined` if that takes more than `allowance` new
 * results. Those are kept, so another call carries on where this one stopped. A pool must only
 * ever be run under one rule.
 */
export function leap(
  tree: Tree,
  rule: Rule,
  exponent: number,
  allowance: number,
): Tree | undefined {
  // Room for the cells to spread at the speed of light, inside the centre that a result covers.
  const { pool, root, level } = expand(tree, Math.max(tree.level, exponent + 1) + 2);
  try {
    const result = new Leap(pool, rule, exponent, allowance).resultOf(root, level);
    return trim({ pool, root: result, level: level - 1 });
  } catch (error) {
    if (error instanceof Interruption) return undefined;
    throw error;
  }
}

class Leap {
  private readonly kernel = loadKernel();

  constructor(
    private readonly pool: Pool,
    private readonly rule: Rule,
    private readonly exponent: number,
    private allowance: number,
  ) {}

  /** A square runs its full 2^(level − 2) generations, unless the leap is shorter than that. */
  resultOf(node: Node, level: number): Node {
    if (node === EMPTY) return EMPTY;
    const { words } = this.pool.branches;
    if (level - 2 <= this.exponent) {
      const stored = words[node + FULL_RESULT]!;
      if (stored !== 0) return stored - KNOWN;
    } else if (words[node + SHORT_EXPONENT] === this.exponent + KNOWN) {
      return words[node + SHORT_RESULT]!;
    }
    return this.workOut(node, level);
  }

  private workOut(node: Node, level: number): Node {
    const isFull = level - 2 <= this.exponent;
    const result =
      level === MIN_LEVEL ? this.runLeaves(node) : this.runBranches(node, level, isFull);
    const { words } = this.pool.branches;
    if (isFull) {
      words[node + FULL_RESULT] = result + KNOWN;
    } else {
      words[node + SHORT_RESULT] = result;
      words[node + SHORT_EXPONENT] = this.exponent + KNOWN;
    }
    if (--this.allowance < 0) throw new Interruption();
    return result;
  }

  private runLeaves(node: Node): Node {
    const { pool, kernel, rule } = this;
    const { block } = kernel;
    const quarters = pool.branches.words;
    const nw = quarters[node + NW]!;
    const ne = quarters[node + NE]!;
    const sw = quarters[node + SW]!;
    const se = quarters[node + SE]!;
    const { words } = pool.leaves;
    for (let k = 0; k < RECORD_WORDS; k++) {
      block[4 * k + NW] = words[k - nw]!;
      block[4 * k + NE] = words[k - ne]!;
      block[4 * k + SW] = words[k - sw]!;
      block[4 * k + SE] = words[k - se]!;
    }
    kernel.stepBlock(rule.birth, rule.survival, 1 << Math.min(this.exponent, MIN_LEVEL - 2));
    return pool.leaf(block, 0, 4);
  }

  /**
   * Nine overlapping squares of half the size give nine results, which tile all but the rim. Those
   * make four overlapping squares: a full leap runs them too, and a short one just takes their centres.
   */
  private runBranches(node: Node, level: number, isFull: boolean): Node {
    const { pool } = this;
    const { words } = pool.branches;
    const nw = words[node + NW]!;
    const ne = words[node + NE]!;
    const sw = words[node + SW]!;
    const se = words[node + SE]!;
    const north = pool.join(words[nw + NE]!, words[ne + NW]!, words[nw + SE]!, words[ne + SW]!);
    const west = pool.join(words[nw + SW]!, words[nw + SE]!, words[sw + NW]!, words[sw + NE]!);
    const middle = pool.join(words[nw + SE]!, words[ne + SW]!, words[sw + NE]!, words[se + NW]!);
    const east = pool.join(words[ne + SW]!, words[ne + SE]!, words[se + NW]!, words[se + NE]!);
    const south = pool.join(words[sw + NE]!, words[se + NW]!, words[sw + SE]!, words[se + SW]!);

    const below = level - 1;
    const r00 = this.resultOf(nw, below);
    const r01 = this.resultOf(north, below);
    const r02 = this.resultOf(ne, below);
    const r10 = this.resultOf(west, below);
    const r11 = this.resultOf(middle, below);
    const r12 = this.resultOf(east, below);
    const r20 = this.resultOf(sw, below);
    const r21 = this.resultOf(south, below);
    const r22 = this.resultOf(se, below);

    if (!isFull) {
      return pool.join(
        pool.center(r00, r01, r10, r11),
        pool.center(r01, r02, r11, r12),
        pool.center(r10, r11, r20, r21),
        pool.center(r11, r12, r21, r22),
      );
    }
    const laterNw = pool.join(r00, r01, r10, r11);
    const laterNe = pool.join(r01, r02, r11, r12);
    const laterSw = pool.join(r10, r11, r20, r21);
    const laterSe = pool.join(r11, r12, r21, r22);
    return pool.join(
      this.resultOf(laterNw, below),
      this.resultOf(laterNe, below),
      this.resultOf(laterSw, below),
      this.resultOf(laterSe, below),
    );
  }
}
