// Questions of the form "what if". Only the regions that a supposition touches are counted again.
import type { Budget } from './budget';
import { joinRegions, shareOf, type LayoutSet, type Totals } from './layout-set';
import type { Clue } from './field';
import { planRegions } from './plan';
import { countRegion, type Region } from './region';

/** A number that a cell may show, and the layouts in which it does. */
export interface Outcome {
  readonly chance: number;
  readonly fitting: LayoutSet;
}

/** What is left to count once some cells are decided. */
interface Remainder extends Totals {
  readonly untouched: readonly Region[];
  readonly clues: readonly Clue[];
}

/** The chance that all of `mines` are mines and all of `safe` are safe. They must be unknown. */
export function chanceOf(
  fitting: LayoutSet,
  mines: readonly number[],
  safe: readonly number[],
  budget: Budget,
): number {
  const rest = decide(fitting, mines, safe, [], budget);
  if (!rest) return 0;
  const recounted = planRegions(rest.clues, budget).map((plan) => countRegion(plan, budget));
  const part = joinRegions([...rest.untouched, ...recounted], rest, budget);
  return part ? shareOf(part, fitting) : 0;
}

/** What may come of revealing a cell that can be safe and has some unknown `neighbours`. */
export function* outcomesOf(
  fitting: LayoutSet,
  cell: number,
  neighbours: readonly number[],
  budget: Budget,
): Generator<Outcome, void> {
  const rest = decide(fitting, [], [cell], neighbours, budget)!;
  // One plan serves for every number that the cell may show.
  const shown = { cells: neighbours, mines: 0 };
  const plans = planRegions([...rest.clues, shown], budget);
  const varying = plans.find(({ clues }) => clues.includes(shown))!;
  const others = plans.filter((plan) => plan !== varying).map((plan) => countRegion(plan, budget));
  for (; shown.mines <= neighbours.length; shown.mines++) {
    const region = countRegion(varying, budget);
    if (region.fillings.length === 0) continue;
    // The caller will weigh the whole frontier again.
    budget.spend(fitting.unknown - fitting.interior);
    const part = joinRegions([...rest.untouched, ...others, region], rest, budget);
    if (part) yield { chance: shareOf(part, fitting), fitting: part };
  }
}

/** Takes decided cells out of the clues, and reopens the regions of `watched` cells as well. */
function decide(
  fitting: LayoutSet,
  mines: readonly number[],
  safe: readonly number[],
  watched: readonly number[],
  budget: Budget,
): Remainder | undefined {
  budget.spend(fitting.unknown - fitting.interior);
  const decided = [...mines, ...safe];
  const touched = [...decided, ...watched];
  const untouched: Region[] = [];
  const clues: Clue[] = [];
  for (const region of fitting.regions) {
    if (!overlap(touched, region.plan.cells)) {
      untouched.push(region);
      continue;
    }
    for (const clue of region.plan.clues) {
      if (!overlap(decided, clue.cells)) {
        clues.push(clue);
        continue;
      }
      const cells = clue.cells.filter((cell) => !decided.includes(cell));
      const left = clue.mines - mines.filter((cell) => clue.cells.includes(cell)).length;
      if (left < 0 || left > cells.length) return undefined;
      if (cells.length > 0) clues.push({ cells, mines: left });
    }
  }
  const unknown = fitting.unknown - decided.length;
  return { untouched, clues, unknown, mines: fitting.mines - mines.length };
}

function overlap(few: readonly number[], many: readonly number[]): boolean {
  for (const cell of few) if (many.includes(cell)) return true;
  return false;
}
