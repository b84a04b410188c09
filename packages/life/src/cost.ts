import { checkAction, isRecord } from '@recreo/core/authoring';
import { layOut } from './grid/layout';
import { countOf } from './transition';
import type { Action, State } from './types';

/** The words of a grid that a generation updates in a unit of work, under the slowest rule. */
const WORDS_A_UNIT = 256;

/** What any action takes, and what copying and comparing the grid take in generations. */
const OVERHEAD = { units: 4, generations: 4 };

/** A placed pattern may fill the grid, at a unit for so many cells, from anywhere on the plane. */
const PLACING = { cellsAUnit: 32, units: 2000 };

/** The work that an action would take on a grid. On the plane it cannot be known, so it is infinite. */
export function cost(state: State, action: Action): number {
  const { surface } = state.universe;
  checkAction(action);
  if (!surface) return Infinity;
  const generation = layOut(surface).length / WORDS_A_UNIT;
  const overhead = OVERHEAD.units + OVERHEAD.generations * generation;
  switch (action.type) {
    case 'tick':
      return Math.ceil(overhead + Number(countOf(action)) * generation);
    case 'place': {
      const filling = (surface.width * surface.height) / PLACING.cellsAUnit;
      return Math.ceil(overhead + PLACING.units + filling + sizeOf(action.pattern));
    }
    default:
      return Math.ceil(overhead + sizeOf(action.cells));
  }
}

/** The characters or items in what an action carries, which has not been checked yet. */
function sizeOf(value: unknown): number {
  if (!isRecord(value)) return lengthOf(value);
  return Object.values(value).reduce<number>((sum, field) => sum + lengthOf(field), 0);
}

const lengthOf = (value: unknown) =>
  typeof value === 'string' || Array.isArray(value) ? value.length : 0;
