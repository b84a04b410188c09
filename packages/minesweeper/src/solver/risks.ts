import type { LayoutSet } from './layout-set';
import { KNOWN_MINE, UNKNOWN, type Field } from './field';
import type { Region } from './region';

/** Cells that have the same chance of a mine. It is 0 or 1 only when that is certain. */
export interface GroupRisk {
  readonly cells: readonly number[];
  readonly risk: number;
}

export interface Risks {
  readonly frontier: readonly GroupRisk[];
  /** The risk of each interior cell, and 1 if there is none. */
  readonly interior: number;
}

const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

/** Mines and safe cells are tallied apart, so that certainty is exact whatever the rounding. */
const riskOf = (mines: number, safe: number): number =>
  safe === 0 ? 1 : Math.min(mines / (mines + safe), ALMOST_CERTAIN);

export function findRisks({ regions, interior, interiorMines, diagram, last }: LayoutSet): Risks {
  const fillingChances = regions.map((region) => region.diagram.noChances());
  const chances = diagram.noChances();
  chances[last] = 1;
  const inside = { mines: 0, safe: 0 };
  diagram.spread(chances, (layer, choice, chance) => {
    if (layer < regions.length) {
      fillingChances[layer]![choice]! += chance;
    } else {
      inside.mines += chance * (interiorMines + choice);
      inside.safe += chance * (interior - interiorMines - choice);
    }
  });

  const frontier: GroupRisk[] = [];
  regions.forEach((region, i) => addRisks(region, fillingChances[i]!, frontier));
  return { frontier, interior: riskOf(inside.mines, inside.safe) };
}

/** The risks in a region whatever the total of mines. Only those of 0 and 1 mean anything. */
export function risksWithin(region: Region): GroupRisk[] {
  const chances = region.diagram.noChances();
  for (const { node } of region.fillings) chances[node] = 1;
  const risks: GroupRisk[] = [];
  addRisks(region, chances, risks);
  return risks;
}

function addRisks({ plan: { groups }, diagram }: Region, chances: number[], risks: GroupRisk[]) {
  const mines = new Array<number>(groups.length).fill(0);
  const safe = new Array<number>(groups.length).fill(0);
  diagram.spread(chances, (layer, choice, chance) => {
    mines[layer]! += chance * choice;
    safe[layer]! += chance * (groups[layer]!.cells.length - choice);
  });
  groups.forEach(({ cells }, i) => risks.push({ cells, risk: riskOf(mines[i]!, safe[i]!) }));
}

/** The risk of every cell of the grid. */
export function riskByCell({ known }: Field, { frontier, interior }: Risks): Float64Array {
  const byCell = new Float64Array(known.length);
  for (let cell = 0; cell < known.length; cell++) {
    if (known[cell] === UNKNOWN) byCell[cell] = interior;
    else if (known[cell] === KNOWN_MINE) byCell[cell] = 1;
  }
  for (const { cells, risk } of frontier) for (const cell of cells) byCell[cell] = risk;
  return byCell;
}

export const interiorCells = (field: Field): number[] =>
  field.cellsThatAre(UNKNOWN).filter((cell) => field.isInterior(cell));

/** The unknown cells that are certain to be safe, for a `certainty` of 0, or mines, for 1. */
export function certainCells(field: Field, risks: Risks, certainty: 0 | 1): number[] {
  const found = risks.interior === certainty ? interiorCells(field) : [];
  for (const { cells, risk } of risks.frontier) if (risk === certainty) found.push(...cells);
  return found;
}
