// What the network sees of a position: a short list of the features that hold, out of some 1,100.
// Each measure is clipped to a range, and has a feature for every value in it. Where the board has
// slots for T-spins, its shape is measured as those spins would leave it.
import { BOARD_BYTES, COLUMNS, WORD } from '../moves/geometry';
import { heightOf, Node, NO_PIECE } from './node';
import { columnAt, Slot, slotColumn, slotGaps, slotLines, spinIntoSlot } from './slots';

/** Where each group starts. */
const enum Group {
  /** Back to back or not, by a combo of up to 5. */
  Chains = 0,
  Spare = Chains + 2 * 6,
  /** The pieces until the next T, and the next I. */
  WaitForT = Spare + 7,
  WaitForI = WaitForT + 10,
  /** The top of the stack, with the garbage to come. */
  Top = WaitForI + 10,
  /** For the first slot and the second: its kind, by the lines that it clears, by its gaps. */
  Slots = Top + 22,
  SlotColumns = Slots + 2 * 2 * 4 * 8,
  /** For each column, how far it stands above the lowest. */
  Rises = SlotColumns + 2 * COLUMNS,
  /** For each three columns side by side, the two steps between them, from -3 to 3. */
  Steps = Rises + COLUMNS * 12,
  /** The lowest column, by the rows that an I would clear there. */
  Well = Steps + (COLUMNS - 2) * 7 * 7,
  Bottom = Well + COLUMNS * 7,
  Cells = Bottom + 16,
  RowTransitions = Cells + 40,
  /** A column's highest hole: at a wall or not, by its cover, its height and its open sides. */
  Overhangs = RowTransitions + 32,
  HoleColumns = Overhangs + 3 * 4 * 3 * 4,
  HoleRuns = HoleColumns + COLUMNS,
  RowsWithHoles = HoleRuns + 16,
  /** The empty cells that rows with holes have beyond one each. */
  ExtraGaps = RowsWithHoles + 16,
  Cover = ExtraGaps + 24,
  Count = Cover + 32,
}

export const FEATURE_COUNT: i32 = Group.Count;

/** Output: the features that hold, each a `u16`. */
export const FEATURES = memory.data(64 * 2, 16);
const AFTER_SPINS = memory.data(<i32>BOARD_BYTES, 16);
const HEIGHTS = memory.data(<i32>BOARD_BYTES, 16);

let count = 0;

/** Fills `FEATURES`, and returns how many there are. `top` is the height of the stack. */
export function listFeatures(node: usize, top: i32, waitForT: i32, waitForI: i32): i32 {
  count = 0;
  add(Group.Chains + load<u8>(node, Node.BackToBack) * 6 + min<i32>(load<u8>(node, Node.Combo), 5));
  // Without a hold, an ordinary piece stands in.
  add(Group.Spare + min<i32>(load<u8>(node, Node.Spare), NO_PIECE - 1));
  add(Group.WaitForT + min(waitForT, 9));
  add(Group.WaitForI + min(waitForI, 9));
  add(Group.Top + min(top, 21));

  let board = node;
  for (let i = 0; i < 2; i++) {
    const slot = spinIntoSlot(board, AFTER_SPINS);
    if (slot == Slot.None) break;
    add(Group.Slots + ((i * 2 + slot - 1) * 4 + slotLines) * 8 + min(slotGaps, 7));
    add(Group.SlotColumns + (slot - 1) * COLUMNS + slotColumn);
    board = AFTER_SPINS;
  }
  listSurface(board);
  listHoles(board);
  return count;
}

function listSurface(board: usize): void {
  // A height and its column in one number, so that the least is the well.
  let lowest = i32.MAX_VALUE;
  let cells = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const column = load<i32>(board + x * WORD);
    store<i32>(HEIGHTS + x * WORD, heightOf(column));
    lowest = min(lowest, (heightOf(column) << 4) | x);
    cells += popcnt(column);
  }
  const bottom = lowest >> 4;
  const well = lowest & 15;

  let beside = -1;
  let transitions = 0;
  let lastStep = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const column = load<i32>(board + x * WORD);
    const height = heightAt(x);
    add(Group.Rises + x * 12 + min(height - bottom, 11));
    beside &= select(-1, column, x == well);
    if (x == 0) continue;
    transitions += popcnt(column ^ load<i32>(board + (x - 1) * WORD));
    const step = max(-3, min(height - heightAt(x - 1), 3)) + 3;
    if (x > 1) add(Group.Steps + ((x - 2) * 7 + lastStep) * 7 + step);
    lastStep = step;
  }
  add(Group.Well + well * 7 + min(ctz(~(beside >> bottom)), 6));
  add(Group.Bottom + min(bottom, 15));
  add(Group.Cells + min(cells >> 2, 39));
  add(Group.RowTransitions + min(transitions >> 1, 31));
}

function listHoles(board: usize): void {
  let rows = 0;
  let runs = 0;
  let cover = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const column = load<i32>(board + x * WORD);
    if ((column & (column + 1)) == 0) continue;
    const holes = ~column & ((1 << heightAt(x)) - 1);
    const roof = heightOf(holes);
    const floor = heightOf(column & ((1 << roof) - 1));
    const sides = i32(isOpen(x - 1, floor)) * 2 + i32(isOpen(x + 1, floor));
    const place = x == 0 ? 0 : x == COLUMNS - 1 ? 2 : 1;
    const shape = (place * 4 + min(heightAt(x) - roof - 1, 3)) * 3 + min(roof - floor - 1, 2);
    add(Group.Overhangs + shape * 4 + sides);
    add(Group.HoleColumns + x);
    rows |= holes;
    runs += popcnt(holes & (column >> 1));
    cover += heightAt(x) - roof;
  }
  if (rows == 0) return;

  let gaps = -popcnt(rows);
  for (let x = 0; x < COLUMNS; x++) gaps += popcnt(~columnAt(board, x) & rows);
  add(Group.HoleRuns + min(runs, 15));
  add(Group.RowsWithHoles + min(popcnt(rows), 15));
  add(Group.ExtraGaps + min(gaps, 23));
  add(Group.Cover + min(cover, 31));
}

/** Whether a piece could come down in column `x` as far as the row `y`. */
function isOpen(x: i32, y: i32): bool {
  return <u32>x < <u32>COLUMNS && heightAt(x) <= y;
}

function heightAt(x: i32): i32 {
  return load<i32>(HEIGHTS + x * WORD);
}

function add(feature: i32): void {
  store<u16>(FEATURES + 2 * count++, feature);
}
