import type { Cell, Point } from '../geometry';
import type { BinaryRule } from '../rules/table';
import type { Cells } from '../tiles/snapshot';
import { setCell, translate, unite } from '../tree/edit';
import type { Tree } from '../tree/tree';
import { Universe, type Progress } from '../universe';
import { createPool, isFull, moveToNewPool } from './hashlife';
import { Run, type Tuning } from './run';

/** The endless plane. */
export class Plane extends Universe {
  readonly surface = undefined;

  constructor(
    readonly rule: BinaryRule,
    protected readonly cells: Cells,
    private readonly tuning: Tuning,
  ) {
    super();
  }

  withCells(cells: readonly Required<Cell<bigint>>[]): Plane {
    return this.edit((start) =>
      cells.reduce((tree, cell) => setCell(tree, cell, cell.state), start),
    );
  }

  withTree(added: Tree, offset: Point<bigint>): Plane {
    return this.edit((tree) => unite(tree, translate(added, offset)));
  }

  // Not a generator itself, which would hold `this`, and so the first pool, for the whole run.
  evolve(start: bigint, count: bigint): Generator<Progress, void> {
    return report(this.rule, new Run(this.rule, this.cells, this.tuning, count), start + count);
  }

  private edit(change: (tree: Tree) => Tree): Plane {
    const tree = this.toTree();
    const before = isFull(tree.pool, this.tuning.maxMemory)
      ? moveToNewPool(tree, () => createPool(this.rule))
      : tree;
    const after = change(before);
    return after.root === before.root ? this : new Plane(this.rule, after, this.tuning);
  }
}

function* report(rule: BinaryRule, run: Run, end: bigint): Generator<Progress, void> {
  while (run.left > 0n) {
    run.advance();
    yield { generation: end - run.left, universe: new Plane(rule, run.cells, run.tuning) };
  }
}
