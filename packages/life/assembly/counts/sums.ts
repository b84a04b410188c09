// The counts of a row of cells, from those of the row above. src/counts/terms.ts explains how.
import { Plan, TAP_BYTES, TERM_BYTES } from './plan';

// The directions of running sums. The first stands for the cells' own values.
const NONE = 0;
const EAST = 1;
const SOUTH = 2;
const SOUTH_WEST = 4;

/** The rows of work that are not in a ring. */
const FIXED_ROWS = 5;

/** Room before a row for the sum that comes before its first cell. */
const LEAD = 16;

export let counts: usize = 0;
/** Two rows of bytes for the caller. The first starts as zeros. */
export let usedColumns: usize = 0;
export let spare: usize = 0;

let zeros: usize = 0;
let values: usize = 0;
/** For each direction in use, the sums of the latest rows. */
let rings: usize = 0;
let ringRows = 0;
let directions = 0;
let pitch = 0;

/** Lays out the rows for counting `width` cells side by side, and gives their end. */
export function layOut(plan: Plan, start: usize, width: i32): usize {
  directions = plan.directions;
  pitch = LEAD + ((width + 2 * plan.range + 32) & ~15) * plan.laneBytes;
  ringRows = 2 << (31 - clz(2 * plan.range + 2));
  zeros = start + LEAD;
  usedColumns = zeros + pitch;
  counts = usedColumns + pitch;
  spare = counts + pitch;
  values = spare + pitch;
  rings = zeros + FIXED_ROWS * pitch;
  return rings + popcnt(directions) * ringRows * pitch;
}

export function startCounts<T>(plan: Plan): void {
  for (let at = -LEAD; at < pitch - LEAD; at += 16) {
    v128.store(zeros + at, i32x4.splat(0));
    v128.store(usedColumns + at, i32x4.splat(0));
    v128.store(counts + at, v128.splat<T>(<T>plan.bias));
  }
}

/** Takes in the cells of `row`, from a range west of the counts to a range east of them. */
export function addRow<T>(plan: Plan, cells: usize, row: i32, width: i32): void {
  const length = (width + 2 * plan.range) * sizeof<T>();
  const own = directions & 1 ? sumsOf(NONE, row) : values;
  if (plan.values < plan.table) weighStates<T>(plan.values, cells, own, length);
  else markAlive<T>(cells, own, length);

  if (directions & (1 << EAST)) sumEast<T>(own, sumsOf(EAST, row), length);
  for (let direction = SOUTH; direction <= SOUTH_WEST; direction++) {
    if (!(directions & (1 << direction))) continue;
    const slant = direction == SOUTH ? 0 : direction == SOUTH_WEST ? 1 : -1;
    const above = sumsOf(direction, row - 1) + slant * sizeof<T>();
    const sums = sumsOf(direction, row);
    for (let at = 0; at < length; at += 16) {
      v128.store(sums + at, v128.add<T>(v128.load(own + at), v128.load(above + at)));
    }
  }
  for (let term = plan.terms; term < plan.birth; term += TERM_BYTES) {
    const plus = tap<T>(term + 4, row);
    const minus = tap<T>(term + 4 + TAP_BYTES, row);
    addTerm<T>(load<i32>(term), plus, minus, width * sizeof<T>());
  }
}

function sumsOf(direction: i32, row: i32): usize {
  const ring = popcnt(directions & ((1 << direction) - 1));
  return select(zeros, rings + (ring * ringRows + (row & (ringRows - 1))) * pitch, row < 0);
}

function tap<T>(at: usize, row: i32): usize {
  return sumsOf(load<i32>(at), row - load<i32>(at, 4)) + load<i32>(at, 8) * sizeof<T>();
}

function markAlive<T>(cells: usize, to: usize, length: i32): void {
  const one = v128.splat<T>(1);
  for (let at = 0; at < length; at += 16, cells += 16 / sizeof<T>()) {
    let states: v128;
    if (sizeof<T>() == 1) states = v128.load(cells);
    else if (sizeof<T>() == 2) states = v128.load8x8_u(cells);
    else states = i32x4.extend_low_i16x8_u(v128.load8x8_u(cells));
    v128.store(to + at, v128.and(v128.eq<T>(states, one), one));
  }
}

function weighStates<T>(weights: usize, cells: usize, to: usize, length: i32): void {
  for (let at = 0; at < length; at += sizeof<T>(), cells++) {
    store<T>(to + at, load<T>(weights + 4 * load<u8>(cells)));
  }
}

function sumEast<T>(from: usize, to: usize, length: i32): void {
  const zero = i32x4.splat(0);
  let carry = zero;
  v128.store(to - LEAD, zero);
  for (let at = 0; at < length; at += 16) {
    // Within each half of the vector, and then from the end of the first half into the second.
    let sums = v128.load(from + at);
    if (sizeof<T>() == 1) sums = v128.add<T>(sums, i64x2.shl(sums, 8));
    if (sizeof<T>() <= 2) sums = v128.add<T>(sums, i64x2.shl(sums, 16));
    sums = v128.add<T>(sums, i64x2.shl(sums, 32));
    const ends = spreadEnds<T>(sums);
    sums = v128.add<T>(sums, v128.shuffle<i64>(zero, ends, 0, 2));
    v128.store(to + at, v128.add<T>(sums, carry));
    carry = v128.add<T>(carry, v128.add<T>(ends, v128.shuffle<i64>(ends, ends, 1, 0)));
  }
}

/** Fills each half of a vector with its last lane. */
function spreadEnds<T>(sums: v128): v128 {
  if (sizeof<T>() == 4) return v128.shuffle<i32>(sums, sums, 1, 1, 3, 3);
  if (sizeof<T>() == 2) return v128.shuffle<i16>(sums, sums, 3, 3, 3, 3, 7, 7, 7, 7);
  return v128.shuffle<i8>(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7, 15, 15, 15, 15, 15, 15, 15, 15);
}

function addTerm<T>(weight: i32, plus: usize, minus: usize, length: i32): void {
  const to = counts;
  const weights = v128.splat<T>(<T>weight);
  for (let at = 0; at < length; at += 16) {
    let term = v128.sub<T>(v128.load(plus + at), v128.load(minus + at));
    // Bytes cannot be multiplied, so a plan with weights has wider lanes.
    if (sizeof<T>() > 1) term = v128.mul<T>(term, weights);
    v128.store(to + at, v128.add<T>(v128.load(to + at), term));
  }
}
