// A coin flip is two layouts that differ in a few cells which no number will ever tell apart,
// because every cell that could is a mine. One of the two is lost whatever the player does, so
// that part of a cell's risk is no reason to avoid it.
import type { Budget } from './budget';
import type { LayoutSet } from './layout-set';
import { NUMBER, UNKNOWN, type Field } from './field';
import { chanceOf } from './suppose';

/** A coin flip that needs more unknown cells than this to be mines is too rare to count. */
const MAX_MISSING_MINES = 2;

/** Mines that can trade places with safe cells, as offsets from the first of them. */
interface Swap {
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  /** The cells whose numbers the swap would change. */
  readonly affected: readonly number[];
}

/** For each cell that may be in a coin flip, the chance that it is a mine in one. */
export function findUnavoidableRisks(
  field: Field,
  fitting: LayoutSet,
  budget: Budget,
): Map<number, number> {
  const { known } = field;
  const swaps = swapsOf(field.grid.stride);
  const unavoidable = new Map<number, number>();
  for (const cell of field.cellsThatAre(UNKNOWN)) {
    for (const swap of swaps) {
      if (!isLikely(known, cell, swap)) continue;
      const place = (offsets: readonly number[]) => offsets.map((offset) => cell + offset);
      const mines = place(swap.mines);
      const safe = place(swap.safe);
      const affected = place(swap.affected).filter((other) => known[other] === UNKNOWN);
      const chance = chanceOf(fitting, [...mines, ...affected], safe, budget);
      if (chance === 0) continue;
      // The swap pairs the layouts off, so the safe cells are mines just as often.
      for (const swapped of [...mines, ...safe])
        unavoidable.set(swapped, (unavoidable.get(swapped) ?? 0) + chance);
    }
  }
  return unavoidable;
}

/** Two cells side by side, two one above the other, and the diagonals of a square. */
function swapsOf(down: number): Swap[] {
  return [
    { mines: [0], safe: [1], affected: [-1 - down, -1, down - 1, 2 - down, 2, down + 2] },
    {
      mines: [0],
      safe: [down],
      affected: [-1 - down, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1],
    },
    {
      mines: [0, down + 1],
      safe: [1, down],
      affected: [-1 - down, 2 - down, 2 * down - 1, 2 * down + 2],
    },
  ];
}

/** Whether the swap is unseen so far, and few more mines would keep it so. */
function isLikely(known: Uint8Array, cell: number, { mines, safe, affected }: Swap): boolean {
  for (const offset of safe) if (known[cell + offset] !== UNKNOWN) return false;
  for (const offset of mines) if (known[cell + offset] !== UNKNOWN) return false;
  let missing = 0;
  for (const offset of affected) {
    if (known[cell + offset] === NUMBER) return false;
    if (known[cell + offset] === UNKNOWN) missing++;
  }
  return missing <= MAX_MISSING_MINES;
}
