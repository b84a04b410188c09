// A coin flip is two layouts that differ in a few cells which no number will ever tell apart,
// because every cell that could is a mine. One of the two is lost whatever the player does, so
// that part of a cell's risk is no reason to avoid it.
import type { Grid } from '../grid';
import { OFFSETS } from '../neighbourhood';
import type { Budget } from './budget';
import type { LayoutSet } from './layout-set';
import { NUMBER, UNKNOWN, type Field } from './field';
import { chanceOf } from './suppose';

/** A coin flip that needs more unknown cells than this to be mines is too rare to count. */
const MAX_MISSING_MINES = 2;

/** Cells whose mines can trade places, as offsets from the first: the mines, then as many safe cells. */
type Swap = readonly number[];

/** For each cell that may be in a coin flip, the chance that it is a mine in one. */
export function findUnavoidableRisks(
  field: Field,
  fitting: LayoutSet,
  budget: Budget,
): Map<number, number> {
  const swaps = swapsOf(field.grid);
  const unavoidable = new Map<number, number>();
  const changes = new Int8Array(field.grid.length);
  const unknown = field.cellsThatAre(UNKNOWN);
  const isInOpen = new Uint8Array(field.grid.length);
  for (const cell of unknown) isInOpen[cell] = +field.isSurrounded(cell);
  for (const cell of unknown) {
    for (const swap of swaps) {
      // In the open, too many cells could tell the two layouts apart.
      if (allAre(isInOpen, 1, cell, swap) || !allAre(field.known, UNKNOWN, cell, swap)) continue;
      const affected = findAffected(field, cell, swap, changes);
      if (!affected) continue;
      const cells = swap.map((offset) => cell + offset);
      const mines = cells.slice(0, cells.length / 2);
      const safe = cells.slice(mines.length);
      const chance = chanceOf(fitting, [...mines, ...affected], safe, budget);
      if (chance === 0) continue;
      // The swap pairs the layouts off, so the safe cells are mines just as often.
      for (const swapped of cells)
        unavoidable.set(swapped, (unavoidable.get(swapped) ?? 0) + chance);
    }
  }
  return unavoidable;
}

/**
 * Two cells side by side, two one above the other, and the diagonals of a square. Two cells that
 * meet at a corner are a likely pair only where a number does not count all the cells around it.
 */
function swapsOf({ stride: down, offsets }: Grid): Swap[] {
  const swaps = [
    [0, 1],
    [0, down],
    [0, down + 1, 1, down],
  ];
  return offsets === OFFSETS.square ? swaps : [...swaps, [0, down - 1], [0, down + 1]];
}

function allAre(values: Uint8Array, value: number, cell: number, swap: Swap): boolean {
  for (let i = 0; i < swap.length; i++) if (values[cell + swap[i]!] !== value) return false;
  return true;
}

/**
 * The unknown cells whose numbers the swap would change, if no number sees it so far and few more
 * mines would keep it so. `changes` is room to work in, and is left at zero.
 */
function findAffected({ grid, known }: Field, cell: number, swap: Swap, changes: Int8Array) {
  for (let i = 0; i < swap.length; i++) {
    const from = cell + swap[i]!;
    const around = grid.around[from]!;
    const change = 2 * i < swap.length ? -1 : 1;
    for (let j = 0; j < around.length; j++) changes[from + around[j]!]! += change;
  }
  for (const offset of swap) changes[cell + offset] = 0;

  const affected: number[] = [];
  let isSeen = false;
  for (const offset of swap) {
    const from = cell + offset;
    const around = grid.around[from]!;
    for (let j = 0; j < around.length; j++) {
      const other = from + around[j]!;
      if (changes[other] === 0) continue;
      changes[other] = 0;
      if (known[other] === UNKNOWN) affected.push(other);
      isSeen ||= known[other] === NUMBER;
    }
  }
  return isSeen || affected.length > MAX_MISSING_MINES ? undefined : affected;
}
