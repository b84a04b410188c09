import { attempt } from './budget';
import { countLayouts, type LayoutSet } from './layout-set';
import { findUnavoidableRisks } from './coin-flips';
import { solveEndgame } from './endgame';
import { UNKNOWN, type Field } from './field';
import { listFillings, listLayouts } from './list-layouts';
import { lookAhead } from './look-ahead';
import type { Region } from './region';
import { interiorCells, riskByCell, type Risks } from './risks';

// A position is searched to its end if it has no more layouts and unknown cells than these.
const ENDGAME_LAYOUTS = 3000;
const ENDGAME_CELLS = 100;

// A method that runs out of steps gives way to the next, so a guess never fails.
const ENDGAME_STEPS = 400_000;
const LOOK_AHEAD_STEPS = 2_000_000;

/** The best cell to reveal in a position where no unknown cell is certain. */
export function guess(field: Field, fitting: LayoutSet, risks: Risks): number {
  return (
    solvePocket(field, fitting) ?? solveWhole(field, fitting) ?? estimate(field, fitting, risks)
  );
}

/**
 * A pocket is a region with a known total of mines and no unknown neighbour. Nothing outside it
 * will ever tell more, so it is a small game of its own, and as well played now as later.
 */
function solvePocket(field: Field, { regions }: LayoutSet): number | undefined {
  const isPocket = ({ plan: { cells }, diagram, fillings }: Region) =>
    fillings.length === 1 &&
    isSmall(cells.length, diagram.counts.at(fillings[0]!.node)) &&
    cells.every((cell) => field.unknownNeighbours(cell).every((other) => cells.includes(other)));
  const pocket = regions.find(isPocket);
  return pocket && solve(field, pocket.plan.cells, listFillings(pocket, pocket.fillings[0]!.node));
}

function solveWhole(field: Field, fitting: LayoutSet): number | undefined {
  if (!isSmall(fitting.unknown, countLayouts(fitting))) return undefined;
  return solve(field, field.cellsThatAre(UNKNOWN), listLayouts(fitting, interiorCells(field)));
}

const isSmall = (cells: number, layouts: number): boolean =>
  cells <= ENDGAME_CELLS && layouts <= ENDGAME_LAYOUTS;

function solve({ grid }: Field, cells: readonly number[], layouts: number[][]): number | undefined {
  return attempt(ENDGAME_STEPS, (budget) => solveEndgame(grid, cells, layouts, budget).cell);
}

/** The best cell one move ahead or, failing that, the safest. */
function estimate(field: Field, fitting: LayoutSet, risks: Risks): number {
  const riskAt = riskByCell(field, risks);
  const best = attempt(LOOK_AHEAD_STEPS, (budget) => {
    const unavoidableRisks = findUnavoidableRisks(field, fitting, budget);
    return lookAhead({ field, fitting, riskAt, unavoidableRisks }, budget);
  });
  return best ?? field.cellsThatAre(UNKNOWN).reduce((a, b) => (riskAt[b]! < riskAt[a]! ? b : a));
}
