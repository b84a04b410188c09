import { copyWords } from '../allocate';
import { highestBit } from '../bits';
import type { Cell, Point } from '../geometry';
import { circuitOf } from '../kernel/circuit';
import type { BinaryRule } from '../rules/table';
import { Snapshot } from '../tiles/snapshot';
import { haveSameWords, type Tiles } from '../tiles/tiles';
import { workspaceFor } from '../tiles/workspace';
import { EMPTY } from '../tree/pool';
import type { Tree } from '../tree/tree';
import { Universe, type Progress } from '../universe';
import { checkInside, checkPatternInside, tileAt, type Layout } from './layout';
import { stepPlainly } from './plain-step';
import { writeCell, writeTree, type Locator } from './write';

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
    return this.edit((tiles, locate) => {
      for (const cell of cells) {
        checkInside(surface, cell, 'The cell is at');
        writeCell(tiles, locate, surface, cell);
      }
    });
  }

  withTree(tree: Tree, offset: Point<bigint>): Grid {
    if (tree.root === EMPTY) return this;
    checkPatternInside(this.surface, tree, offset);
    return this.edit((tiles, locate) => writeTree(tiles, locate, this.surface, tree, offset));
  }

  override withSoup(tiles: Tiles): Grid {
    const { rule, surface } = this;
    return new Grid(rule, surface, new Snapshot(rule, surface, tiles));
  }

  /** Every grid repeats itself in the end. Brent's method notices, and skips the whole cycles. */
  *evolve(start: bigint, count: bigint): Generator<Progress, void> {
    const { rule, surface } = this;
    const work = this.cells.count * (circuitOf(rule).size + 16);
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

  private edit(change: (tiles: Tiles, locate: Locator) => void): Grid {
    const { rule, surface } = this;
    const before = this.cells.read();
    const after = { ...before, words: copyWords(before.words) };
    change(after, (x, y) => tileAt(surface, x, y));
    if (haveSameWords(after, before)) return this;
    return new Grid(rule, surface, new Snapshot(rule, surface, after));
  }
}
