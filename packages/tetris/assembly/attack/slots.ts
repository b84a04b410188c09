// Finds a place that is ready for a T-spin, by its shape alone. The search checks that the T can
// get there when one comes.
//
//   double   #..      triple   #..
//            TTT               ...
//            #T#               T#
//                              TT
//                              T#
import { COLUMNS, footprintOf, WORD } from '../moves/geometry';
import { place } from '../moves/place';
import { heightOf, T_PIECE } from './node';

export const enum Slot {
  None,
  Double,
  Triple,
}

/** After `spinIntoSlot`: the T's middle column, the rows it cleared and the cells the others lacked. */
export let slotColumn = 0;
export let slotLines = 0;
export let slotGaps = 0;

const RIGHT = 1;
const DOWN = 2;
const LEFT = 3;

/** Writes to `to` the board after a T-spin into its first slot, if it has one. */
export function spinIntoSlot(board: usize, to: usize): Slot {
  for (let x = 0; x < COLUMNS; x++) {
    const column = columnAt(board, x);
    // Either shape has an overhang.
    if ((column & (column + 1)) == 0) continue;
    for (let side = -1; side <= 1; side += 2) {
      const next = columnAt(board, x + side);
      const y = heightOf(columnAt(board, x + 2 * side));
      if (y > 0 && y < 30 && heightOf(next) < y && ((column >> (y - 1)) & 7) == 0b101) {
        placeT(board, DOWN, x + side - 1, y - 1, 2, to);
        slotColumn = x + side;
        return Slot.Double;
      }
      const low = heightOf(next) - 3;
      const hasNotch = low >= 0 && low < 26 && next >> low == 0b101;
      if (hasNotch && ((column >> low) & 31) == 0b10000 && y <= low + 3) {
        placeT(board, side > 0 ? RIGHT : LEFT, min(x, x + side), low, 3, to);
        slotColumn = x;
        return Slot.Triple;
      }
    }
  }
  return Slot.None;
}

/** The walls are filled. */
export function columnAt(board: usize, x: i32): i32 {
  return x < 0 ? -1 : load<i32>(board + x * WORD);
}

function placeT(board: usize, rotation: i32, x: i32, y: i32, rows: i32, to: usize): void {
  slotGaps = -4;
  for (let i = 0; i < COLUMNS; i++)
    slotGaps += popcnt((~columnAt(board, i) >> y) & ((1 << rows) - 1));
  slotLines = place(board, footprintOf(T_PIECE, rotation), x, y, to);
}
