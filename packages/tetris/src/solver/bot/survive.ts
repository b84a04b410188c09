import { countBits, heightOf, holesOf, lowestBit, WALL_HEIGHT } from './stack';
import type { Evaluation } from './evaluation';

/** The weights of BCTS, in hundredths. `Features` says what each one weighs. */
const COST = {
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
    return COST.landingHeight * landingHeight + COST.erodedCells * countBits(full) * cells;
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
        COST.holes * countBits(holes) +
        COST.columnTransitions * countBits(holes ^ (holes << 1)) +
        COST.holeDepth * countBits(column >> lowestBit(holes));
    }
    return cost + COST.rowsWithHoles * countBits(rows);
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
    return COST.rowTransitions * (transitions + countBits(left ^ WALL)) + COST.wells * wells;
  },
};
