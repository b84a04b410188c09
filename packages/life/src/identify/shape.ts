// What it takes for two generations to be the same pattern. On the plane and on a torus it may have
// moved. Between dead edges it may not, since what moves there will meet one.
import { bounds, liveCells, population } from '../queries';
import type { Surface } from '../rule';
import { translate } from '../tree/edit';
import { pack } from '../tree/pack';
import { copyTree } from '../tree/tree';
import type { Point, State } from '../types';
import { ORIGIN } from '../geometry';

/** A pattern apart from its place, and its place. */
export interface Shape extends Point<bigint> {
  readonly cells: string;
}

/** The most cells that are followed across the seams of a torus, or given an apgcode. */
export const MAX_OBJECT_CELLS = 10_000;

/** Figures that equal shapes share, and that cost far less to find. */
export function summaryOf(state: State): string {
  if (state.universe.surface) return String(population(state));
  const { width, height } = bounds(state);
  return [population(state), width, height].join();
}

export function shapeOf(state: State): Shape {
  const { surface } = state.universe;
  if (surface?.wrap && population(state) <= MAX_OBJECT_CELLS) {
    const { corner, cells } = gatherCells(state);
    return {
      ...corner,
      cells: cells
        .map((cell) => Object.values(cell).join())
        .sort()
        .join(' '),
    };
  }
  const { x, y } = surface ? ORIGIN : bounds(state);
  const tree = copyTree(state.universe.toTree());
  return { x, y, cells: pack(translate(tree, { x: -x, y: -y })) };
}

/** How far a shape moved. On a torus that is the shorter way round. */
export function displacementOf(from: Shape, to: Shape, surface?: Surface): Point<number> {
  const along = (distance: bigint, side?: number) =>
    Number(distance) - (side ? side * Math.round(Number(distance) / side) : 0);
  return { x: along(to.x - from.x, surface?.width), y: along(to.y - from.y, surface?.height) };
}

/** The live cells from their top left corner, in one piece even if they lie across a torus's seams. */
export function gatherCells(state: State): { corner: Point<bigint>; cells: Point<number>[] } {
  const { surface } = state.universe;
  const torus = surface?.wrap ? surface : undefined;
  const box = bounds(state);
  const cells = liveCells(state).map((cell) => ({
    ...cell,
    x: Number(cell.x - box.x),
    y: Number(cell.y - box.y),
  }));
  if (!torus) return { corner: box, cells };

  const left = afterWidestGap(
    cells.map(({ x }) => x),
    torus.width,
  );
  const top = afterWidestGap(
    cells.map(({ y }) => y),
    torus.height,
  );
  return {
    corner: { x: box.x + BigInt(left), y: box.y + BigInt(top) },
    cells: cells.map((cell) => ({
      ...cell,
      x: (cell.x - left + torus.width) % torus.width,
      y: (cell.y - top + torus.height) % torus.height,
    })),
  };
}

/** Of some positions around a circle, the one that follows the longest stretch with none. */
function afterWidestGap(positions: number[], circle: number): number {
  positions.sort((a, b) => a - b);
  let found = 0;
  let widest = 0;
  let previous = (positions.at(-1) ?? 0) - circle;
  for (const position of positions) {
    if (position - previous > widest) {
      found = position;
      widest = position - previous;
    }
    previous = position;
  }
  return found;
}
