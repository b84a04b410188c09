import { countBits, heightOf, holesOf, lowestBit, WALL_HEIGHT, type Stack } from './stack';
import type { Evaluation } from './evaluation';

const TETRIS = 4;

const COST = {
  /** A clear of fewer than four rows. */
  burn: 35,
  tetris: -60,
  /** Each row under a piece that lands. */
  landingRow: 2,
  hole: 15,
  rowWithHoles: 55,
  /** Each cell on top of a column's highest hole. */
  cover: 3,
  /** Neighbours of different heights. */
  step: 2,
  /** Each row of such a difference after the first. */
  cliffRow: 8,
  /** A column two lower than both neighbours, which waits for a J or an L. */
  pit: 14,
  /** A deeper one, which waits for an I. */
  shaft: 40,
  /** No place for an O. */
  noFlat: 10,
  /** Each of the four rows beside the well that is not yet complete. */
  unreadyRow: 6,
  /** A well away from the walls splits the stack in two. */
  innerWell: 12,
};

/** Plays for tetrises: a flat stack without holes, beside a well that is kept open for an I. */
export const build: Evaluation = {
  move({ y }, full) {
    const landing = COST.landingRow * y;
    if (full === 0) return landing;
    return landing + (countBits(full) === TETRIS ? COST.tetris : COST.burn);
  },

  holes(stack) {
    let cost = 0;
    let rows = 0;
    for (const column of stack) {
      const holes = holesOf(column);
      if (holes === 0) continue;
      rows |= holes;
      cost += COST.hole * countBits(holes) + COST.cover * (heightOf(column) - heightOf(holes));
    }
    return cost + COST.rowWithHoles * countBits(rows);
  },

  shape(stack) {
    let well = 0;
    for (let x = 1; x < stack.length; x++)
      if (heightOf(stack[x]!) <= heightOf(stack[well]!)) well = x;
    return wellCost(stack, well) + surfaceCost(stack, well);
  },
};

function wellCost(stack: Stack, well: number): number {
  let filled = -1;
  for (let x = 0; x < stack.length; x++) if (x !== well) filled &= stack[x]!;
  const readyRows = Math.min(TETRIS, lowestBit(~(filled >> heightOf(stack[well]!))));
  const atWall = well === 0 || well === stack.length - 1;
  return COST.unreadyRow * (TETRIS - readyRows) + (atWall ? 0 : COST.innerWell);
}

/** Walks the surface from left to right, as if the well were not there. */
function surfaceCost(stack: Stack, well: number): number {
  const first = well === 0 ? 1 : 0;
  let cost = 0;
  let hasFlat = false;
  let height = heightOf(stack[first]!);
  /** How far the surface fell to reach this column. */
  let fall = WALL_HEIGHT;
  for (let x = first + 1; x < stack.length; x++) {
    if (x === well) continue;
    const rise = heightOf(stack[x]!) - height;
    cost += slopeCost(Math.abs(rise)) + pitCost(Math.min(fall, rise));
    hasFlat ||= rise === 0;
    height += rise;
    fall = 0 - rise;
  }
  return cost + pitCost(fall) + (hasFlat ? 0 : COST.noFlat);
}

function slopeCost(rows: number): number {
  return rows === 0 ? 0 : COST.step + COST.cliffRow * (rows - 1);
}

function pitCost(depth: number): number {
  if (depth < 2) return 0;
  return depth === 2 ? COST.pit : COST.shaft;
}
