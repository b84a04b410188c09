// The memory in which assembly/tables leaps. It holds a copy of each square of a pool that has been
// run, cut into its own smaller leaves, and above those a copy of the rule's decision tree.
import type { WasmInstance, WasmProgram } from '@recreo/core/authoring';
import { growTo, PAGE_BYTES } from '../allocate';
import { gatherBits, spreadBits } from '../bits';
import { EMPTY, LEAF_LEVEL, type Node, type Pool } from '../tree/pool';
import { nextState, offsetsOf, type Decisions } from './decisions';

/** What assembly/tables exports. */
export interface Exports {
  start(): void;
  setTree(address: number, root: number): void;
  addInput(offset: number): void;
  recordsAddress(): number;
  recordCount(): number;
  memoCount(): number;
  leafOf(number: number): number;
  join(nw: number, ne: number, sw: number, se: number): number;
  advance(node: number, level: number, exponent: number, allowance: number): number;
  wasInterrupted(): number;
  allowanceLeft(): number;
}

/** The side of the blocks that it steps. */
const STRIDE = 8;

/** The pages of its own data. */
const FIRST_PAGES = 5;

/** What a result in the memo takes at most, and a square's entries in two maps, in records of a pool. */
const WORTH = { result: 4 / 3, link: 3 };

export class Store {
  private readonly instance: WasmInstance<Exports>;
  private readonly copies = new Map<Node, number>([[EMPTY, EMPTY]]);
  private readonly originals = new Map<number, Node>([[EMPTY, EMPTY]]);
  private readonly offsets: readonly number[];
  private treeAddress = 0;
  // Views of the memory, made anew whenever it grows.
  private bytes = new Uint8Array(0);
  private tree = new Int32Array(0);
  /** The records as the last leap left them. They move whenever the memo grows. */
  private records = new Int32Array(0);

  constructor(
    program: WasmProgram<Exports>,
    private readonly decisions: Decisions,
    private readonly pool: Pool,
  ) {
    const reserve = (pages: number) => this.placeTree(pages * PAGE_BYTES);
    const learn = (cell: number) => this.learn(cell);
    this.instance = program(FIRST_PAGES * PAGE_BYTES, { host: { reserve, learn } });
    this.offsets = offsetsOf(decisions, STRIDE);
    for (const offset of this.offsets) this.instance.exports.addInput(offset);
    this.instance.exports.start();
  }

  /** In records of a pool. */
  get size(): number {
    const { exports } = this.instance;
    const results = Math.ceil(WORTH.result * exports.memoCount());
    return exports.recordCount() + results + WORTH.link * this.copies.size;
  }

  /** As `HashLife.advance`. */
  advance(node: Node, level: number, exponent: number, allowance: number) {
    const { exports, memory } = this.instance;
    const copy = exports.advance(this.copyIn(node), level, exponent, allowance);
    this.records = new Int32Array(memory.buffer, exports.recordsAddress() >>> 0);
    const spent = allowance - exports.allowanceLeft();
    return { result: exports.wasInterrupted() ? undefined : this.copyOut(copy, level - 1), spent };
  }

  /** Moves the tree out of the way. */
  private placeTree(address: number): void {
    const { exports, memory } = this.instance;
    const { words, root } = this.decisions;
    growTo(memory, address + words.byteLength);
    this.bytes = new Uint8Array(memory.buffer);
    this.tree = new Int32Array(memory.buffer, address, words.length);
    this.tree.set(words);
    exports.setTree((this.treeAddress = address), root);
  }

  /** Asks the rule about a cell, and copies the path to its answer. */
  private learn(cell: number): number {
    const { decisions, offsets } = this;
    const state = nextState(decisions, offsets, this.bytes, cell);
    if (decisions.words.length > this.tree.length) this.placeTree(this.treeAddress);
    let node = decisions.root;
    for (const offset of offsets) {
      const at = node + this.bytes[cell + offset]!;
      node = this.tree[at] = decisions.words[at]!;
    }
    return state;
  }

  private copyIn(node: Node): number {
    const { pool } = this;
    return (
      this.copies.get(node) ??
      this.link(
        node,
        node < EMPTY
          ? this.cut(node, LEAF_LEVEL, 0, 0)
          : this.joinOf((which) => this.copyIn(pool.quarter(node, which))),
      )
    );
  }

  /** The part of a pool's leaf at (x, y). One of 4 × 4 cells has a row in each word of its key. */
  private cut(leaf: Node, level: number, x: number, y: number): number {
    const { pool } = this;
    if (level > 2) {
      const half = 1 << (level - 1);
      return this.joinOf((q) => this.cut(leaf, level - 1, x + (q & 1) * half, y + (q >> 1) * half));
    }
    const rows = this.joinOf((row) => {
      let states = 0;
      for (let plane = 0; plane < pool.planes; plane++) {
        states |= spreadBits(pool.planeRow(leaf, y + row, plane) >> x) << plane;
      }
      return states;
    });
    return this.instance.exports.leafOf(rows);
  }

  private copyOut(copy: number, level: number): Node {
    const { pool } = this;
    const original = this.originals.get(copy);
    if (original !== undefined) return original;
    const node =
      level === LEAF_LEVEL
        ? pool.leafOf((y, plane) => this.planeRow(copy, y, plane))
        : pool.branchOf((which) => this.copyOut(this.wordOf(copy, which), level - 1));
    this.link(node, copy);
    return node;
  }

  /** One bit of the sixteen cells in a row of a square of that side. */
  private planeRow(copy: number, y: number, plane: number): number {
    let bits = 0;
    for (let column = 0; column < 4; column++) {
      const block = this.wordOf(copy, 2 * (y >> 3) + (column >> 1));
      const leaf = this.wordOf(block, ((y >> 1) & 2) + (column & 1));
      bits |= gatherBits(this.wordOf(leaf, y & 3) >> plane) << (4 * column);
    }
    return bits;
  }

  /** A quarter, or a row of a leaf. The shift drops the mark of a leaf. */
  private wordOf(copy: number, which: number): number {
    return this.records[(copy << 2) + which]!;
  }

  private joinOf(make: (which: number) => number): number {
    return this.instance.exports.join(make(0), make(1), make(2), make(3));
  }

  private link(node: Node, copy: number): number {
    this.copies.set(node, copy);
    this.originals.set(copy, node);
    return copy;
  }
}
