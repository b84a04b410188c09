// Move generation by flood fill. For each slot one word holds every height at once, and a vector
// holds four slots side by side, so a shift, a drop or a kick is tried from all of them together.
// Most positions are reached by a straight drop. Only a vector with room under an overhang is
// "doubtful", and only those are flooded.
import {
  BOARD_BYTES,
  Footprint,
  footprintOf,
  KICK_BYTES,
  ROTATION_STRIDE,
  TURN_BYTES,
  VECTOR,
  WORD,
} from './geometry';

const SPAWN_HEIGHT = 19;
/** Over a stack no taller than this, a new piece can turn freely and reach every column. */
const LOW_STACK = SPAWN_HEIGHT - 2;

const MARGIN = BOARD_BYTES;
/** By slot: the heights at which the piece fits, and those that it is known to reach. */
const FREE = memory.data(<i32>(4 * ROTATION_STRIDE + MARGIN), 16) + MARGIN;
const REACHED = memory.data(<i32>(4 * ROTATION_STRIDE + MARGIN), 16) + MARGIN;

/** Of the kicks that `turnInto` found to lead somewhere, a bit for each. */
let kicksTaken = 0;

/**
 * Writes to `resting` the heights at which a piece can come to rest: a word for each column, and
 * `BOARD_BYTES` for each distinct rotation. Returns the number of those rotations.
 */
export function generate(board: usize, piece: i32, resting: usize): i32 {
  const first = footprintOf(piece, 0);
  const distinct = load<i32>(first, Footprint.Distinct);
  const hasTwins = distinct == 2;
  const isLow = isLowStack(board);

  // A bit for each vector, four to a rotation.
  let doubtful = 0;
  for (let rotation = 0; rotation < distinct; rotation++) {
    doubtful |= findStraightDrops(
      board,
      first + rotation * Footprint.Bytes,
      rotation,
      isLow,
      hasTwins,
    );
  }
  if (hasTwins) doubtful |= doubtful << 8;
  if (!isLow) {
    const slot = load<i32>(first, Footprint.SpawnColumn) * WORD;
    store<i32>(REACHED + slot, load<i32>(FREE + slot) & (1 << SPAWN_HEIGHT));
  }
  flood(first, doubtful);

  const toTwin = hasTwins ? 2 * ROTATION_STRIDE : 0;
  for (let rotation = 0; rotation < distinct; rotation++) {
    for (let at: usize = 0; at < BOARD_BYTES; at += VECTOR) {
      const slot = rotation * ROTATION_STRIDE + at;
      const reached = v128.or(v128.load(REACHED + slot), v128.load(REACHED + slot + toTwin));
      const inTheAir = i32x4.shl(v128.load(FREE + slot), 1);
      v128.store(resting + rotation * BOARD_BYTES + at, v128.andnot(reached, inTheAir));
    }
  }
  return distinct;
}

/** After `generate`: a bit for each kick by which a turn can bring the piece to this position. */
export function kicksInto(piece: i32, rotation: i32, x: i32, y: i32): i32 {
  const position = i32x4.replace_lane(i32x4.splat(0), 0, 1 << y);
  kicksTaken = 0;
  turnInto(footprintOf(piece, rotation), rotation * ROTATION_STRIDE + x * WORD, position);
  return kicksTaken;
}

function isLowStack(board: usize): bool {
  const lastTwo = v128.load64_zero(board, 2 * VECTOR);
  const filled = v128.or(v128.or(v128.load(board), v128.load(board, VECTOR)), lastTwo);
  return !v128.any_true(i32x4.shr_u(filled, LOW_STACK));
}

/** Finds where one rotation fits, and what a straight drop reaches. Returns its doubtful vectors. */
function findStraightDrops(
  board: usize,
  footprint: usize,
  rotation: i32,
  isLow: bool,
  twin: bool,
): i32 {
  const cells = footprint + Footprint.Cells;
  let doubtful = 0;
  for (let group = 0; group < 3; group++) {
    const from = board + group * VECTOR;
    const blocked = v128.or(
      v128.or(under(from, cells), under(from, cells + 8)),
      v128.or(under(from, cells + 16), under(from, cells + 24)),
    );
    const free = v128.not(blocked);
    let reached = free;
    // Adding one carries through the lowest run of bits. Any that are left lie above a gap.
    if (!isLow || v128.any_true(v128.and(blocked, i32x4.add(blocked, i32x4.splat(1))))) {
      reached = isLow ? v128.not(fillDown(blocked)) : i32x4.splat(0);
      doubtful |= 1 << group;
    }
    const slot = rotation * ROTATION_STRIDE + group * VECTOR;
    v128.store(FREE + slot, free);
    v128.store(REACHED + slot, reached);
    if (twin) {
      v128.store(FREE + slot, free, 2 * ROTATION_STRIDE);
      v128.store(REACHED + slot, reached, 2 * ROTATION_STRIDE);
    }
  }
  return doubtful << (4 * rotation);
}

/** The heights at which one cell of the piece would be on a filled one. */
function under(board: usize, cell: usize): v128 {
  return i32x4.shr_s(v128.load(board + load<usize>(cell)), load<i32>(cell, WORD));
}

function fillDown(bits: v128): v128 {
  bits = v128.or(bits, i32x4.shr_u(bits, 1));
  bits = v128.or(bits, i32x4.shr_u(bits, 2));
  bits = v128.or(bits, i32x4.shr_u(bits, 4));
  bits = v128.or(bits, i32x4.shr_u(bits, 8));
  return v128.or(bits, i32x4.shr_u(bits, 16));
}

/** Sweeps the doubtful vectors until nothing spreads. Turns are dearer, so the first has none. */
function flood(first: usize, doubtful: i32): void {
  let turns = false;
  while (doubtful != 0) {
    let spread = false;
    for (let left = doubtful; left != 0; left &= left - 1) {
      const index = ctz(left);
      const slot = (index >> 2) * ROTATION_STRIDE + (index & 3) * VECTOR;
      const reached = v128.load(REACHED + slot);
      const open = v128.andnot(v128.load(FREE + slot), reached);
      const beside = v128.or(v128.load(REACHED + slot - WORD), v128.load(REACHED + slot + WORD));
      let found = v128.and(v128.or(beside, i32x4.shr_u(reached, 1)), open);
      if (turns)
        found = v128.or(found, turnInto(first + (index >> 2) * Footprint.Bytes, slot, open));
      if (!v128.any_true(found)) continue;

      found = slide(found, open);
      v128.store(REACHED + slot, v128.or(reached, found));
      if (!v128.any_true(v128.andnot(open, found))) doubtful ^= 1 << index;
      spread = true;
    }
    if (turns && !spread) return;
    turns = true;
  }
}

/** `found`, and all of `open` that shifts and falls lead to from there within the vector. */
function slide(found: v128, open: v128): v128 {
  const none = i32x4.splat(0);
  let front = found;
  do {
    const left = i32x4.shuffle(front, none, 1, 2, 3, 4);
    const right = i32x4.shuffle(none, front, 3, 4, 5, 6);
    front = v128.andnot(
      v128.and(v128.or(v128.or(left, right), i32x4.shr_u(front, 1)), open),
      found,
    );
    found = v128.or(found, front);
  } while (v128.any_true(front));
  return found;
}

/** Which of the `wanted` heights of four slots a turn leads to. It takes the first kick that fits. */
function turnInto(footprint: usize, slot: usize, wanted: v128): v128 {
  let found = i32x4.splat(0);
  for (let direction = 0; direction < 2; direction++) {
    const turn = footprint + Footprint.Turns + direction * TURN_BYTES;
    const kicks = turn + WORD;
    for (let k = 0, count = load<i32>(turn); k < count; k++) {
      const kick = kicks + k * KICK_BYTES;
      const source = slot - load<usize>(kick);
      let heights = v128.and(v128.load(REACHED + source), beforeKick(wanted, kick));
      if (!v128.any_true(heights)) continue;
      for (let earlier = kicks; earlier < kick; earlier += KICK_BYTES) {
        const fits = beforeKick(v128.load(FREE + source + load<usize>(earlier)), earlier);
        heights = v128.andnot(heights, fits);
      }
      kicksTaken |= i32(v128.any_true(heights)) << k;
      found = v128.or(found, afterKick(heights, kick));
    }
  }
  return found;
}

function afterKick(heights: v128, kick: usize): v128 {
  return i32x4.shr_u(i32x4.shl(heights, load<i32>(kick, WORD)), load<i32>(kick, 2 * WORD));
}

function beforeKick(heights: v128, kick: usize): v128 {
  return i32x4.shr_u(i32x4.shl(heights, load<i32>(kick, 2 * WORD)), load<i32>(kick, WORD));
}
