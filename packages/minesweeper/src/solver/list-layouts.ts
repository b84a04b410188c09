// Lists or draws the members of a counted set of layouts, each a list of the unknown cells that are mines.
import type { Random } from '@recreo/core';
import type { LayoutSet } from './layout-set';
import type { Region } from './region';

/** Every way to fill a region that ends at `node`. */
export function listFillings({ plan, diagram }: Region, node: number): number[][] {
  return diagram.listWays(node, (layer, mines) => subsets(plan.groups[layer]!.cells, mines));
}

export function listLayouts(fitting: LayoutSet, interior: readonly number[]): number[][] {
  return fitting.diagram.listWays(fitting.last, (layer, choice) => {
    const region = fitting.regions[layer];
    return region
      ? listFillings(region, choice)
      : subsets(interior, fitting.interiorMines + choice);
  });
}

/** One layout, with all of them equally likely. */
export function drawMines(
  fitting: LayoutSet,
  interior: readonly number[],
  random: Random,
): number[] {
  const pick = (cells: readonly number[], count: number) =>
    random.shuffle([...cells]).slice(0, count);
  return fitting.diagram.drawPath(fitting.last, random).flatMap((choice, layer) => {
    const region = fitting.regions[layer];
    if (!region) return pick(interior, fitting.interiorMines + choice);
    const path = region.diagram.drawPath(choice, random);
    return path.flatMap((mines, group) => pick(region.plan.groups[group]!.cells, mines));
  });
}

function subsets(cells: readonly number[], size: number): number[][] {
  const found: number[][] = [];
  const chosen: number[] = [];
  const extend = (from: number): void => {
    if (chosen.length === size) return void found.push(chosen.slice());
    for (let i = from; i <= cells.length - size + chosen.length; i++) {
      chosen.push(cells[i]!);
      extend(i + 1);
      chosen.pop();
    }
  };
  extend(0);
  return found;
}
