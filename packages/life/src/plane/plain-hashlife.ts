// The recursion of assembly/hashlife in plain TypeScript, for where WebAssembly SIMD is missing.
import { circuitOf } from '../kernel/circuit';
import { Column } from '../kernel/scalar';
import type { BinaryRule } from '../rules/table';
import {
  EMPTY,
  FULL_RESULT,
  LEAF_SIDE,
  NE,
  NW,
  Pool,
  SE,
  SHORT_EXPONENT,
  SHORT_RESULT,
  SW,
  type Node,
} from '../tree/pool';
import { MIN_LEVEL } from '../tree/tree';

/** HashLife's recursion under one rule, with the pool in which it keeps its results. */
export interface HashLife {
  readonly pool: Pool;
  /** Says that the pool will probably not be added to again. */
  unload?(): void;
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

const BLOCK_SIDE = 2 * LEAF_SIDE;

/** Set in a stored result, to tell an empty one from none. Nodes are multiples of eight. */
const KNOWN = 1;

/** Unwinds the recursion when its allowance is spent. */
class Interruption extends Error {}

export function startPlainHashLife(rule: BinaryRule): HashLife {
  const circuit = circuitOf(rule);
  const block = new Column(circuit, BLOCK_SIDE);
  return createPlainHashLife(circuit.planes, (planes) => {
    planes.forEach((rows, plane) => block.planes[plane]!.set(rows));
    for (let y = 0; y < BLOCK_SIDE; y++) {
      let alive = planes[0]![y]!;
      for (let plane = 1; plane < planes.length; plane++) alive &= ~planes[plane]![y]!;
      block.setAlive(y, alive);
    }
    block.step();
    planes.forEach((rows, plane) => rows.set(block.next[plane]!));
  });
}

/** `stepBlock` runs 32 rows of 32 cells in each plane for a generation, in place. */
export function createPlainHashLife(
  planeCount: number,
  stepBlock: (planes: readonly Int32Array[]) => void,
): HashLife {
  const pool = new Pool(planeCount);
  const planes = Array.from({ length: planeCount }, () => new Int32Array(BLOCK_SIDE));
  // Of the leap under way.
  let exponent = 0;
  let allowance = 0;

  function advance(node: Node, level: number, leapExponent: number, newResults: number) {
    exponent = leapExponent;
    allowance = newResults;
    try {
      return { result: resultOf(node, level), spent: newResults - allowance };
    } catch (error) {
      if (error instanceof Interruption) return { result: undefined, spent: newResults };
      throw error;
    }
  }

  /** A square runs its full 2^(level − 2) generations, unless the leap is shorter than that. */
  function resultOf(node: Node, level: number): Node {
    if (node === EMPTY) return EMPTY;
    const { words } = pool.branches;
    if (level - 2 <= exponent) {
      const stored = words[node + FULL_RESULT]!;
      if (stored !== 0) return stored - KNOWN;
    } else if (words[node + SHORT_EXPONENT] === exponent + KNOWN) {
      return words[node + SHORT_RESULT]!;
    }
    return computeResult(node, level);
  }

  function computeResult(node: Node, level: number): Node {
    const isFull = level - 2 <= exponent;
    const result = level === MIN_LEVEL ? runLeaves(node) : runBranches(node, level, isFull);
    const { words } = pool.branches;
    if (isFull) {
      words[node + FULL_RESULT] = result + KNOWN;
    } else {
      words[node + SHORT_RESULT] = result;
      words[node + SHORT_EXPONENT] = exponent + KNOWN;
    }
    if (--allowance < 0) throw new Interruption();
    return result;
  }

  /** What comes in from beyond the block is wrong, but does not reach its centre in time. */
  function runLeaves(node: Node): Node {
    planes.forEach((rows, plane) => {
      for (let y = 0; y < BLOCK_SIDE; y++) {
        const west = y < LEAF_SIDE ? NW : SW;
        rows[y] =
          pool.planeRow(pool.quarter(node, west), y & 15, plane) |
          (pool.planeRow(pool.quarter(node, west + 1), y & 15, plane) << LEAF_SIDE);
      }
    });
    for (let left = 1 << Math.min(exponent, MIN_LEVEL - 2); left > 0; left--) stepBlock(planes);
    return pool.leafOf((y, plane) => planes[plane]![y + 8]! >>> 8);
  }

  /**
   * Nine overlapping squares of half the size give nine results, which tile all but the rim. Those
   * make four overlapping squares: a full leap runs them too, and a short one just takes their
   * centres.
   */
  function runBranches(node: Node, level: number, isFull: boolean): Node {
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
    const r00 = resultOf(nw, below);
    const r01 = resultOf(north, below);
    const r02 = resultOf(ne, below);
    const r10 = resultOf(west, below);
    const r11 = resultOf(middle, below);
    const r12 = resultOf(east, below);
    const r20 = resultOf(sw, below);
    const r21 = resultOf(south, below);
    const r22 = resultOf(se, below);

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
      resultOf(laterNw, below),
      resultOf(laterNe, below),
      resultOf(laterSw, below),
      resultOf(laterSe, below),
    );
  }

  return { pool, advance };
}
