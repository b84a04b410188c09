import { GameError } from '@recreo/core';
import { OctetTable, QuadTable, RECORD_WORDS } from './tables';

/**
 * A square of 2^level cells a side, in some pool: a leaf if it is negative, and a branch of four
 * smaller squares if it is positive.
 */
export type Node = number;

/** The dead square of any size, in any pool. */
export const EMPTY: Node = 0;

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;

// The words of a branch: its quarters, and then what has been worked out about it.
export const NW = 0;
export const NE = 1;
export const SW = 2;
export const SE = 3;
export const FULL_RESULT = 4;
export const SHORT_RESULT = 5;
export const SHORT_EXPONENT = 6;
export const POPULATION = 7;

export const QUARTERS = [NW, NE, SW, SE] as const;

/** The most distinct squares that reading or placing a pattern may make. */
export const MAX_NODES = 4_000_000;

/** Throws if a pattern has come to more squares than the limit. */
export function checkNodeCount(count: number, line?: number): void {
  if (count <= MAX_NODES) return;
  throw new GameError('too-large', `The pattern has more than ${MAX_NODES} distinct parts.`, line);
}

/** An append-only store of squares. A node stays valid for as long as anything holds its pool. */
export class Pool {
  readonly branches = new QuadTable();
  /** Word k of a leaf holds row k, and above it row k + 8. A row's lowest bit is its west end. */
  readonly leaves = new OctetTable();
  private readonly draft = new Int32Array(RECORD_WORDS);

  /** How many squares it holds. */
  get size(): number {
    return this.branches.size + this.leaves.size;
  }

  /** The branch with these quarters. */
  join(nw: Node, ne: Node, sw: Node, se: Node): Node {
    return this.branches.intern(nw, ne, sw, se);
  }

  quarter(branch: Node, which: number): Node {
    return this.branches.words[branch + which]!;
  }

  /** The branch whose quarters `make` gives. */
  branchOf(make: (which: number) => Node): Node {
    return this.join(make(NW), make(NE), make(SW), make(SE));
  }

  /** The leaf with the words at `start`, `start + step` and so on. */
  leaf(words: Int32Array, start: number, step: number): Node {
    return 0 - this.leaves.intern(words, start, step);
  }

  /** The leaf whose rows `make` gives. */
  leafOf(make: (y: number) => number): Node {
    for (let k = 0; k < RECORD_WORDS; k++) this.draft[k] = (make(k) & 0xffff) | (make(k + 8) << 16);
    return this.leaf(this.draft, 0, 1);
  }

  /** Sixteen cells of a leaf. */
  row(leaf: Node, y: number): number {
    return (this.leaves.words[(y & 7) - leaf]! >>> (2 * (y & 8))) & 0xffff;
  }

  /** The square in the middle of four, of the same size as each. */
  center(nw: Node, ne: Node, sw: Node, se: Node): Node {
    if ((nw | ne | sw | se) >= 0) {
      const { words } = this.branches;
      return this.join(words[nw + SE]!, words[ne + SW]!, words[sw + NE]!, words[se + NW]!);
    }
    const { words } = this.leaves;
    for (let k = 0; k < RECORD_WORDS; k++) {
      this.draft[k] =
        (words[k - nw]! >>> 24) |
        ((words[k - ne]! >>> 8) & 0xff00) |
        ((words[k - sw]! << 8) & 0xff0000) |
        (words[k - se]! << 24);
    }
    return this.leaf(this.draft, 0, 1);
  }

  /** Copies a square of another pool into this one, without what was worked out about it. */
  adopt(source: Pool, root: Node): Node {
    const copies = new Int32Array(source.branches.size);
    const copy = (node: Node): Node => {
      if (node <= EMPTY) return this.leaf(source.leaves.words, 0 - node, 1);
      return (copies[node / RECORD_WORDS] ||= this.branchOf((q) => copy(source.quarter(node, q))));
    };
    return copy(root);
  }
}
