import type { Cell, Point } from '../geometry';
import { setCell, translate, unite } from '../tree/edit';
import type { Tree } from '../tree/tree';
import { Universe, type Progress } from '../universe';
import type { TableRule } from './rule-file';
import { TableRun } from './run';

/** The endless plane under a rule table. */
export class TablePlane extends Universe {
  readonly surface = undefined;

  constructor(
    readonly rule: TableRule,
    protected readonly cells: Tree,
    private readonly maxMemory: number,
    private readonly stride?: number,
  ) {
    super();
  }

  withCells(cells: readonly Required<Cell<bigint>>[]): TablePlane {
    return this.edited(cells.reduce((tree, cell) => setCell(tree, cell, cell.state), this.cells));
  }

  withTree(added: Tree, offset: Point<bigint>): TablePlane {
    return this.edited(unite(this.cells, translate(added, offset)));
  }

  // Not a generator itself, which would hold `this`, and so the first pool, for the whole run.
  evolve(start: bigint, count: bigint): Generator<Progress, void> {
    const { rule, cells, maxMemory, stride } = this;
    return report(
      rule,
      new TableRun(rule, cells, count, maxMemory, stride),
      start + count,
      maxMemory,
    );
  }

  private edited(tree: Tree): TablePlane {
    const { rule, cells, maxMemory, stride } = this;
    return tree.root === cells.root ? this : new TablePlane(rule, tree, maxMemory, stride);
  }
}

function* report(
  rule: TableRule,
  run: TableRun,
  end: bigint,
  maxMemory: number,
): Generator<Progress, void> {
  for (const { tree, left, stride } of run.pieces()) {
    yield { generation: end - left, universe: new TablePlane(rule, tree, maxMemory, stride) };
  }
}
