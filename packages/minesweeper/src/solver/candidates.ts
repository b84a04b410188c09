// The short list for a guess: cells that are nearly as safe as any, and that can tell something. A
// cell is dead, in the solvers' word, if it can show only one number.
import type { Budget } from './budget';
import type { LayoutSet } from './layout-set';
import type { Field } from './field';
import { interiorCells } from './risks';
import { outcomesOf } from './suppose';

/** Chances that differ by less than this share are equal but for rounding. */
export const ROUNDING = 1e-9;

/** A candidate has at least this share of the merit of the best. */
const MARGIN = 0.9;
/** Cells down to this share are tested for being dead, since they may be the move after next. */
const DEAD_MARGIN = 0.7;
/** The share of the risk that cannot be avoided which is not counted against a cell. */
const UNAVOIDABLE_DISCOUNT = 0.9;
const INTERIOR_CANDIDATES = 8;

/** A position in which no unknown cell is certain, with what is known of its risks. */
export interface GuessPosition {
  readonly field: Field;
  readonly fitting: LayoutSet;
  readonly riskAt: Float64Array;
  /** The part of a cell's risk that lies in coin flips. */
  readonly unavoidableRisks: ReadonlyMap<number, number>;
}

export interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** The safety, with most of the unavoidable risk given back. */
  readonly merit: number;
}

/** The candidates, the highest merit first, and the dead cells, which tell nothing if revealed. */
export function shortList(position: GuessPosition, budget: Budget) {
  const { field, fitting, riskAt, unavoidableRisks } = position;
  const interior = new Set(interiorCells(field));
  const frontier = fitting.regions.flatMap(({ plan }) => plan.cells);
  const ranked = [...frontier, ...pickInterior(field, interior)]
    .map((cell) => {
      const safety = 1 - riskAt[cell]!;
      const merit = safety + UNAVOIDABLE_DISCOUNT * (unavoidableRisks.get(cell) ?? 0);
      return { cell, safety, merit };
    })
    .sort((a, b) => b.merit - a.merit);

  const isDead = ({ cell, safety }: Candidate): boolean => {
    const neighbours = field.unknownNeighbours(cell);
    if (neighbours.length === 0) return true;
    if (neighbours.some((neighbour) => interior.has(neighbour))) return false;
    const [outcome] = outcomesOf(fitting, cell, neighbours, budget);
    return outcome!.chance >= safety * (1 - ROUNDING);
  };

  const candidates: Candidate[] = [];
  const dead = new Set<number>();
  for (const candidate of ranked) {
    const best = candidates[0]?.merit ?? 0;
    if (candidate.merit < best * DEAD_MARGIN) break;
    if (isDead(candidate)) dead.add(candidate.cell);
    else if (candidate.merit >= best * MARGIN) candidates.push(candidate);
  }
  return { candidates, dead };
}

/**
 * Interior cells are all equally safe. A number says most where it is shared among few others: in
 * a corner, on an edge, or next to the frontier. Where the edges join, there may be no such cell.
 */
function pickInterior(field: Field, interior: ReadonlySet<number>): number[] {
  const ranked = Array.from(interior, (cell) => {
    const neighbours = field.unknownNeighbours(cell);
    let inside = 0;
    for (const neighbour of neighbours) if (interior.has(neighbour)) inside++;
    return { cell, inside, all: neighbours.length };
  });
  const exposed = ranked.filter(
    ({ cell, inside }) => inside < field.grid.offsets.length && field.countNeighbours(cell) > 0,
  );
  return (exposed.length > 0 ? exposed : ranked)
    .sort((a, b) => a.inside - b.inside || a.all - b.all)
    .slice(0, INTERIOR_CANDIDATES)
    .map(({ cell }) => cell);
}
