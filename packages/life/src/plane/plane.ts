import { planesFor } from '../bits';
import type { Box, Cell, Picture, Point } from '../geometry';
import type { Rule } from '../rules/table';
import { CENTER, tilesToTree } from '../tiles/convert';
import { Snapshot } from '../tiles/snapshot';
import {
  countCells as countTileCells,
  drawTiles,
  findBounds as findTileBounds,
} from '../tiles/tiles';
import { drawTree } from '../tree/draw';
import { setCell, translate, unite } from '../tree/edit';
import { countCells, findBounds } from '../tree/measure';
import { Pool } from '../tree/pool';
import type { Tree } from '../tree/tree';
import type { Progress, Universe } from '../universe';
import { isFull, moveToNewPool } from './hashlife';
import { Run, type Cells, type Tuning } from './run';

/** The endless plane. */
export class Plane implements Universe {
  readonly surface = undefined;

  constructor(
    readonly rule: Rule,
    private readonly cells: Cells,
    private readonly tuning: Tuning,
  ) {}

  population(): bigint {
    const { cells } = this;
    return cells instanceof Snapshot ? BigInt(countTileCells(cells.peek())) : countCells(cells);
  }

  bounds(): Box {
    const { cells } = this;
    return cells instanceof Snapshot ? findTileBounds(cells.peek(), CENTER) : findBounds(cells);
  }

  toTree(): Tree {
    const { cells } = this;
    if (!(cells instanceof Snapshot)) return cells;
    return tilesToTree(cells.peek(), CENTER, new Pool(planesFor(this.rule.states)));
  }

  anchor(): Point<bigint> {
    return { x: BigInt(CENTER.x), y: BigInt(CENTER.y) };
  }

  draw(picture: Picture): void {
    const { cells } = this;
    if (cells instanceof Snapshot) drawTiles(cells.peek(), CENTER, picture);
    else drawTree(cells, picture);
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
  evolve(count: bigint): Iterable<Progress> {
    return report(this.rule, new Run(this.rule, this.cells, this.tuning, count));
  }

  private edit(change: (tree: Tree) => Tree): Plane {
    const tree = this.toTree();
    const before = isFull(tree.pool, this.tuning.maxMemory) ? moveToNewPool(tree, this.rule) : tree;
    const after = change(before);
    return after.root === before.root ? this : new Plane(this.rule, after, this.tuning);
  }
}

function* report(rule: Rule, run: Run): Generator<Progress, void> {
  const count = run.left;
  while (run.left > 0n) {
    run.advance();
    yield { universe: new Plane(rule, run.cells, run.tuning), elapsed: count - run.left };
  }
}
