import { attempt } from './budget';
import { countLayouts, type Census } from './census';
import { solveEndgame } from './endgame';
import { UNKNOWN, type Field } from './field';
import { listFillings, listLayouts } from './layouts';
import { lookAhead } from './look-ahead';
import type { Region } from './region';
import { interiorCells, riskByCell, type Risks } from './risks';
import { T } from './tuning';

/** The most unknown cells of a position that is searched to its end. */
const ENDGAME_CELLS = 100;
const LOOK_AHEAD_STEPS = 2_000_000;

/** The best cell to reveal in a position where no unknown cell is certain. */
export function guess(field: Field, census: Census, risks: Risks): number {
  return (
    solvePocket(field, census) ??
    solveWhole(field, census) ??
    attempt(LOOK_AHEAD_STEPS, (budget) => lookAhead(field, census, risks, budget)) ??
    safestCell(field, risks)
  );
}

/**
 * A pocket is a region with a known total of mines and no unknown neighbour. Nothing outside it
 * will ever tell more, so it is a small game of its own, and as well played now as later.
 */
function solvePocket(field: Field, { regions }: Census): number | undefined {
  const isPocket = ({ plan: { cells }, diagram, fillings }: Region) =>
    fillings.length === 1 &&
    isSmall(cells.length, diagram.counts.at(fillings[0]!.node)) &&
    cells.every((cell) => field.unknownNeighbors(cell).every((other) => cells.includes(other)));
  const pocket = regions.find(isPocket);
  return pocket && solve(field, pocket.plan.cells, listFillings(pocket, pocket.fillings[0]!.node));
}

function solveWhole(field: Field, census: Census): number | undefined {
  if (!isSmall(census.unknown, countLayouts(census))) return undefined;
  return solve(field, field.cellsThatAre(UNKNOWN), listLayouts(census, interiorCells(field)));
}

const isSmall = (cells: number, layouts: number): boolean =>
  cells <= ENDGAME_CELLS && layouts <= T.endLayouts;

function solve({ grid }: Field, cells: readonly number[], layouts: number[][]): number | undefined {
  return attempt(T.endSteps, (budget) => solveEndgame(grid, cells, layouts, budget).cell);
}

function safestCell(field: Field, risks: Risks): number {
  const riskAt = riskByCell(field, risks);
  return field.cellsThatAre(UNKNOWN).reduce((a, b) => (riskAt[b]! < riskAt[a]! ? b : a));
}
