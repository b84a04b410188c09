// The research game. The moves of a piece are tried eight at a time, one in each lane: dropping,
// clearing and measuring are the same few operations on rows, whichever move a lane holds.
import {
  Feature,
  measureCover,
  measureHeights,
  measureHoles,
  measureSlopes,
  measureSteps,
  measureTransitions,
  sumWells,
  VALUES,
} from './features';
import {
  addAny,
  addBits,
  all,
  FULL_ROW,
  get,
  LANES,
  MAX_ROWS,
  PIECE_ROWS,
  set,
  VECTOR_BYTES,
} from './lanes';

const PIECES = 7;
/** Groups of eight moves: a piece has at most 34. */
const MAX_GROUPS = 5;
const BOARD_BYTES = MAX_ROWS * VECTOR_BYTES;
const GROUP_BYTES = PIECE_ROWS * VECTOR_BYTES;

/** Input: an `f32` for each feature. */
export const WEIGHTS = memory.data(Feature.Count * sizeof<f32>(), VECTOR_BYTES);

/** For each piece and group, the four rows of its moves. A spare lane has no cells. */
const MOVES = memory.data(PIECES * MAX_GROUPS * GROUP_BYTES, VECTOR_BYTES);
const MOVE_COUNTS = memory.data(PIECES);
/** The board, and the same with its holes filled in. All lanes are equal. */
const BOARD = memory.data(BOARD_BYTES, VECTOR_BYTES);
const SKYLINE = memory.data(BOARD_BYTES, VECTOR_BYTES);
/** For each group: the boards that its moves lead to, their heights, rows cleared and scores. */
const OUTCOMES = memory.data(MAX_GROUPS * BOARD_BYTES, VECTOR_BYTES);
const PILES = memory.data(MAX_GROUPS * VECTOR_BYTES, VECTOR_BYTES);
const CLEARS = memory.data(MAX_GROUPS * VECTOR_BYTES, VECTOR_BYTES);
const SCORES = memory.data(MAX_GROUPS * 2 * VECTOR_BYTES, VECTOR_BYTES);

let height = 0;
let pile = 0;

/** Adds a move of `piece`, as its rows from the bottom. Of equal moves, the first added is played. */
export function addMove(piece: i32, row0: i32, row1: i32, row2: i32, row3: i32): void {
  const move = load<u8>(MOVE_COUNTS + piece);
  const lane = movesOf(piece, move / LANES) + (move % LANES) * sizeof<u16>();
  store<u16>(lane, row0);
  store<u16>(lane, row1, VECTOR_BYTES);
  store<u16>(lane, row2, 2 * VECTOR_BYTES);
  store<u16>(lane, row3, 3 * VECTOR_BYTES);
  store<u8>(MOVE_COUNTS + piece, move + 1);
}

/** Empties the board. */
export function start(boardHeight: i32): void {
  height = boardHeight;
  pile = 0;
  memory.fill(BOARD, 0, BOARD_BYTES);
  memory.fill(SKYLINE, 0, BOARD_BYTES);
}

/** Plays the best move of `piece`. Returns the rows that it cleared, or -1 if there is no move. */
export function play(piece: i32): i32 {
  const groups = (load<u8>(MOVE_COUNTS + piece) + LANES - 1) / LANES;
  for (let group = 0; group < groups; group++) tryMoves(movesOf(piece, group), group);
  const move = findBest(groups);
  if (move < 0) return -1;
  adopt(move);
  return load<u16>(CLEARS + move * sizeof<u16>());
}

/** Row `y` of the board, counted from the floor. */
export function row(y: i32): i32 {
  return load<u16>(BOARD + y * VECTOR_BYTES);
}

function movesOf(piece: i32, group: i32): usize {
  return MOVES + (piece * MAX_GROUPS + group) * GROUP_BYTES;
}

function tryMoves(moves: usize, group: i32): void {
  const rows = OUTCOMES + group * BOARD_BYTES;
  const bottom = drop(moves);
  let tall = all(0);
  for (let i = 0; i < PIECE_ROWS; i++) tall = addAny(tall, get(moves, i));
  const reach = i16x8.add(bottom, tall);
  const illegal = v128.or(i16x8.gt_s(reach, all(height)), i16x8.eq(tall, all(0)));
  // Twice the height, to keep it whole. The host halves its weight.
  set(VALUES, Feature.LandingHeight, i16x8.sub(i16x8.add(bottom, reach), all(1)));

  let top = pile;
  while (top < height && v128.any_true(i16x8.gt_s(reach, all(top)))) top++;
  lock(rows, top, moves, bottom);
  measure(rows, top);
  set(PILES, group, get(VALUES, Feature.PileHeight));
  set(CLEARS, group, get(VALUES, Feature.RowsCleared));
  score(group, illegal);
}

/** Where the bottom row lands. The piece would overlap the skyline at every row below that. */
function drop(moves: usize): v128 {
  let bottom = all(0);
  for (let y = 0; y < pile; y++) {
    const lower = v128.or(overlap(moves, y, 0), overlap(moves, y, 1));
    const upper = v128.or(overlap(moves, y, 2), overlap(moves, y, 3));
    bottom = addAny(bottom, v128.or(lower, upper));
  }
  return bottom;
}

function overlap(moves: usize, y: i32, i: i32): v128 {
  return v128.and(get(moves, i), get(SKYLINE, y + i));
}

/** Writes the board with the piece to `rows`, from the top down so that rows clear on the way. */
function lock(rows: usize, top: i32, moves: usize, bottom: v128): void {
  let cleared = all(0);
  let cells = all(0);
  set(rows, top, all(0));
  for (let y = top - 1; y >= 0; y--) {
    const offset = i16x8.sub(all(y), bottom);
    const lower = v128.or(pieceRow(moves, offset, 0), pieceRow(moves, offset, 1));
    const upper = v128.or(pieceRow(moves, offset, 2), pieceRow(moves, offset, 3));
    const piece = v128.or(lower, upper);
    const row = v128.or(get(BOARD, y), piece);
    set(rows, y, row);

    const full = i16x8.eq(row, all(FULL_ROW));
    if (!v128.any_true(full)) continue;
    cleared = addAny(cleared, full);
    cells = addBits(cells, v128.and(piece, full));
    for (let i = y; i < top; i++)
      set(rows, i, v128.bitselect(get(rows, i + 1), get(rows, i), full));
  }
  set(VALUES, Feature.RowsCleared, cleared);
  set(VALUES, Feature.ErodedCells, i16x8.mul(cleared, cells));
}

function pieceRow(moves: usize, offset: v128, i: i32): v128 {
  return v128.and(get(moves, i), i16x8.eq(offset, all(i)));
}

function measure(rows: usize, top: i32): void {
  measureTransitions(rows, top, height);
  measureHoles(rows, top);
  measureCover(rows, top);
  measureHeights(top, height);
  measureSlopes(top);
  measureSteps(top);
  // These cost the most, and few players use both.
  if (weight(Feature.Wells) != 0) set(VALUES, Feature.Wells, sumWells(rows, top, false));
  if (weight(Feature.WellRuns) != 0) set(VALUES, Feature.WellRuns, sumWells(rows, top, true));
}

function weight(feature: i32): f32 {
  return load<f32>(WEIGHTS + feature * sizeof<f32>());
}

function score(group: i32, illegal: v128): void {
  const worst = f32x4.splat(-Infinity);
  let low = v128.and(worst, i32x4.extend_low_i16x8_s(illegal));
  let high = v128.and(worst, i32x4.extend_high_i16x8_s(illegal));
  for (let feature = 0; feature < Feature.Count; feature++) {
    const values = get(VALUES, feature);
    const factor = f32x4.splat(weight(feature));
    low = f32x4.add(
      low,
      f32x4.mul(factor, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(values))),
    );
    high = f32x4.add(
      high,
      f32x4.mul(factor, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(values))),
    );
  }
  set(SCORES, 2 * group, low);
  set(SCORES, 2 * group + 1, high);
}

/** The first move with the highest score, or -1 if none is legal. */
function findBest(groups: i32): i32 {
  let best = get(SCORES, 0);
  for (let i = 1; i < 2 * groups; i++) best = f32x4.pmax(best, get(SCORES, i));
  best = f32x4.pmax(best, v128.shuffle<f32>(best, best, 2, 3, 0, 1));
  best = f32x4.pmax(best, v128.shuffle<f32>(best, best, 1, 0, 3, 2));
  if (f32x4.extract_lane(best, 0) == -Infinity) return -1;

  let winners: u64 = 0;
  for (let i = 0; i < 2 * groups; i++) {
    winners |= (i32x4.bitmask(f32x4.eq(get(SCORES, i), best)) as u64) << (4 * i);
  }
  return ctz(winners) as i32;
}

/** Makes the outcome of `move` the board. */
function adopt(move: i32): void {
  const lane = OUTCOMES + (move / LANES) * BOARD_BYTES + (move % LANES) * sizeof<u16>();
  const newPile: i32 = load<u16>(PILES + move * sizeof<u16>());
  let skyline = all(0);
  for (let y = max(pile, newPile) - 1; y >= 0; y--) {
    const row = v128.load16_splat(lane + y * VECTOR_BYTES);
    skyline = v128.or(skyline, row);
    set(BOARD, y, row);
    set(SKYLINE, y, skyline);
  }
  pile = newPile;
}
