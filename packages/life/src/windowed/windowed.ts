import { GameError } from '@recreo/core';
import { planesFor } from '../bits';
import type { Cell, Point } from '../geometry';
import { checkInside, checkPatternInside, layOut, type Layout } from '../grid/layout';
import { writeCell, writeTree, type Locator } from '../grid/write';
import type { Rule } from '../rule';
import { isBounded, type Surface } from '../surface';
import type { Tiles } from '../tiles/tiles';
import { countTiles, findBounds } from '../tree/measure';
import { EMPTY } from '../tree/pool';
import type { Tree } from '../tree/tree';
import { Universe, type Progress, type Rates } from '../universe';
import { edgesOf } from './edges';
import { checkTileCount, mostWork, runTiles, type Setting } from './run';
import type { Stepper } from './stepper';
import { editTiles, TileList } from './tile-list';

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
  return new Windowed(rule, layout, setting, new TileList(planesFor(rule.states), 0).finish());
}

const refuse = ({ name }: Rule, where: string) =>
  new GameError('unsupported', `The rule ${name} is not supported ${where}.`);

/** The microseconds that an edit takes: at least, and for each plane of each tile. */
const COPYING = { base: 10, tile: 1 };

/** The plane and the tubes end this far from the origin, so that their tiles can be numbered. */
const MAX_DISTANCE = 8_589_934_592n;

/** A universe that is run in windows of a byte for each cell, which suits any rule and any edges. */
class Windowed extends Universe {
  protected readonly cells = { peek: () => this.tiles };

  constructor(
    readonly rule: Rule,
    readonly surface: Layout | undefined,
    private readonly setting: Setting,
    private readonly tiles: Tiles,
  ) {
    super();
  }

  override rates(): Rates | undefined {
    const { surface, setting } = this;
    if (!isBounded(surface)) return undefined;
    const planes = planesFor(this.rule.states);
    const copying = COPYING.base + surface.columns * surface.rows * planes * COPYING.tile;
    return { generation: mostWork(setting, planes) / 1000, copying };
  }

  override phaseAt(generation: bigint, { x, y }: Point<bigint>): number {
    const { alternates, isTriangular } = this.setting.stepper;
    return Number((alternates ? generation & 1n : 0n) + (isTriangular ? 2n * ((x + y) & 1n) : 0n));
  }

  withCells(cells: readonly Required<Cell<bigint>>[]): Windowed {
    return this.edit((tiles, locate) => {
      for (const cell of cells) {
        if (this.surface) checkInside(this.surface, cell, 'The cell is at');
        checkDistance(cell);
        writeCell(tiles, locate, this.origin, cell);
      }
    });
  }

  withTree(tree: Tree, offset: Point<bigint>): Windowed {
    if (tree.root === EMPTY) return this;
    if (this.surface) checkPatternInside(this.surface, tree, offset);
    const { x, y, width, height } = findBounds(tree);
    checkDistance({ x: offset.x + x, y: offset.y + y });
    checkDistance({ x: offset.x + x + width - 1n, y: offset.y + y + height - 1n });
    checkTileCount(this.setting, countTiles(tree).tiles * tree.pool.planes);
    return this.edit((tiles, locate) => writeTree(tiles, locate, this.origin, tree, offset));
  }

  override withSoup(tiles: Tiles): Windowed {
    return this.with(tiles);
  }

  *evolve(start: bigint, count: bigint): Generator<Progress, void> {
    for (const { tiles, elapsed } of runTiles(this.setting, this.tiles, start, count)) {
      yield { generation: start + elapsed, universe: this.with(tiles) };
    }
  }

  private edit(change: (tiles: Tiles, locate: Locator) => void): Windowed {
    const tiles = editTiles(this.tiles, change);
    return tiles === this.tiles ? this : this.with(tiles);
  }

  private with(tiles: Tiles): Windowed {
    return new Windowed(this.rule, this.surface, this.setting, tiles);
  }
}

function checkDistance({ x, y }: Point<bigint>): void {
  if ([x, y].every((at) => at >= -MAX_DISTANCE && at <= MAX_DISTANCE)) return;
  const message = `A cell at (${String(x)}, ${String(y)}) is too far: under this rule or on this grid, the limit is 2^33 from the origin.`;
  throw new GameError('too-large', message);
}
