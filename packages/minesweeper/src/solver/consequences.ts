// What follows from only some of a position's numbers, with or without its total of mines. They
// come from a position that some layout fits, so they never contradict each other.
import type { Budget } from './budget';
import type { Clue } from './field';
import { joinRegions, type Totals } from './layout-set';
import { planRegions } from './plan';
import { countRegion } from './region';
import { findRisks, risksWithin } from './risks';

/** Whether a hidden cell is a mine, or nothing if it could be either. */
export type Verdicts = (cell: number) => boolean | undefined;

export function consequencesOf(
  clues: readonly Clue[],
  totals: Totals | undefined,
  budget: Budget,
): Verdicts {
  budget.spend(clues.length);
  const decided = new Map<number, boolean>();
  const open = decideSingly(clues, decided);
  const regions = planRegions(open, budget).map((plan) => countRegion(plan, budget));
  const whole = totals && findRisks(joinRegions(regions, remainder(totals, decided), budget)!);
  const frontier = whole?.frontier ?? regions.flatMap(risksWithin);
  return (cell) => {
    if (decided.has(cell)) return decided.get(cell);
    const risk = frontier.find(({ cells }) => cells.includes(cell))?.risk ?? whole?.interior;
    return risk === 0 || risk === 1 ? risk === 1 : undefined;
  };
}

/** Adds to `decided` all that the clues decide one at a time, and gives what is left of them. */
function decideSingly(clues: readonly Clue[], decided: Map<number, boolean>): Clue[] {
  const reduce = ({ cells, mines }: Clue): Clue => ({
    cells: cells.filter((cell) => !decided.has(cell)),
    mines: mines - cells.filter((cell) => decided.get(cell)).length,
  });
  // A clue that decides nothing waits until one of its cells is settled.
  const waiting = new Map<number, Set<Clue>>();
  const pending = [...clues];
  for (let clue = pending.pop(); clue; clue = pending.pop()) {
    const { cells, mines } = reduce(clue);
    for (const cell of cells) {
      if (mines > 0 && mines < cells.length) {
        waiting.set(cell, (waiting.get(cell) ?? new Set<Clue>()).add(clue));
      } else {
        decided.set(cell, mines > 0);
        pending.push(...(waiting.get(cell) ?? []));
      }
    }
  }
  return clues.filter(({ cells }) => !cells.every((cell) => decided.has(cell))).map(reduce);
}

function remainder({ unknown, mines }: Totals, decided: ReadonlyMap<number, boolean>): Totals {
  const found = [...decided.values()].filter(Boolean).length;
  return { unknown: unknown - decided.size, mines: mines - found };
}
