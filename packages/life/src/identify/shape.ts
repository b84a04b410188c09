// What it takes for two generations to be the same pattern. Along an endless side or round a plain
// torus it may have moved. Between dead edges it may not, since what moves there will meet one, nor
// across a twist or a shift: there, a spaceship is an oscillator that comes back to its place.
import { initialize } from '../initialize';
import { bounds, liveCells, population } from '../queries';
import { findSymmetries } from '../rules/table';
import type { Surface } from '../surface';
import { step } from '../transition';
import { translate } from '../tree/edit';
import { pack } from '../tree/pack';
import { copyTree } from '../tree/tree';
import type { Point, State } from '../types';
import { findShift, type Cells } from './cells';
import { apgcodeOf, isTooLarge, MAX_OBJECT_CELLS } from './naming';

/** Figures that equal shapes share, and that cost far less to find. */
export function summaryOf(state: State): string {
  if (state.universe.surface) return String(population(state));
  const { width, height } = bounds(state);
  return [population(state), width, height].join();
}

/** A pattern apart from its place, and its place. */
export function shapeOf(state: State): Point<bigint> & { readonly cells: string } {
  const { universe, generation } = state;
  const { surface } = universe;
  const count = population(state);
  const placed = (corner: Point<bigint>, cells: string) => {
    const phase = count > 0n ? (universe.phaseAt?.(generation, corner) ?? 0) : 0;
    return { x: corner.x, y: corner.y, cells: `${phase} ${cells}` };
  };
  if (isPlainlyWrapped(surface) && count <= MAX_OBJECT_CELLS) {
    const { corner, cells } = gatherCells(state);
    const listed = cells.map((cell) => Object.values(cell).join());
    return placed(corner, listed.sort().join(' '));
  }
  const box = bounds(state);
  const corner = { x: surface?.width ? 0n : box.x, y: surface?.height ? 0n : box.y };
  const tree = copyTree(universe.toTree());
  return placed(corner, pack(translate(tree, { x: -corner.x, y: -corner.y })));
}

const isPlainlyWrapped = (surface: Surface | undefined): surface is Surface =>
  surface !== undefined && surface.wrap && !surface.seams;

/** How far a shape moved. On a torus that is the shorter way round. */
export function displacementOf(from: Point<bigint>, to: Point<bigint>, surface?: Surface) {
  const along = (distance: bigint, side?: number) =>
    Number(distance) - (side ? side * Math.round(Number(distance) / side) : 0);
  return { x: along(to.x - from.x, surface?.width), y: along(to.y - from.y, surface?.height) };
}

/** The live cells from their top left corner, in one piece even if they lie across a torus's seams. */
function gatherCells(state: State): { corner: Point<bigint>; cells: Point<number>[] } {
  const { surface } = state.universe;
  const box = bounds(state);
  const cells = liveCells(state).map((cell) => ({
    ...cell,
    x: Number(cell.x - box.x),
    y: Number(cell.y - box.y),
  }));
  if (!isPlainlyWrapped(surface)) return { corner: box, cells };

  // An endless side is like a circle that is too long to be crossed.
  const width = surface.width || 2 * Number(box.width);
  const height = surface.height || 2 * Number(box.height);
  const along = (axis: 'x' | 'y') => cells.map((cell) => cell[axis]);
  const left = afterWidestGap(along('x'), width);
  const top = afterWidestGap(along('y'), height);
  return {
    corner: { x: box.x + BigInt(left), y: box.y + BigInt(top) },
    cells: cells.map((cell) => ({
      ...cell,
      x: (cell.x - left + width) % width,
      y: (cell.y - top + height) % height,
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

/**
 * The apgcode of an object with this period. There is none for a huge one, for one of more than two
 * states, or for one that needs the edges of its grid.
 */
export function findApgcode(state: State, period: number, moves: boolean): string | undefined {
  const { rule } = state.universe;
  if (rule.kind !== 'binary' || rule.states > 2 || rule.hasB0) return undefined;
  if (population(state) > MAX_OBJECT_CELLS) return undefined;
  const { cells } = gatherCells(state);
  if (isTooLarge(cells, period)) return undefined;

  let phase = step(initialize({ rule: rule.name }), { type: 'set', cells });
  const start = bounds(phase);
  const phases: Cells[] = [];
  while (phases.length < period) {
    const reached = gatherCells(phase).cells;
    if (reached.length === 0 || isTooLarge(reached, 1)) return undefined;
    phases.push(reached);
    phase = step(phase, { type: 'tick' });
  }
  const end = gatherCells(phase);
  const hasMoved = end.corner.x !== start.x || end.corner.y !== start.y;
  if (hasMoved !== moves || !findShift(cells, end.cells)) return undefined;
  return apgcodeOf({ phases, period, moves }, findSymmetries(rule));
}
