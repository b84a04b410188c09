import { GameError } from '@recreo/core';
import { planesFor } from '../bits';
import type { Cell, Point } from '../geometry';
import { checkInside, checkPatternInside, layOut, type Layout } from '../grid/layout';
import type { Rule } from '../rule';
import { isBounded, type Surface } from '../surface';
import { CENTER, tilesToTree, treeToTiles } from '../tiles/convert';
import type { Tiles } from '../tiles/tiles';
import { setCell, translate, unite } from '../tree/edit';
import { countTiles } from '../tree/measure';
import { Pool } from '../tree/pool';
import { emptyTree, type Tree } from '../tree/tree';
import { Universe, type Progress, type Rates, type Store } from '../universe';
import { edgesOf } from './edges';
import { checkReach, checkTileCount, mostWork, runTiles, type Setting } from './run';
import type { Stepper } from './stepper';

/** An empty universe of any shape, whose rule `stepper` runs. */
export function createWindowed(
  rule: Rule,
  surface: Surface | undefined,
  maxMemory: number,
  stepper: Stepper,
): Universe {
  if (stepper.reach === Infinity && !isBounded(surface)) {
    throw refuse(rule, 'in endless space, which it would fill at once. Give it a grid');
  }
  if (stepper.range > 1 && surface?.seams) {
    throw refuse(rule, 'on a twisted or shifted grid, since it looks beyond the eight neighbours');
  }
  const layout = surface && layOut(surface);
  const setting = { stepper, edges: edgesOf(layout), maxMemory };
  return new Windowed(rule, layout, setting, emptyTree(new Pool(planesFor(rule.states))));
}

const refuse = ({ name }: Rule, where: string) =>
  new GameError('unsupported', `The rule ${name} is not supported ${where}.`);

/** In microseconds, for each plane of each tile: to turn it into a tree and back. */
const COPYING_A_TILE = 8;

/** A universe that is run in windows of a byte for each cell, which suits any rule and any edges. */
class Windowed extends Universe {
  constructor(
    readonly rule: Rule,
    readonly surface: Layout | undefined,
    private readonly setting: Setting,
    protected readonly cells: Store,
  ) {
    super();
  }

  override get origin(): Point<number> {
    return CENTER;
  }

  override rates(): Rates | undefined {
    const { surface, setting } = this;
    if (!isBounded(surface)) return undefined;
    const planes = planesFor(this.rule.states);
    const copying = surface.columns * surface.rows * planes * COPYING_A_TILE;
    return { generation: mostWork(setting, planes) / 1000, copying };
  }

  override phaseAt(generation: bigint, { x, y }: Point<bigint>): number {
    const { alternates, isTriangular } = this.setting.stepper;
    return Number((alternates ? generation & 1n : 0n) + (isTriangular ? 2n * ((x + y) & 1n) : 0n));
  }

  withCells(cells: readonly Required<Cell<bigint>>[]): Windowed {
    const { surface } = this;
    if (surface) for (const cell of cells) checkInside(surface, cell, 'The cell is at');
    return this.edit((start) =>
      cells.reduce((tree, cell) => setCell(tree, cell, cell.state), start),
    );
  }

  withTree(added: Tree, offset: Point<bigint>): Windowed {
    if (this.surface) checkPatternInside(this.surface, added, offset);
    return this.edit((tree) => unite(tree, translate(added, offset)));
  }

  override withSoup(tiles: Tiles): Windowed {
    return this.with(tilesToTree(tiles, this.surface!, new Pool(tiles.planes)));
  }

  *evolve(start: bigint, count: bigint): Generator<Progress, void> {
    if (count === 0n) return;
    for (const { tiles, elapsed } of runTiles(this.setting, this.toTiles(), start, count)) {
      yield { generation: start + elapsed, universe: this.with({ peek: () => tiles }) };
    }
  }

  private toTiles(): Tiles {
    const { cells } = this;
    if ('peek' in cells) return cells.peek();
    checkReach(cells.level);
    const { tiles } = countTiles(cells);
    checkTileCount(this.setting, tiles * cells.pool.planes);
    return treeToTiles(cells, tiles);
  }

  private edit(change: (tree: Tree) => Tree): Windowed {
    const before = this.toTree();
    const after = change(before);
    return after.root === before.root ? this : this.with(after);
  }

  private with(cells: Store): Windowed {
    return new Windowed(this.rule, this.surface, this.setting, cells);
  }
}
