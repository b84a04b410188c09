import type { Box, Cell, Picture, Point } from './geometry';
import type { Surface } from './rule';
import type { Rule } from './rules/table';
import type { Tree } from './tree/tree';

/** How far a run has come. */
export interface Progress {
  readonly universe: Universe;
  readonly elapsed: bigint;
}

/** A bounded grid or the plane. An edit that changes nothing gives the same object. */
export interface Universe {
  readonly rule: Rule;
  /** The plane has none. */
  readonly surface: Surface | undefined;

  population(): bigint;
  bounds(): Box;
  toTree(): Tree;
  /** A cell whose corner the pixels of every scale are lined up with. */
  anchor(): Point<bigint>;
  /** Fills a blank picture that is lined up with the anchor. */
  draw(picture: Picture): void;

  /** Gives each cell its state, which is 0 for dead. */
  withCells(cells: readonly Required<Cell<bigint>>[]): Universe;
  /** Lays the cells of `tree` over its own, moved by `offset`. The tree has the rule's planes. */
  withTree(tree: Tree, offset: Point<bigint>): Universe;
  /** Runs `count` generations, and reports after each bounded piece of work. */
  evolve(count: bigint): Iterable<Progress>;
}
