// An object has one apgcode: of those of all its phases, turned and reflected every way, the
// shortest, and then the first in alphabetical order.
import { formatCells } from '../files/apgcode';
import { initialize } from '../initialize';
import { bounds, population } from '../queries';
import type { Rule } from '../rule';
import { step } from '../transition';
import type { Point, State } from '../types';
import { gatherCells, MAX_OBJECT_CELLS, shapeOf } from './shape';

type Transform = (point: Point<number>) => Point<number>;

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
  if (rule.states > 2 || rule.table[0]) return undefined;
  if (count > MAX_OBJECT_CELLS || count * period > MAX_PHASE_CELLS) return undefined;
  if (!state.universe.surface && isWide(state)) return undefined;

  const first = step(initialize({ rule: rule.name }), {
    type: 'set',
    cells: gatherCells(state).cells,
  });
  const symmetries = symmetriesOf(rule);
  let phase = first;
  let best = '';
  for (let i = 0; i < period; i++, phase = step(phase, { type: 'tick' })) {
    if (isWide(phase)) return undefined;
    const { cells } = gatherCells(phase);
    for (const transform of symmetries) {
      const code = formatCells(toCorner(cells.map(transform)));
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

/** The turns and reflections under which a rule is the same: all eight, unless it is hexagonal or a MAP. */
function symmetriesOf({ table }: Rule): Transform[] {
  const all = Array.from({ length: 8 }, (_, way): Transform => ({ x, y }) => {
    const [across, down] = way & 4 ? [y, x] : [x, y];
    return { x: way & 1 ? -across : across, y: way & 2 ? -down : down };
  });
  return all.filter((transform) =>
    table.every((lives, square) => lives === table[transformSquare(square, transform)]),
  );
}

function transformSquare(square: number, transform: Transform): number {
  let image = 0;
  for (let bit = 0; bit < 9; bit++) {
    const { x, y } = transform({ x: (bit % 3) - 1, y: Math.floor(bit / 3) - 1 });
    image |= ((square >> bit) & 1) << (3 * (y + 1) + x + 1);
  }
  return image;
}

function toCorner(cells: readonly Point<number>[]): Point<number>[] {
  const least = (axis: 'x' | 'y') =>
    cells.reduce((min, cell) => Math.min(min, cell[axis]), Infinity);
  const left = least('x');
  const top = least('y');
  return cells.map(({ x, y }) => ({ x: x - left, y: y - top }));
}
