// The sums that counts are made from: along some direction, and then down each column.
// src/counts/terms.ts explains why. Each direction keeps a ring of the latest rows.
import { Plan } from './plan';

const NONE = 0;
const EAST = 1;
const SOUTH = 2;
const SOUTH_EAST = 3;
const SOUTH_WEST = 4;

/** The rows that are in no ring: three of them, and two for each direction that runs downwards. */
const FIXED_ROWS = 9;

/** For the caller. It starts as zeros. */
export let usedColumns: usize = 0;

let zeros: usize = 0;
let values: usize = 0;
let rings: usize = 0;
let ringRows = 0;
let directions = 0;
let pitch = 0;

/** Lays out the rows for counting `width` cells side by side, and gives their end. */
export function layOut(plan: Plan, start: usize, width: i32): usize {
  directions = plan.directions;
  pitch = ((width + 2 * plan.range + 33) & ~15) * plan.laneBytes;
  ringRows = 2 << (31 - clz(2 * plan.range + 2));
  zeros = start;
  usedColumns = zeros + pitch;
  values = usedColumns + pitch;
  rings = zeros + FIXED_ROWS * pitch;
  return rings + popcnt(directions) * ringRows * pitch;
}

/** Makes the sums above the first row 0. */
export function clearSums(): void {
  clear(zeros, 2 * pitch);
  for (let direction = NONE; direction <= SOUTH_WEST; direction++) {
    if (!(directions & (1 << direction))) continue;
    clear(sumsOf(direction, -2), 2 * pitch);
    if (direction >= SOUTH) clear(runsOf(direction, -1), pitch);
  }
}

function clear(start: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(start + at, i32x4.splat(0));
}

/** Takes in `length` cells of a row. */
export function addRow<T>(plan: Plan, cells: usize, row: i32, length: i32): void {
  if (plan.values < plan.table) cells = weighStates(plan.values, cells, length);
  else if (plan.states > 2) cells = markAlive(cells, length);
  if (directions & (1 << NONE)) sumColumns<T>(cells, row, length);
  if (directions & (1 << EAST)) sumEast<T>(cells, row, length);
  if (directions & (1 << SOUTH)) sumDownwards<T>(SOUTH, 0, cells, row, length);
  if (directions & (1 << SOUTH_EAST)) sumDownwards<T>(SOUTH_EAST, -1, cells, row, length);
  if (directions & (1 << SOUTH_WEST)) sumDownwards<T>(SOUTH_WEST, 1, cells, row, length);
}

/** Where a tap's sums start, once `row` has been taken in. A negative direction stands for zeros. */
export function locate<T>(tap: usize, row: i32): usize {
  const direction = load<i32>(tap);
  const sums = sumsOf(direction, row - load<i32>(tap, 4)) + (load<i32>(tap, 8) + 1) * sizeof<T>();
  return select(zeros, sums, direction < 0);
}

function sumsOf(direction: i32, row: i32): usize {
  const ring = popcnt(directions & ((1 << direction) - 1));
  return rings + (ring * ringRows + (row & (ringRows - 1))) * pitch;
}

/** The sums along a direction alone, of which only two rows are kept. */
function runsOf(direction: i32, row: i32): usize {
  return values + (1 + 2 * (direction - SOUTH) + (row & 1)) * pitch;
}

function markAlive(cells: usize, length: i32): usize {
  const to = values;
  for (let x = 0; x < length; x += 16) {
    v128.store(to + x, i8x16.neg(i8x16.eq(v128.load(cells + x), i8x16.splat(1))));
  }
  return to;
}

function weighStates(weights: usize, cells: usize, length: i32): usize {
  const to = values;
  for (let x = 0; x < length; x++) store<u8>(to + x, load<u8>(weights + 4 * load<u8>(cells + x)));
  return to;
}

function sumColumns<T>(cells: usize, row: i32, length: i32): void {
  const above = sumsOf(NONE, row - 1);
  const sums = sumsOf(NONE, row);
  for (let at = 0; at < length * sizeof<T>(); at += 16, cells += 16 / sizeof<T>()) {
    v128.store(sums + at, v128.add<T>(v128.load(above + at), Lanes.widen<T>(cells)));
  }
}

/** What a slanting run finds beyond the ends of a row does not matter: it is in both of its taps. */
function sumDownwards<T>(direction: i32, slant: i32, cells: usize, row: i32, length: i32): void {
  const runsAbove = runsOf(direction, row - 1) + slant * sizeof<T>();
  const runs = runsOf(direction, row);
  const above = sumsOf(direction, row - 1);
  const sums = sumsOf(direction, row);
  for (let at = 0; at < length * sizeof<T>(); at += 16, cells += 16 / sizeof<T>()) {
    const run = v128.add<T>(v128.load(runsAbove + at), Lanes.widen<T>(cells));
    v128.store(runs + at, run);
    v128.store(sums + at, v128.add<T>(v128.load(above + at), run));
  }
}

function sumEast<T>(cells: usize, row: i32, length: i32): void {
  let above = sumsOf(EAST, row - 1);
  let sums = sumsOf(EAST, row);
  const zero = i32x4.splat(0);
  let carry = zero;
  for (const end = cells + length; cells < end; cells += 16) {
    // Sixteen values of up to 15 can be summed in bytes.
    let run = v128.load(cells);
    run = i8x16.add(
      run,
      v128.shuffle<i8>(zero, run, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
    );
    run = i8x16.add(run, v128.shuffle<i16>(zero, run, 7, 8, 9, 10, 11, 12, 13, 14));
    run = i8x16.add(run, v128.shuffle<i32>(zero, run, 3, 4, 5, 6));
    run = i8x16.add(run, v128.shuffle<i64>(zero, run, 1, 2));
    if (sizeof<T>() == 1) {
      const last = Lanes.put<T>(sums, above, 0, carry, run);
      carry = v128.shuffle<i8>(
        last,
        last,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
        15,
      );
    } else if (sizeof<T>() == 2) {
      Lanes.put<T>(sums, above, 0, carry, i16x8.extend_low_i8x16_u(run));
      const last = Lanes.put<T>(sums, above, 16, carry, i16x8.extend_high_i8x16_u(run));
      carry = v128.shuffle<i16>(last, last, 7, 7, 7, 7, 7, 7, 7, 7);
    } else {
      const low = i16x8.extend_low_i8x16_u(run);
      const high = i16x8.extend_high_i8x16_u(run);
      Lanes.put<T>(sums, above, 0, carry, i32x4.extend_low_i16x8_u(low));
      Lanes.put<T>(sums, above, 16, carry, i32x4.extend_high_i16x8_u(low));
      Lanes.put<T>(sums, above, 32, carry, i32x4.extend_low_i16x8_u(high));
      const last = Lanes.put<T>(sums, above, 48, carry, i32x4.extend_high_i16x8_u(high));
      carry = v128.shuffle<i32>(last, last, 3, 3, 3, 3);
    }
    above += 16 * sizeof<T>();
    sums += 16 * sizeof<T>();
  }
}

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
class Lanes {
  /** As many bytes as a vector has lanes. */
  @inline static widen<T>(bytes: usize): v128 {
    if (sizeof<T>() == 1) return v128.load(bytes);
    const halves = v128.load8x8_u(bytes);
    return sizeof<T>() == 2 ? halves : i32x4.extend_low_i16x8_u(halves);
  }

  /** Adds a run that goes on from `carry` to the sums above, and gives that run. */
  @inline static put<T>(sums: usize, above: usize, at: i32, carry: v128, part: v128): v128 {
    const run = v128.add<T>(carry, part);
    v128.store(sums + at, v128.add<T>(v128.load(above + at), run));
    return run;
  }
}
