// Estimates the points still to come after a move. The loaded board is measured once, and each move
// then costs only the terms that it changes.
//
// The saved colour is counted on to go as one block. A board's prospects are a vector of the rest:
// the cost of that colour's flaws, which are the pieces that will not join it; the points to come
// from the second colour, and from the others; and the cost of the tiles that will be left over.
// Each is a scale, which comes from counting tiles, times an output of the network.
import { columnAt, columns } from './board';
import {
  colors,
  copyVectors,
  MAX_COLORS,
  MAX_SIDE,
  roleOf,
  rowsOf,
  SAVED,
  VECTOR_BYTES,
} from './lanes';
import { columnAfter, columnsAfter, Move } from './moves';
import {
  columnTerm,
  countTerm,
  networkOutputs,
  HIDDEN,
  hiddenBiases,
  levels,
  TERM_BYTES,
  UNIT,
} from './network';
import { bonus, pointsFor } from './scoring';

/** A board with more tiles than the network was trained on is shown to it in proportion. */
const TRAINED_TILES: f32 = 225;

/** With fewer tiles than this, the saved colour is played like any other. */
export const FEWEST_SAVED = 20;

/** A narrow beam seldom clears a board, so the network learns a cost for each tile left instead. */
export const TILE_COST: f32 = 30;
/** The first output counts flaws, and the last one tiles, in lots of this many. */
const FLAWS_PER_OUTPUT: f32 = 6;
const TILES_PER_OUTPUT: f32 = 8;

/** For each role, a vector with 1 in the lane of its points. */
const roleLanes = memory.data<f32>([0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0], VECTOR_BYTES);

/** How much each of the prospects counts in this pass. */
const emphasis = memory.data(VECTOR_BYTES, VECTOR_BYTES);

// What `measureBoard` finds.
export let tiles = 0;
export let scale: f32 = 1;
/** The points if each colour went as one block, and the colours that are down to one tile. */
let mostPoints = 0;
let singles = 0;
const counts = memory.data(MAX_COLORS * 4, 4);
const scales = memory.data(VECTOR_BYTES, VECTOR_BYTES);
/** The hidden units before they are rectified, as 32-bit floats. */
const sums = memory.data(HIDDEN * 4, VECTOR_BYTES);
/** For each `x`, the term of the first `x` columns. It may wrap around: only differences count. */
const runningTerms = memory.data((MAX_SIDE + 1) * TERM_BYTES, VECTOR_BYTES);

/** What the move being rated adds to the sums. */
const change = memory.data(TERM_BYTES, VECTOR_BYTES);

export function setEmphasis(flawWeight: f32, pointsWeight: f32, leftoverWeight: f32): void {
  v128.store(emphasis, f32x4(flawWeight, pointsWeight, pointsWeight, leftoverWeight));
}

/** Prospects, or points by role, as one number under this pass's emphasis. */
export function weigh(points: v128): f32 {
  return sum(f32x4.mul(points, v128.load(emphasis)));
}

export function measureBoard(): void {
  tiles = mostPoints = singles = 0;
  let most = f32x4.splat(0);
  for (let color = 0; color < colors; color++) {
    let count = 0;
    for (let x = 0; x < columns; x++) count += popcnt(rowsOf(columnAt(x), color));
    store<i32>(counts + color * 4, count);
    tiles += count;
    mostPoints += pointsFor(count);
    singles += i32(count == 1);
    most = f32x4.add(most, scaleOf(color, count));
  }
  scale = min<f32>(1, TRAINED_TILES / <f32>tiles);
  v128.store(scales, f32x4.replace_lane(most, 3, (-TILES_PER_OUTPUT * TILE_COST) / scale));

  copyVectors(sums, hiddenBiases, HIDDEN * 4);
  for (let color = 0; color < colors; color++) {
    addToSums(countTerm(color, countOf(color)));
  }
  for (let x = 0; x < columns; x++) {
    const term = columnTerm(columnAt(x - 1), columnAt(x), columnAt(x + 1));
    addTerms(termBefore(x + 1), termBefore(x), term);
    addToSums(term);
  }
}

export function countOf(color: i32): i32 {
  return load<i32>(counts + color * 4);
}

/** No game wins more than this from the board after `move`. */
export function mostAfter(move: Move): i32 {
  const count = countOf(move.color);
  return mostPoints - pointsFor(count) + pointsFor(count - move.size) + bonusAfter(move);
}

export function estimateAfter(move: Move): f32 {
  const saved = countOf(SAVED) - (move.color == SAVED ? move.size : 0);
  const counted: i32 = (saved >= FEWEST_SAVED ? pointsFor(saved) : 0) + bonusAfter(move);
  return <f32>counted + weigh(prospectsAfter(move));
}

/** The bonus, unless a colour is down to a single tile. */
function bonusAfter(move: Move): i32 {
  return singles == 0 && countOf(move.color) - move.size != 1 ? bonus : 0;
}

/** The prospects of the board after `move`. */
export function prospectsAfter(move: Move): v128 {
  if (columnsAfter(move) == 0) return f32x4.splat(0);
  const count = countOf(move.color);
  const oldTotal = countTerm(move.color, count);
  const newTotal = countTerm(move.color, count - move.size);
  const before = termBefore(max(move.left - 1, 0));
  const through = termBefore(min(move.right + 2, columns));
  let a = i16x8.add(difference(newTotal, oldTotal, 0), difference(before, through, 0));
  let b = i16x8.add(difference(newTotal, oldTotal, 16), difference(before, through, 16));
  let c = i16x8.add(difference(newTotal, oldTotal, 32), difference(before, through, 32));
  let d = i16x8.add(difference(newTotal, oldTotal, 48), difference(before, through, 48));
  let left = columnAt(move.left - 2);
  let column = columnAt(move.left - 1);
  for (let x = move.left; x <= move.left + move.patchColumns + 1; x++) {
    const right = columnAfter(move, x);
    const term = columnTerm(left, column, right);
    a = i16x8.add(a, v128.load(term, 0));
    b = i16x8.add(b, v128.load(term, 16));
    c = i16x8.add(c, v128.load(term, 32));
    d = i16x8.add(d, v128.load(term, 48));
    left = column;
    column = right;
  }
  v128.store(change, a, 0);
  v128.store(change, b, 16);
  v128.store(change, c, 32);
  v128.store(change, d, 48);
  const lost = f32x4.sub(scaleOf(move.color, count), scaleOf(move.color, count - move.size));
  return f32x4.mul(outputsWith(change), f32x4.sub(v128.load(scales), lost));
}

/** The prospects of the measured board itself. */
export function prospects(): v128 {
  return f32x4.mul(outputsWith(termBefore(0)), v128.load(scales));
}

/** A vector with `points` in the lane of this colour's points. */
export function pointsOf(color: i32, points: i32): v128 {
  return f32x4.mul(v128.load(roleLanes + roleOf(color) * VECTOR_BYTES), f32x4.splat(<f32>points));
}

/** What the outputs are multiplied by, for a colour with `count` tiles. */
function scaleOf(color: i32, count: i32): v128 {
  if (color != SAVED || count < FEWEST_SAVED) return pointsOf(color, pointsFor(count));
  return f32x4(-FLAWS_PER_OUTPUT * <f32>count, 0, 0, 0);
}

export function sum(lanes: v128): f32 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function outputsWith(term: usize): v128 {
  const factor = f32x4.splat(UNIT * scale);
  const zero = f32x4.splat(0);
  for (let unit = 0; unit < HIDDEN; unit += 8) {
    v128.store(levels + unit * 4, f32x4.pmax(sumsWith(term, unit, factor), zero));
    v128.store(levels + unit * 4, f32x4.pmax(sumsWith(term, unit + 4, factor), zero), VECTOR_BYTES);
  }
  return networkOutputs();
}

function addToSums(term: usize): void {
  const factor = f32x4.splat(UNIT * scale);
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    v128.store(sums + unit * 4, sumsWith(term, unit, factor));
  }
}

/** The sums of four units, from `unit` on, with a term added. */
function sumsWith(term: usize, unit: i32, factor: v128): v128 {
  const addends = f32x4.convert_i32x4_s(v128.load16x4_s(term + unit * 2));
  return f32x4.add(v128.load(sums + unit * 4), f32x4.mul(addends, factor));
}

function difference(term: usize, other: usize, at: usize): v128 {
  return i16x8.sub(v128.load(term + at), v128.load(other + at));
}

function termBefore(x: i32): usize {
  return runningTerms + x * TERM_BYTES;
}

function addTerms(to: usize, a: usize, b: usize): void {
  for (let at = 0; at < TERM_BYTES; at += 2 * VECTOR_BYTES) {
    v128.store(to + at, i16x8.add(v128.load(a + at), v128.load(b + at)));
    v128.store(to + at, i16x8.add(v128.load(a + at, 16), v128.load(b + at, 16)), 16);
  }
}
