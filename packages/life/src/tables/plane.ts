import type { Cell, Point } from '../geometry';
import { Leaps, tooLittleMemory } from '../plane/leaps';
import { setCell, translate, unite } from '../tree/edit';
import type { Tree } from '../tree/tree';
import { Universe, type Progress } from '../universe';
import { createTablePool } from './hashlife';
import type { TableRule } from './rule-file';

/** The new results between two reports: some tens of milliseconds. */
const RESULTS_A_PIECE = 100_000;

/** The endless plane under a rule table, which always runs on HashLife. */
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
    return run(rule, new Leaps(cells, count, poolMaker(rule), maxMemory, stride), start + count);
  }

  private edited(tree: Tree): TablePlane {
    const { rule, cells, maxMemory, stride } = this;
    return tree.root === cells.root ? this : new TablePlane(rule, tree, maxMemory, stride);
  }
}

const poolMaker = (rule: TableRule) => () => createTablePool(rule);

function* run(rule: TableRule, leaps: Leaps, end: bigint): Generator<Progress, void> {
  while (leaps.left > 0n) {
    if (leaps.advance(RESULTS_A_PIECE) === undefined) throw tooLittleMemory(leaps.maxMemory);
    const { tree, left, maxMemory, stride } = leaps;
    yield { generation: end - left, universe: new TablePlane(rule, tree, maxMemory, stride) };
  }
}
