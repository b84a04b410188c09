import type { Box, Cell, Picture, Point } from './geometry';
import type { Layout } from './grid/layout';
import type { Rule } from './rule';
import { CENTER, tilesToTree } from './tiles/convert';
import { countTileCells, drawTiles, findTileBounds, type Tiles } from './tiles/tiles';
import { drawTree } from './tree/draw';
import { countCells, findBounds } from './tree/measure';
import { Pool } from './tree/pool';
import type { Tree } from './tree/tree';

/** How far a run has come. */
export interface Progress {
  readonly generation: bigint;
  readonly universe: Universe;
}

/** A universe's cells: a tree, or tiles that are to be read at once. */
export type Store = Tree | { peek(): Tiles };

/** The most microseconds that a grid's generation takes, and that making it editable does. */
export interface Rates {
  readonly generation: number;
  readonly copying: number;
}

/** A bounded grid or the plane. An edit that changes nothing gives the same object. */
export abstract class Universe {
  abstract readonly rule: Rule;
  /** The plane has none. */
  abstract readonly surface: Layout | undefined;
  protected abstract readonly cells: Store;

  /** An empty grid, filled with these tiles. */
  withSoup?(tiles: Tiles): Universe;
  /** Those of a grid that does not run on tiles. An endless one has none. */
  rates?(): Rates | undefined;
  /** Where the rule varies with time or place, equal cells have equal fates only in equal phases. */
  phaseAt?(generation: bigint, corner: Point<bigint>): number;

  /** Gives each cell its state, which is 0 for dead. */
  abstract withCells(cells: readonly Required<Cell<bigint>>[]): Universe;
  /** Lays the cells of `tree` over its own, moved by `offset`. The tree has the rule's planes. */
  abstract withTree(tree: Tree, offset: Point<bigint>): Universe;
  /** Runs `count` generations from `start`, and reports after each bounded piece of work. */
  abstract evolve(start: bigint, count: bigint): Generator<Progress, void>;

  /** The cell that tiles count from. The pixels of every scale are lined up with its corner. */
  get origin(): Point<number> {
    return this.surface ?? CENTER;
  }

  population(): bigint {
    const { cells } = this;
    return 'peek' in cells ? BigInt(countTileCells(cells.peek())) : countCells(cells);
  }

  bounds(): Box {
    const { cells, origin } = this;
    return 'peek' in cells ? findTileBounds(cells.peek(), origin) : findBounds(cells);
  }

  toTree(): Tree {
    if (!('peek' in this.cells)) return this.cells;
    const tiles = this.cells.peek();
    return tilesToTree(tiles, this.origin, new Pool(tiles.planes));
  }

  /** Fills a blank picture that is lined up with the origin. */
  draw(picture: Picture): void {
    if ('peek' in this.cells) drawTiles(this.cells.peek(), this.origin, picture);
    else drawTree(this.cells, picture);
  }
}
