import { copyWords } from '../allocate';
import { highestBit } from '../bits';
import type { Cell, Point } from '../geometry';
import { circuitOf } from '../kernel/circuit';
import type { BinaryRule } from '../rules/table';
import { Snapshot } from '../tiles/snapshot';
import { haveSameWords, writeRow, type Tiles } from '../tiles/tiles';
import { workspaceFor } from '../tiles/workspace';
import { forEachBand } from '../tree/bands';
import { EMPTY, LEAF_SIDE } from '../tree/pool';
import type { Tree } from '../tree/tree';
import { Universe, type Progress } from '../universe';
import { checkInside, checkPatternInside, tileAt, type Layout } from './layout';
import { stepPlainly } from './plain-step';

/** Tiles times the rule's gates, between two reports: some tens of milliseconds. */
const WORK_A_PIECE = 16_777_216;

/** A bounded grid, with dead edges or joined ones. */
export class Grid extends Universe {
  constructor(
    readonly rule: BinaryRule,
    readonly surface: Layout,
    protected readonly cells: Snapshot,
  ) {
    super();
  }

  withCells(cells: readonly Required<Cell<bigint>>[]): Grid {
    const { surface } = this;
    return this.edit((tiles) => {
      for (const cell of cells) {
        checkInside(surface, cell, 'The cell is at');
        const column = Number(cell.x) - surface.x;
        const row = Number(cell.y) - surface.y;
        const bitsOf = (plane: number) => -((cell.state >> plane) & 1);
        writeRow(tiles, tileAt(surface, column, row), row, 1 << column, bitsOf);
      }
    });
  }

  withTree(tree: Tree, offset: Point<bigint>): Grid {
    if (tree.root === EMPTY) return this;
    checkPatternInside(this.surface, tree, offset);
    const origin = { x: BigInt(this.surface.x) - offset.x, y: BigInt(this.surface.y) - offset.y };
    return this.edit((tiles) => addTree(tiles, this.surface, tree, origin));
  }

  override withSoup(tiles: Tiles): Grid {
    const { rule, surface } = this;
    return new Grid(rule, surface, new Snapshot(rule, surface, tiles));
  }

  /** Every grid repeats itself in the end. Brent's method notices, and skips the whole cycles. */
  *evolve(start: bigint, count: bigint): Generator<Progress, void> {
    const { rule, surface } = this;
    const work = this.cells.count * (circuitOf(rule).gates.length + 16);
    // A power of two is a multiple of the commonest periods.
    const piece = BigInt(Math.max(2, WORK_A_PIECE >> highestBit(work)));
    let { cells } = this;
    let mark: { tiles: Tiles; elapsed: bigint } | undefined;

    for (let elapsed = 0n; elapsed < count;) {
      const generations = count - elapsed < piece ? count - elapsed : piece;
      cells = this.run(cells, Number(generations));
      elapsed += generations;

      if (elapsed < count) {
        if (mark && haveSameWords(cells.peek(), mark.tiles)) {
          elapsed = count - ((count - elapsed) % (elapsed - mark.elapsed));
        }
        if (!mark || elapsed >= 2n * mark.elapsed) mark = { tiles: cells.read(), elapsed };
      }
      yield { generation: start + elapsed, universe: new Grid(rule, surface, cells) };
    }
  }

  private run(cells: Snapshot, count: number): Snapshot {
    const { rule, surface } = this;
    if (!workspaceFor(rule)) {
      return new Snapshot(rule, surface, stepPlainly(cells.read(), surface, rule, count));
    }
    while (count > 0) {
      const { next, generations, isSettled } = cells.advance(count);
      count = isSettled ? (count - generations) % 2 : count - generations;
      cells = next;
    }
    return cells;
  }

  private edit(change: (tiles: Tiles) => void): Grid {
    const { rule, surface } = this;
    const before = this.cells.read();
    const after = { ...before, words: copyWords(before.words) };
    change(after);
    if (haveSameWords(after, before)) return this;
    return new Grid(rule, surface, new Snapshot(rule, surface, after));
  }
}

/** Writes a tree that fits the grid, with its cell `origin` at the top left. */
function addTree(tiles: Tiles, layout: Layout, tree: Tree, origin: Point<bigint>): void {
  const { pool } = tree;
  forEachBand(tree, origin, (top, leaves) => {
    for (const { x, leaf } of leaves) {
      for (let y = 0; y < LEAF_SIDE; y++) {
        const cells = pool.row(leaf, y);
        if (cells === 0) continue;
        // A leaf's row may go on in the next tile.
        const tile = tileAt(layout, x, top + y);
        const bitsOf = (plane: number) => pool.planeRow(leaf, y, plane);
        writeRow(tiles, tile, top + y, cells << x, (plane) => bitsOf(plane) << x);
        writeRow(tiles, tile + 1, top + y, spill(cells, x), (plane) => spill(bitsOf(plane), x));
      }
    }
  });
}

/** The bits that `bits << shift` loses. */
const spill = (bits: number, shift: number) => (bits >>> 1) >>> ~shift;
