import { GameError } from '@recreo/core';
import { allocate } from '../allocate';
import { LeafTable, QuadTable, RECORD_WORDS } from './tables';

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

/** Records that are found by their contents, and are known by the index of their first word. */
interface Table<Key extends unknown[]> {
  /** Replaced as it grows, so read it again after anything that may add a record. */
  readonly words: Int32Array;
  intern(...key: Key): number;
}

/** Where a pool keeps its squares. */
export interface Tables {
  readonly branches: Table<[nw: Node, ne: Node, sw: Node, se: Node]>;
  /**
   * A leaf has eight words for each bit plane. Word k holds row k, and above it row k + 8. A row's
   * lowest bit is its west end.
   */
  readonly leaves: Table<[words: Int32Array]>;
  /** How many records of eight words the two have. */
  size(): number;
}

export function createTables(planes: number): Tables {
  const branches = new QuadTable();
  const leaves = new LeafTable(planes * RECORD_WORDS);
  return { branches, leaves, size: () => branches.size + planes * leaves.size };
}

/** An append-only store of squares. A node stays valid for as long as anything holds its pool. */
export class Pool {
  readonly branches: Tables['branches'];
  readonly leaves: Tables['leaves'];
  private readonly draft: Int32Array;

  constructor(
    readonly planes = 1,
    private readonly tables = createTables(planes),
  ) {
    this.branches = tables.branches;
    this.leaves = tables.leaves;
    this.draft = new Int32Array(planes * RECORD_WORDS);
  }

  /** How many records it holds: one for a branch, and one for each plane of a leaf. */
  get size(): number {
    return this.tables.size();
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

  /** The leaf with the words from `start` on. */
  leaf(words: Int32Array, start = 0): Node {
    const { draft } = this;
    for (let i = 0; i < draft.length; i++) draft[i] = words[start + i]!;
    return 0 - this.leaves.intern(draft);
  }

  /** The leaf whose rows `make` gives, in each plane. */
  leafOf(make: (y: number, plane: number) => number): Node {
    const { draft } = this;
    for (let i = 0; i < draft.length; i++) {
      draft[i] = (make(i & 7, i >> 3) & 0xffff) | (make((i & 7) + 8, i >> 3) << 16);
    }
    return this.leaf(draft);
  }

  /** One bit of the state of sixteen cells. */
  planeRow(leaf: Node, y: number, plane: number): number {
    return (this.leaves.words[plane * RECORD_WORDS + (y & 7) - leaf]! >>> (2 * (y & 8))) & 0xffff;
  }

  /** The cells of a leaf's row that are not dead. */
  row(leaf: Node, y: number): number {
    let cells = 0;
    for (let plane = 0; plane < this.planes; plane++) cells |= this.planeRow(leaf, y, plane);
    return cells;
  }

  stateAt(leaf: Node, x: number, y: number): number {
    let state = 0;
    for (let plane = 0; plane < this.planes; plane++) {
      state |= ((this.planeRow(leaf, y, plane) >> x) & 1) << plane;
    }
    return state;
  }

  /** The square in the middle of four, of the same size as each. */
  center(nw: Node, ne: Node, sw: Node, se: Node): Node {
    if ((nw | ne | sw | se) >= 0) {
      const { words } = this.branches;
      return this.join(words[nw + SE]!, words[ne + SW]!, words[sw + NE]!, words[se + NW]!);
    }
    const { words } = this.leaves;
    for (let k = 0; k < this.draft.length; k++) {
      this.draft[k] =
        (words[k - nw]! >>> 24) |
        ((words[k - ne]! >>> 8) & 0xff00) |
        ((words[k - sw]! << 8) & 0xff0000) |
        (words[k - se]! << 24);
    }
    return this.leaf(this.draft);
  }

  /**
   * Copies a square of another pool into this one, without what was worked out about it. Unless
   * `copyLeaf` is given, the pools must have the same planes.
   */
  copyFrom(
    source: Pool,
    root: Node,
    copyLeaf = (leaf: Node) => this.leaf(source.leaves.words, 0 - leaf),
  ): Node {
    const copies = allocate(Int32Array, source.size);
    const copy = (node: Node): Node => {
      if (node <= EMPTY) return node && copyLeaf(node);
      return (copies[node / RECORD_WORDS] ||= this.branchOf((q) => copy(source.quarter(node, q))));
    };
    return copy(root);
  }
}
