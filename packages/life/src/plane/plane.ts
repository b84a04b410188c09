import type { Rule } from '../rule';
import { drawTree } from '../tree/draw';
import { setCell, translate, unite } from '../tree/edit';
import { countCells, findBounds } from '../tree/measure';
import { CENTER_Y, type Tree } from '../tree/tree';
import type { Box, Picture, Point } from '../geometry';
import type { Progress, Universe } from '../universe';
import { collect, isFull, runTree, type Pace } from './run';

/** The endless plane. */
export class Plane implements Universe {
  readonly surface = undefined;

  constructor(
    readonly rule: Rule,
    private readonly tree: Tree,
    private readonly pace: Pace,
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
    return this.edit((start) =>
      cells.reduce((tree, cell) => setCell(tree, cell, Number(alive)), start),
    );
  }

  withTree(added: Tree, offset: Point<bigint>): Plane {
    return this.edit((tree) => unite(tree, translate(added, offset)));
  }

  // Not a generator itself, which would hold `this`, and so the first pool, for the whole run.
  evolve(count: bigint): Iterable<Progress> {
    return toProgress(this.rule, runTree(this.tree, this.rule, this.pace, count));
  }

  private edit(change: (tree: Tree) => Tree): Plane {
    const before = isFull(this.tree, this.pace.maxMemory) ? collect(this.tree) : this.tree;
    const after = change(before);
    return after.root === before.root ? this : new Plane(this.rule, after, this.pace);
  }
}

function* toProgress(rule: Rule, pieces: ReturnType<typeof runTree>): Generator<Progress, void> {
  for (const { tree, pace, elapsed } of pieces) {
    yield { universe: new Plane(rule, tree, pace), elapsed };
  }
}
