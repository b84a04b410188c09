// A generation of a rule that counts a weighted neighbourhood, on cells of a byte each.
import { decideRow, decideSimpleRow, EVERY_CELL, isSimple } from './decide';
import { MINUS, MINUS_TAP, Plan, PLUS, PLUS_TAP, TERM_BYTES } from './plan';
import { addRow, clearSums, layOut, locate, usedColumns } from './sums';

export { layOut } from './sums';

/** The left, top, right and bottom of the cells that the last step left. */
const BOUNDS = memory.data(16, 16);

/**
 * Steps the rectangle whose top left cell is at `from` into that at `to`, and gives the address of
 * its new bounds. It reads a range and one more cell around it, and clears up to 15 cells after each row. With a
 * `parity` of 0 or 1 it writes only the cells where x + y has it.
 */
export function step(
  plan: Plan,
  work: usize,
  from: usize,
  to: usize,
  stride: i32,
  width: i32,
  height: i32,
  parity: i32,
): usize {
  layOut(plan, work, width);
  if (plan.laneBytes == 1) stepRows<u8>(plan, from, to, stride, width, height, parity);
  else if (plan.laneBytes == 2) stepRows<u16>(plan, from, to, stride, width, height, parity);
  else stepRows<u32>(plan, from, to, stride, width, height, parity);

  let left = 0;
  let right = width;
  while (left < right && !load<u8>(usedColumns + left)) left++;
  while (left < right && !load<u8>(usedColumns + right - 1)) right--;
  store<i32>(BOUNDS, left);
  store<i32>(BOUNDS, right, 8);
  return BOUNDS;
}

function stepRows<T>(
  plan: Plan,
  from: usize,
  to: usize,
  stride: i32,
  width: i32,
  height: i32,
  parity: i32,
): void {
  const range = plan.range;
  const simple = parity < 0 && isSimple(plan);
  let top = height;
  let bottom = 0;
  clearSums();
  // The sums run from a range and one more cell west of the rectangle, to as far east of it.
  const length = width + 2 * range + 2;
  for (let row = 0; row < height + 2 * range; row++) {
    addRow<T>(plan, from + (row - range) * stride - range - 1, row, length);
    const y = row - 2 * range;
    if (y < 0) continue;
    for (let term = plan.terms; term < plan.birth; term += TERM_BYTES) {
      store<usize>(term, locate<T>(term + PLUS_TAP, row), PLUS);
      store<usize>(term, locate<T>(term + MINUS_TAP, row), MINUS);
    }
    const written = parity < 0 ? EVERY_CELL : (y + parity) & 1 ? 0xff00 : 0x00ff;
    const hasCells = simple
      ? decideSimpleRow<T>(plan, from + y * stride, to + y * stride, width)
      : decideRow<T>(plan, from + y * stride, to + y * stride, width, written);
    if (!hasCells) continue;
    top = min(top, y);
    bottom = y + 1;
  }
  store<i32>(BOUNDS, top, 4);
  store<i32>(BOUNDS, bottom, 12);
}
