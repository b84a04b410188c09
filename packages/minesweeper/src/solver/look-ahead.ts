// Chooses a guess by looking one move ahead. A cell is worth the chance of surviving both it and
// the best move after it, with a bonus for the chance that it makes some other cell safe. The
// measures are those that David Hill describes for his solver.
import type { Budget } from './budget';
import { ROUNDING, shortList, type Candidate, type GuessPosition } from './candidates';
import type { LayoutSet } from './layout-set';
import { findRisks } from './risks';
import { outcomesOf } from './suppose';

/** What a sure way forward adds to a score, as a share of it. */
const PROGRESS_BONUS = 0.052;
/** The weights of the least risk after a guess, and of the next least. One guess often leads to another. */
const NEXT_RISK_WEIGHT = 1.04;
const SECOND_RISK_WEIGHT = 0.26;

/** The best cell, unless all are dead. */
export function lookAhead(position: GuessPosition, budget: Budget): number | undefined {
  // A cell that is safe whenever it is not in a coin flip costs nothing.
  for (const [cell, unavoidable] of position.unavoidableRisks) {
    if (unavoidable >= position.riskAt[cell]! * (1 - ROUNDING)) return cell;
  }

  const { candidates, dead } = shortList(position, budget);
  let best: number | undefined;
  let bestScore = -Infinity;
  for (const candidate of candidates) {
    const score = scoreOf(candidate, position, dead, bestScore, budget);
    if (score > bestScore) {
      best = candidate.cell;
      bestScore = score;
    }
  }
  return best;
}

/** The score, or a bound on it as soon as that shows it to be no more than `toBeat`. */
function scoreOf(
  { cell, safety, merit }: Candidate,
  position: GuessPosition,
  dead: ReadonlySet<number>,
  toBeat: number,
  budget: Budget,
): number {
  // Each outcome is taken to be perfect until it is examined.
  let survival = safety;
  let progress = safety;
  let unexamined = safety;
  const bound = () => (merit / safety) * survival * (1 + PROGRESS_BONUS * progress);

  const neighbours = position.field.unknownNeighbours(cell);
  for (const { chance, fitting } of outcomesOf(position.fitting, cell, neighbours, budget)) {
    const [next, second] = leastRisks(fitting, cell, position, dead);
    survival -= chance * (NEXT_RISK_WEIGHT * next + SECOND_RISK_WEIGHT * second);
    if (next > 0) progress -= chance;
    unexamined -= chance;
    if (unexamined < ROUNDING || bound() <= toBeat) break;
  }
  return bound();
}

/** The two least risks among the cells that could tell something once `revealed` is. */
function leastRisks(
  fitting: LayoutSet,
  revealed: number,
  { field }: GuessPosition,
  dead: ReadonlySet<number>,
): [next: number, second: number] {
  const { frontier, interior } = findRisks(fitting);
  const certain = [revealed];
  for (const { cells, risk } of frontier) if (risk === 0 || risk === 1) certain.push(...cells);
  const isInformative = (cell: number) =>
    !dead.has(cell) && field.unknownNeighbours(cell).some((other) => !certain.includes(other));

  let next = interior;
  let second = fitting.interior > 1 ? interior : 1;
  for (const { cells, risk } of frontier) {
    for (const cell of cells) {
      if (risk >= second || !isInformative(cell)) continue;
      second = Math.max(next, risk);
      next = Math.min(next, risk);
    }
  }
  return [next, second];
}
