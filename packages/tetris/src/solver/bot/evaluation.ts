import {
  countBits,
  heightOf,
  holesOf,
  lowestBit,
  WALL_HEIGHT,
  type Spot,
  type Stack,
} from './stack';

/** What the bot aims for, as costs of which the search finds the least sum. */
export interface Evaluation {
  /** The cost of locking a piece at `spot`, which fills the rows in the mask `full`. */
  move(spot: Spot, full: number): number;
  /** The cost of a stack's holes, which is quick to find and rules out most drops. */
  holes(stack: Stack): number;
  /** The rest of a stack's cost. It is never negative. */
  shape(stack: Stack): number;
}

const TETRIS = 4;

const BUILD = {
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
    const landing = BUILD.landingRow * y;
    if (full === 0) return landing;
    return landing + (countBits(full) === TETRIS ? BUILD.tetris : BUILD.burn);
  },

  holes(stack) {
    let cost = 0;
    let rows = 0;
    for (const column of stack) {
      const holes = holesOf(column);
      if (holes === 0) continue;
      rows |= holes;
      cost += BUILD.hole * countBits(holes) + BUILD.cover * (heightOf(column) - heightOf(holes));
    }
    return cost + BUILD.rowWithHoles * countBits(rows);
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
  return BUILD.unreadyRow * (TETRIS - readyRows) + (atWall ? 0 : BUILD.innerWell);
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
  return cost + pitCost(fall) + (hasFlat ? 0 : BUILD.noFlat);
}

function slopeCost(rows: number): number {
  return rows === 0 ? 0 : BUILD.step + BUILD.cliffRow * (rows - 1);
}

function pitCost(depth: number): number {
  if (depth < 2) return 0;
  return depth === 2 ? BUILD.pit : BUILD.shaft;
}

/** The weights of BCTS, in hundredths. `Features` says what each one weighs. */
const BCTS = {
  landingHeight: 1263,
  erodedCells: -660,
  rowTransitions: 922,
  columnTransitions: 1977,
  holes: 1308,
  wells: 1049,
  holeDepth: 161,
  rowsWithHoles: 2404,
};

const WALL = (1 << WALL_HEIGHT) - 1;

/** Plays for nothing but a low, clean stack, as Thiery and Scherrer's BCTS does. */
export const survive: Evaluation = {
  move({ profile, y }, full) {
    let outline = 0;
    let cells = 0;
    for (const column of profile) {
      outline |= column;
      cells += countBits((column << y) & full);
    }
    const landingHeight = y + (heightOf(outline) - 1) / 2;
    return BCTS.landingHeight * landingHeight + BCTS.erodedCells * countBits(full) * cells;
  },

  holes(stack) {
    let cost = 0;
    let rows = 0;
    for (const column of stack) {
      const holes = holesOf(column);
      if (holes === 0) continue;
      rows |= holes;
      // Every column has one transition at its top, so only those around holes matter.
      cost +=
        BCTS.holes * countBits(holes) +
        BCTS.columnTransitions * countBits(holes ^ (holes << 1)) +
        BCTS.holeDepth * countBits(column >> lowestBit(holes));
    }
    return cost + BCTS.rowsWithHoles * countBits(rows);
  },

  shape(stack) {
    let transitions = 0;
    let wells = 0;
    let left = WALL;
    for (let x = 0; x < stack.length; x++) {
      const column = stack[x]!;
      const right = x + 1 < stack.length ? stack[x + 1]! : WALL;
      transitions += countBits(left ^ column);
      for (let open = left & right & ~column; open !== 0; open = (open >> 1) & ~column) {
        wells += countBits(open);
      }
      left = column;
    }
    return BCTS.rowTransitions * (transitions + countBits(left ^ WALL)) + BCTS.wells * wells;
  },
};
