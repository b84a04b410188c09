// A generation of a rule that counts a weighted neighbourhood, on cells of a byte each.
import { Plan } from './plan';
import { addRow, counts, layOut, spare, startCounts, usedColumns } from './sums';

export { layOut } from './sums';

/** The left, top, right and bottom of the cells that the last step left. */
const BOUNDS = memory.data(16, 16);

/**
 * Steps the rectangle whose top left cell is at `from` into that at `to`, and gives the address of
 * its new bounds. It reads a range around it, and clears up to 15 cells after each row. With a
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
  let top = height;
  let bottom = 0;
  startCounts<T>(plan);
  for (let y = -2 * range; y < height; y++) {
    addRow<T>(plan, from + (y + range) * stride - range, y + 2 * range, width);
    if (y < 0) continue;
    const written = parity < 0 ? 0xffff : (y + parity) & 1 ? 0xff00 : 0x00ff;
    if (!decideRow<T>(plan, from + y * stride, to + y * stride, width, written)) continue;
    top = min(top, y);
    bottom = y + 1;
  }
  store<i32>(BOUNDS, top, 4);
  store<i32>(BOUNDS, bottom, 12);
}

/** `written` is a mask for each pair of cells. It says whether the row has any that are not dead. */
function decideRow<T>(plan: Plan, from: usize, to: usize, width: i32, written: i32): bool {
  const hasTable = plan.table < plan.end;
  if (hasTable) lookUpRow<T>(plan.table, from, width);
  const birth = plan.birth;
  const survival = plan.survival;
  const end = plan.values;
  const sums = counts;
  const columns = usedColumns;
  const zero = i8x16.splat(0);
  const one = i8x16.splat(1);
  const states = i8x16.splat(<i8>plan.states);
  const mask = i16x8.splat(<i16>written);
  let any = zero;
  for (let x = 0; x < width; x += 16) {
    const cells = v128.load(from + x);
    const isDead = i8x16.eq(cells, zero);
    const at = sums + x * sizeof<T>();
    const isBorn = hasTable ? v128.load(spare + x) : Intervals.hold<T>(at, birth, survival);
    const survives = hasTable ? isBorn : Intervals.hold<T>(at, survival, end);
    const lives = v128.or(v128.and(isDead, isBorn), v128.and(i8x16.eq(cells, one), survives));
    const older = i8x16.add(cells, one);
    const aged = v128.andnot(older, v128.or(isDead, i8x16.eq(older, states)));
    let next = v128.bitselect(one, aged, lives);
    if (written != 0xffff) next = v128.bitselect(next, v128.load(to + x), mask);
    if (width - x < 16) next = v128.and(next, v128.load(FIRST_CELLS + 16 - (width - x)));
    v128.store(to + x, next);
    v128.store(columns + x, v128.or(v128.load(columns + x), next));
    any = v128.or(any, next);
  }
  return v128.any_true(any);
}

/** Sixteen bytes of ones and sixteen of zeros, in which to find a mask of any length. */
const FIRST_CELLS = memory.data<i64>([-1, -1, 0, 0]);

function lookUpRow<T>(table: usize, cells: usize, width: i32): void {
  const sums = counts;
  const to = spare;
  for (let x = 0; x < width; x++) {
    const entry = 2 * <usize>load<T>(sums + x * sizeof<T>()) + (load<u8>(cells + x) & 1);
    store<u8>(to + x, -(<i32>load<u8>(table + entry)));
  }
}

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
class Intervals {
  /** For each of sixteen counts, a byte that says whether it is in any interval of a list. */
  @inline static hold<T>(at: usize, first: usize, end: usize): v128 {
    let found = i8x16.splat(0);
    for (let interval = first; interval < end; interval += 8) {
      const low = v128.load_splat<T>(interval);
      const more = v128.load_splat<T>(interval, 4);
      let within = Intervals.holds<T>(at, low, more);
      if (sizeof<T>() == 2) {
        within = i8x16.narrow_i16x8_s(within, Intervals.holds<T>(at + 16, low, more));
      } else if (sizeof<T>() == 4) {
        within = i8x16.narrow_i16x8_s(
          i16x8.narrow_i32x4_s(within, Intervals.holds<T>(at + 16, low, more)),
          i16x8.narrow_i32x4_s(
            Intervals.holds<T>(at + 32, low, more),
            Intervals.holds<T>(at + 48, low, more),
          ),
        );
      }
      found = v128.or(found, within);
    }
    return found;
  }

  @inline static holds<T>(at: usize, low: v128, more: v128): v128 {
    return v128.le<T>(v128.sub<T>(v128.load(at), low), more);
  }
}
