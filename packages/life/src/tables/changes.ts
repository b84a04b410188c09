// An ant never repeats its surroundings, so HashLife learns nothing from it. But it changes only two
// cells in a generation. This runs a pattern by looking only beside the cells that last changed.
import { allocate } from '../allocate';
import type { Box } from '../geometry';
import { drawTree } from '../tree/draw';
import { editLeaf } from '../tree/edit';
import { findBounds } from '../tree/measure';
import { LEAF_SIDE } from '../tree/pool';
import { CENTER_Y, type Tree } from '../tree/tree';
import { nextState, offsetsOf, type Decisions } from './decisions';

/** In about a nanosecond: a cell of a new window, an input that is read, and a leaf put in the tree. */
const WORK = { cell: 2, input: 3, leaf: 10_000 };

/** A cell's state, mark and next state, and its place in two lists. */
export const BYTES_A_CELL = 11;

/** Whole leaves around a tree's cells, with room for them to grow. */
export function windowAround(tree: Tree): Box {
  const { x, y, width, height } = findBounds(tree);
  const margin = (32n + (width + height) / 16n) & -16n;
  return {
    x: (x & -16n) - margin,
    y: ((y - BigInt(CENTER_Y)) & -16n) + BigInt(CENTER_Y) - margin,
    width: (width & -16n) + 32n + 2n * margin,
    height: (height & -16n) + 32n + 2n * margin,
  };
}

/** About the work of starting on so many cells, of which so many are not dead. */
export const startingWork = ({ inputs }: Decisions, area: number, population: number): number =>
  area * WORK.cell + population * inputs.length * 2 * WORK.input;

export class Changes {
  /** The work of the next generation. */
  rate = 0;
  /** Whether a cell has changed in the outermost leaves, so that it needs a wider window. */
  isAtEdge = false;
  private readonly stride: number;
  private readonly offsets: readonly number[];
  private readonly cells: Uint8Array;
  /** The cells that are about to change, and to what. */
  private readonly changing: Int32Array;
  private readonly states: Uint8Array;
  private count = 0;
  /** The cells beside those, each marked so that it is listed once. */
  private readonly beside: Int32Array;
  private readonly marks: Uint8Array;
  /** The top left cells of the leaves in which `tree` is out of date. */
  private readonly stale = new Set<number>();

  constructor(
    private readonly decisions: Decisions,
    private tree: Tree,
    private readonly window: Box,
  ) {
    const width = Number(window.width);
    const height = Number(window.height);
    this.stride = width;
    this.offsets = offsetsOf(decisions, width);
    this.cells = allocate(Uint8Array, width * height);
    this.changing = allocate(Int32Array, width * height);
    this.states = allocate(Uint8Array, width * height);
    this.beside = allocate(Int32Array, width * height);
    this.marks = allocate(Uint8Array, width * height);
    drawTree(tree, { ...window, width, height, scale: 1, pixels: this.cells });
    for (let at = 0; at < this.cells.length; at++) {
      if (this.cells[at] !== 0) this.changing[this.count++] = at;
    }
    this.plan();
  }

  /** Runs until either limit or the edge, and gives what it did and the cells. */
  advance(maxGenerations: number, maxWork: number) {
    let generations = 0;
    let work = 0;
    for (; generations < maxGenerations && work < maxWork && !this.isAtEdge; generations++) {
      work += this.rate;
      this.apply();
      this.plan();
    }
    work += this.stale.size * WORK.leaf;
    return { generations, work, tree: this.updateTree() };
  }

  /** Finds the next changes from the last. */
  private plan(): void {
    const { decisions, offsets, cells, changing, states, beside, marks } = this;
    let listed = 0;
    for (let i = 0; i < this.count; i++) {
      for (let input = 0; input < offsets.length; input++) {
        const at = changing[i]! - offsets[input]!;
        beside[listed] = at;
        listed += 1 - marks[at]!;
        marks[at] = 1;
      }
    }
    let count = 0;
    for (let i = 0; i < listed; i++) {
      const at = beside[i]!;
      const state = nextState(decisions, offsets, cells, at);
      marks[at] = 0;
      if (state === cells[at]) continue;
      changing[count] = at;
      states[count++] = state;
    }
    this.count = count;
    this.rate = (1 + Math.min(listed, count * offsets.length)) * offsets.length * WORK.input;
  }

  private apply(): void {
    const { stride, cells, changing, states } = this;
    const lastRows = cells.length - LEAF_SIDE * stride;
    for (let i = 0, last = -1; i < this.count; i++) {
      const at = changing[i]!;
      cells[at] = states[i]!;
      const y = (at / stride) | 0;
      const left = (at - y * stride) & -LEAF_SIDE;
      const leaf = (y & -LEAF_SIDE) * stride + left;
      if (leaf === last) continue;
      this.stale.add((last = leaf));
      this.isAtEdge ||=
        y < LEAF_SIDE || leaf >= lastRows || left === 0 || left === stride - LEAF_SIDE;
    }
  }

  private updateTree(): Tree {
    const { stride, cells, window } = this;
    for (const at of this.stale) {
      const leaf = this.tree.pool.leafOf((y, plane) => {
        let bits = 0;
        for (let x = 0; x < LEAF_SIDE; x++)
          bits |= ((cells[at + y * stride + x]! >> plane) & 1) << x;
        return bits;
      });
      const x = window.x + BigInt(at % stride);
      const y = window.y + BigInt(Math.floor(at / stride));
      this.tree = editLeaf(this.tree, { x, y }, () => leaf);
    }
    this.stale.clear();
    return this.tree;
  }
}
