// Guns and puffers. Their population suggests a period, and the cells that are new after that period
// tell which it is. A gun's are all spaceships. A puffer's include its engine, which has moved on
// and is the same again a period later.
import { bounds, liveCells, population } from '../queries';
import { step } from '../transition';
import type { Cell, State } from '../types';
import { Bitmap, cellsOf, MAX_DISTANCE } from './bitmap';
import { findShift, isStill, STILL, type Cells, type Position } from './cells';
import { findCycle, tick } from './cycle';
import { growthCodeOf } from './naming';
import { displacementOf, shapeOf } from './shape';

export interface Growth {
  /** The generation from which the population is regular. */
  readonly after: number;
  readonly period: number;
  /** That of the engine, which for a gun is (0, 0). */
  readonly displacement: Position;
  readonly code: string;
}

/** The most cells in a pattern that is looked into. */
const MAX_CELLS = 200_000;

/** A period is at most this many times that of the population. */
const MAX_MULTIPLE = 8;

/** The longest period of a spaceship that is known for one here. */
const MAX_SHIP_PERIOD = 128;

/** Whether each of the last `count` values gained as much over `lag` as the one `lag` before it. */
export function isLinear(values: readonly number[], lag: number, count: number): boolean {
  const first = values.length - count;
  return first >= 2 * lag && findLinearStart(values, lag, first) === first;
}

/** The index from which that holds to the end, or `least` if that is later. */
function findLinearStart(values: readonly number[], lag: number, least: number): number {
  let i = values.length - 1;
  while (i >= least && values[i]! + values[i - 2 * lag]! === 2 * values[i - lag]!) i--;
  return i + 1;
}

/** How a pattern on the plane grows, if it is a gun or a puffer by generation `limit`. */
export function findGrowth(state: State, limit: number): Growth | undefined {
  const middle = tick(state, limit >> 1);
  const end = tick(middle, limit - (limit >> 1));
  const count = population(end);
  if (count <= population(middle) || count > MAX_CELLS || isWide(end)) return undefined;

  const populations = [Number(population(state))];
  while (populations.length <= limit) populations.push(Number(population((state = tick(state)))));
  let lag = 1;
  while (3 * lag <= limit && !isLinear(populations, lag, Math.max(lag, limit >> 2))) lag++;
  if (3 * lag > limit || populations[limit]! <= populations[limit - lag]!) return undefined;

  const empty = step(end, { type: 'clear', cells: liveCells(end).map(toWhole) });
  for (let period = lag; period <= Math.min(limit, MAX_MULTIPLE * lag); period += lag) {
    const displacement = findDisplacement(end, period, empty);
    if (!displacement) continue;
    const after = findLinearStart(populations, lag, 2 * lag) - 2 * lag;
    return { after, period, displacement, code: growthCodeOf(populations.slice(after), lag) };
  }
  return undefined;
}

const toWhole = ({ x, y }: Cell<bigint>) => ({ x: String(x), y: String(y) });

function isWide(state: State): boolean {
  const { width, height } = bounds(state);
  return width > MAX_DISTANCE / 2 || height > MAX_DISTANCE / 2;
}

/** How far the engine moves, if this is its period. `empty` is the plane under the same rule. */
function findDisplacement(start: State, period: number, empty: State): Position | undefined {
  const corner = bounds(start);
  const mapOf = (state: State) => {
    const cells = liveCells(state).map((cell) => ({
      ...cell,
      x: Number(cell.x - corner.x),
      y: Number(cell.y - corner.y),
    }));
    return new Map(cells.map((cell) => [keyOf(cell), cell]));
  };
  const middle = tick(start, period);
  const between = mapOf(middle);
  const first = findNewCells(mapOf(start), between, empty);
  const second = findNewCells(between, mapOf(tick(middle, period)), empty);
  if (first.length === 0 && second.length === 0) return STILL;
  const shift = findShift(first, second);
  return shift && !isStill(shift) ? shift : undefined;
}

type CellMap = ReadonlyMap<string, Cell<number>>;

const keyOf = ({ x, y }: Position) => `${x} ${y}`;

/** The cells of `after` that `before` lacks, apart from spaceships. */
function findNewCells(before: CellMap, after: CellMap, empty: State): Cells {
  const added = new Bitmap();
  for (const [key, cell] of after) {
    if (!before.has(key) || before.get(key)!.state !== cell.state) added.add(cell);
  }
  return added.takeClusters().flatMap((cluster) => {
    const cells = cellsOf(cluster).map((cell) => after.get(keyOf(cell))!);
    return isSpaceship(step(empty, { type: 'set', cells })) ? [] : cells;
  });
}

function isSpaceship(state: State): boolean {
  const cycle = findCycle(state, MAX_SHIP_PERIOD);
  if (!cycle) return false;
  const before = shapeOf(state);
  const after = shapeOf(tick(state, cycle.period));
  return before.cells === after.cells && !isStill(displacementOf(before, after));
}
