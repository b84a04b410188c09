// What it takes for two generations to be the same pattern. On the plane and on a torus it may have
// moved. Between dead edges it may not, since what moves there will meet one.
import { formatCells } from '../files/apgcode';
import { ORIGIN } from '../geometry';
import { initialize } from '../initialize';
import { bounds, liveCells, population } from '../queries';
import { findSymmetries } from '../rules/table';
import type { Surface } from '../surface';
import { step } from '../transition';
import { translate } from '../tree/edit';
import { pack } from '../tree/pack';
import { copyTree } from '../tree/tree';
import type { Point, State } from '../types';

/** The most cells that are followed across the seams of a torus, or given an apgcode. */
const MAX_OBJECT_CELLS = 10_000;

/** Figures that equal shapes share, and that cost far less to find. */
export function summaryOf(state: State): string {
  if (state.universe.surface) return String(population(state));
  const { width, height } = bounds(state);
  return [population(state), width, height].join();
}

/** A pattern apart from its place, and its place. */
export function shapeOf(state: State): Point<bigint> & { readonly cells: string } {
  const { surface } = state.universe;
  if (surface?.wrap && population(state) <= MAX_OBJECT_CELLS) {
    const { corner, cells } = gatherCells(state);
    const listed = cells.map((cell) => Object.values(cell).join());
    return { ...corner, cells: listed.sort().join(' ') };
  }
  const { x, y } = surface ? ORIGIN : bounds(state);
  const tree = copyTree(state.universe.toTree());
  return { x, y, cells: pack(translate(tree, { x: -x, y: -y })) };
}

/** How far a shape moved. On a torus that is the shorter way round. */
export function displacementOf(from: Point<bigint>, to: Point<bigint>, surface?: Surface) {
  const along = (distance: bigint, side?: number) =>
    Number(distance) - (side ? side * Math.round(Number(distance) / side) : 0);
  return { x: along(to.x - from.x, surface?.width), y: along(to.y - from.y, surface?.height) };
}

/** The live cells from their top left corner, in one piece even if they lie across a torus's seams. */
function gatherCells(state: State): { corner: Point<bigint>; cells: Point<number>[] } {
  const { surface } = state.universe;
  const torus = surface?.wrap ? surface : undefined;
  const box = bounds(state);
  const cells = liveCells(state).map((cell) => ({
    ...cell,
    x: Number(cell.x - box.x),
    y: Number(cell.y - box.y),
  }));
  if (!torus) return { corner: box, cells };

  const along = (axis: 'x' | 'y') => cells.map((cell) => cell[axis]);
  const left = afterWidestGap(along('x'), torus.width);
  const top = afterWidestGap(along('y'), torus.height);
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

// An object has one apgcode: of those of all its phases, turned and reflected every way, the
// shortest, and then the first in alphabetical order.

/** The longest side of an object that is given a code. */
const MAX_OBJECT_SIDE = 1000;

/** The most cells in all its phases together. */
const MAX_PHASE_CELLS = 500_000;

/**
 * The drawing in the apgcode of an object with this period. There is none for a huge one, for one of
 * more than two states, or for one that needs the edges of its grid.
 */
export function canonicalCells(state: State, period: number): string | undefined {
  const { rule } = state.universe;
  const count = Number(population(state));
  if (rule.kind !== 'binary' || rule.states > 2 || rule.hasB0) return undefined;
  if (count > MAX_OBJECT_CELLS || count * period > MAX_PHASE_CELLS) return undefined;
  if (!state.universe.surface && isWide(state)) return undefined;

  const plane = initialize({ rule: rule.name });
  const first = step(plane, { type: 'set', cells: gatherCells(state).cells });
  const symmetries = findSymmetries(rule);
  let phase = first;
  let best = '';
  for (let i = 0; i < period; i++, phase = step(phase, { type: 'tick' })) {
    if (isWide(phase)) return undefined;
    let { cells } = gatherCells(phase);
    for (const [way, isSymmetry] of symmetries.entries()) {
      cells = cells.map(({ x, y }) => (way & 1 ? { x, y: -y } : { x: y, y: x }));
      if (!isSymmetry) continue;
      const code = formatCells(toCorner(cells));
      if (!best || code.length < best.length || (code.length === best.length && code < best))
        best = code;
    }
  }
  return shapeOf(phase).cells === shapeOf(first).cells ? best : undefined;
}

function isWide(state: State): boolean {
  const { width, height } = bounds(state);
  return width > MAX_OBJECT_SIDE || height > MAX_OBJECT_SIDE;
}

function toCorner(cells: readonly Point<number>[]): Point<number>[] {
  const least = (axis: 'x' | 'y') =>
    cells.reduce((min, cell) => Math.min(min, cell[axis]), Infinity);
  const left = least('x');
  const top = least('y');
  return cells.map(({ x, y }) => ({ x: x - left, y: y - top }));
}
