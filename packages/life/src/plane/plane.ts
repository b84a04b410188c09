import { GameError } from '@recreo/core';
import type { Rule } from '../rule';
import { drawTree } from '../tree/draw';
import { setCell, translate, unite } from '../tree/edit';
import { countCells, findBounds } from '../tree/measure';
import { EMPTY, Pool } from '../tree/pool';
import { CENTER_Y, type Tree } from '../tree/tree';
import type { Box, Picture, Point } from '../types';
import type { Progress, Universe } from '../universe';
import { powerOfTwo, trailingZeros } from '../whole';
import { leap } from './hashlife';

export const DEFAULT_MEMORY = 1024;

/** More megabytes than this would hold more records than a table can number. */
const USABLE_MEMORY = 2800;

/** A record takes 32 bytes, and its share of the index 8 to 16 more. */
const RECORDS_A_MEGABYTE = 21_845;

/** The results to work out between two reports: some tens of milliseconds. */
const RESULTS_A_PIECE = 100_000;

/** A first leap of 2^this generations is short enough for any pattern to try. */
const FIRST_STRIDE = 8;

/** The endless plane. */
export class Plane implements Universe {
  readonly surface = undefined;

  /** `stride` is the exponent of the longest leap to try. It bears on speed and on nothing else. */
  constructor(
    readonly rule: Rule,
    private readonly tree: Tree,
    private readonly maxMemory: number,
    private readonly stride = FIRST_STRIDE,
  ) {}

  population(): bigint {
    return countCells(this.tree);
  }

  bounds(): Box {
    return findBounds(this.tree);
  }

  toTree(): Tree {
    return this.tree;
  }

  anchor(): Point<bigint> {
    return { x: 0n, y: BigInt(CENTER_Y) };
  }

  draw(picture: Picture): void {
    drawTree(this.tree, picture);
  }

  withCells(cells: readonly Point<bigint>[], alive: boolean): Plane {
    return this.edit((start) => cells.reduce((tree, cell) => setCell(tree, cell, alive), start));
  }

  withTree(added: Tree, offset: Point<bigint>): Plane {
    return this.edit((tree) => unite(tree, translate(added, offset)));
  }

  /**
   * Leaps by powers of two, the smallest first. Leaps lengthen while they are cheap, and shorten
   * when one does not fit in memory even after a collection.
   */
  *evolve(count: bigint): Generator<Progress, void> {
    const { rule, maxMemory, capacity } = this;
    // Memory is checked between pieces, so a piece must be a small part of it.
    const allowance = Math.min(RESULTS_A_PIECE, capacity >> 7);
    let { tree, stride } = this;
    let sizeBefore = tree.pool.size;
    let justCollected = false;

    for (let elapsed = 0n; elapsed < count;) {
      let exponent = Math.min(stride, trailingZeros(count - elapsed));
      if (tree.pool.size > capacity) {
        if (justCollected) {
          if (exponent === 0) throw this.outOfMemory();
          stride = exponent = Math.max(0, exponent - 2);
        }
        tree = collect(tree);
        sizeBefore = tree.pool.size;
        justCollected = true;
      }

      const next = leap(tree, rule, exponent, allowance);
      if (next) {
        if (exponent === stride && next.pool.size - sizeBefore < capacity / 4) stride++;
        elapsed = next.root === EMPTY ? count : elapsed + powerOfTwo(exponent);
        tree = next;
        sizeBefore = tree.pool.size;
        justCollected = false;
      }
      yield { universe: new Plane(rule, tree, maxMemory, stride), elapsed };
    }
  }

  /** How many records the working pool may hold. */
  private get capacity(): number {
    return Math.min(this.maxMemory, USABLE_MEMORY) * RECORDS_A_MEGABYTE;
  }

  private edit(change: (tree: Tree) => Tree): Plane {
    const before = this.tree.pool.size > this.capacity ? collect(this.tree) : this.tree;
    const after = change(before);
    if (after.root === before.root) return this;
    return new Plane(this.rule, after, this.maxMemory, this.stride);
  }

  private outOfMemory(): GameError {
    const message = `One generation of this pattern takes more than the ${this.maxMemory} MB allowed.`;
    return new GameError('over-budget', message);
  }
}

/**
 * Collects garbage by copying the live squares to a new pool. The old pool is left as it is for
 * the states that refer to it, and JavaScript frees it with the last of them.
 */
function collect({ pool, root, level }: Tree): Tree {
  const fresh = new Pool();
  return { pool: fresh, root: fresh.adopt(pool, root), level };
}
