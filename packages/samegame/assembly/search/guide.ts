// Draws a pass towards games that are known to be good, or away from them. A board earns points for
// each pair of neighbouring columns that it shares with some board of such a game. So a pass can
// follow a game in one part of the board, in any order, while it tries something else in another.
import { columnAt, columns, hashOf } from './board';
import { MAX_SIDE } from './lanes';
import { columnAfter, Move } from './moves';

const BITS = 14;
/** An entry is the low 24 bits of a pair's hash, then its points as a signed byte. */
const table = memory.data(4 << BITS, 4);
/** For each `x`, the points of the pairs that begin in the first `x` columns. */
const runningPoints = memory.data((MAX_SIDE + 1) * 4, 4);

export function clearGuide(): void {
  memory.fill(table, 0, 4 << BITS);
}

/** Gives `points` to the pair of the loaded board that begins at `x`, unless it has more. */
export function favorPair(x: i32, points: i32): void {
  const hash = hashPair(columnAt(x), columnAt(x + 1));
  const known = pointsOf(hash);
  if (known == 0 || points > known) store<u32>(entryOf(hash), ((<u32>hash) << 8) | (<u8>points));
}

export function measureGuide(): void {
  for (let x = 0; x < columns; x++) {
    const points = pointsOf(hashPair(columnAt(x), columnAt(x + 1)));
    store<i32>(runningPoints + (x + 1) * 4, pointsBefore(x) + points);
  }
}

/** The points of the board after `move`, which is from the board that was measured. */
export function guidePointsAfter(move: Move): i32 {
  const first = max(move.left - 1, 0);
  let points = pointsBefore(first) + pointsBefore(columns) - pointsBefore(move.right + 1);
  for (let x = first; x < move.left + move.patchColumns; x++) {
    points += pointsOf(hashPair(columnAfter(move, x), columnAfter(move, x + 1)));
  }
  return points;
}

function pointsBefore(x: i32): i32 {
  return load<i32>(runningPoints + x * 4);
}

function hashPair(left: usize, right: usize): u64 {
  return hashOf(left) + rotl<u64>(hashOf(right), 1);
}

function pointsOf(hash: u64): i32 {
  const entry = load<u32>(entryOf(hash));
  return select<i32>(<i8>entry, 0, (entry ^ ((<u32>hash) << 8)) < 256);
}

function entryOf(hash: u64): usize {
  return table + <usize>(hash >> (64 - BITS)) * 4;
}
