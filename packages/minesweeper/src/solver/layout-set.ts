// Counts the layouts of a whole position. Regions affect each other only through the total of
// mines, so one more diagram joins them: a layer for each region, and a last one for the interior,
// the unknown cells that touch no number and take whatever mines are left.
import type { Budget } from './budget';
import { Counts } from './counts';
import { Diagram } from './diagram';
import { noLayoutFits, type Field } from './field';
import { planRegions } from './plan';
import { countRegion, type Region } from './region';

/** How many cells are unknown, and how many mines they hold. */
export interface Totals {
  readonly unknown: number;
  readonly mines: number;
}

/** Every layout that fits a position. */
export interface LayoutSet extends Totals {
  /** A region's layer chooses the node of one of its fillings. */
  readonly regions: readonly Region[];
  readonly interior: number;
  /** The interior's layer chooses how many mines it has beyond these. */
  readonly interiorMines: number;
  readonly diagram: Diagram;
  /** The node that all layouts lead to. */
  readonly last: number;
}

/** A binomial is built up one factor at a time, and this many take about one step. */
const FACTORS_A_STEP = 16;

/** It throws if no layout fits. */
export function findLayouts(field: Field, budget: Budget): LayoutSet {
  const regions = planRegions(field.clues(), budget).map((plan) => countRegion(plan, budget));
  const fitting = joinRegions(regions, field, budget);
  if (!fitting) throw noLayoutFits();
  return fitting;
}

/** The layouts of these regions and the interior, or nothing if none fits. */
export function joinRegions(
  unsorted: readonly Region[],
  { unknown, mines }: Totals,
  budget: Budget,
): LayoutSet | undefined {
  // Regions with one possible total go first, while the layers are still one node wide.
  const regions = [...unsorted].sort((a, b) => a.fillings.length - b.fillings.length);
  const diagram = new Diagram();
  let sums = [0];
  let interior = unknown;
  for (const region of regions) {
    budget.spend(sums.length * region.fillings.length);
    sums = addRegion(diagram, sums, region, mines);
    interior -= region.plan.cells.length;
  }

  let least = Infinity;
  let most = -1;
  for (const sum of sums) {
    if (mines - sum > interior) continue;
    least = Math.min(least, mines - sum);
    most = Math.max(most, mines - sum);
  }
  if (most < 0) return undefined;

  budget.spend(most / FACTORS_A_STEP);
  diagram.addLayer(Counts.binomials(interior, least, most));
  const last = diagram.addNode();
  sums.forEach((sum, i) => {
    if (mines - sum <= interior) diagram.addEdge(last - sums.length + i, last, mines - sum - least);
  });
  return { unknown, mines, regions, interior, interiorMines: least, diagram, last };
}

/** Adds a layer. It takes the mines so far at each of the last nodes, and gives those at the new. */
function addRegion(diagram: Diagram, sums: readonly number[], region: Region, limit: number) {
  const first = diagram.counts.length - sums.length;
  const lowest = sums.reduce((a, b) => Math.min(a, b), limit);
  const fewest = region.fillings.reduce((a, { mines }) => Math.min(a, mines), limit);
  const nodes: (number | undefined)[] = [];
  const nextSums: number[] = [];
  diagram.addLayer(region.diagram.counts);
  for (let i = 0; i < sums.length; i++) {
    for (const { mines, node: filling } of region.fillings) {
      const sum = sums[i]! + mines;
      if (sum > limit) continue;
      let node = nodes[sum - lowest - fewest];
      if (node === undefined) {
        node = nodes[sum - lowest - fewest] = diagram.addNode();
        nextSums.push(sum);
      }
      diagram.addEdge(first + i, node, filling);
    }
  }
  return nextSums;
}

/** How many layouts there are, or `Infinity` if that is astronomical. */
export const countLayouts = ({ diagram, last }: LayoutSet): number => diagram.counts.at(last);

/** The share of the layouts of `whole` that are in `part`. */
export const shareOf = (part: LayoutSet, whole: LayoutSet): number =>
  part.diagram.counts.shareOf(part.last, whole.diagram.counts, whole.last);
