// The recursion that ../hashlife/index.ts explains, on lists of squares. Many lookups miss the
// processor's cache, and a dozen misses together take little longer than one. So each stage is done
// for a whole batch of squares before the next.
import { beginLeap, exponent, isFull, isInterrupted, mayGoOn, spend } from '../hashlife/leap';
import { runLeaves } from './leaves';
import { Memo, remember, UNKNOWN } from './memo';
import { numberAll, Square } from './squares';

/** The level of a square of four leaves. */
const BLOCK_LEVEL = 3;

/** Keys are looked up this many at a time, less two for each level, which keeps the stack small. */
const SLICE = 72;

/** At each of some 340 levels, a square of the batch has its key, and nine more with their results. */
const STACK = memory.data((16 + 9 * 20) * ((SLICE * SLICE) / 4 + 340), 16);

/** The result of a square after 2^`leapExponent` generations, unless it takes too many new ones. */
export function advance(square: i32, level: i32, leapExponent: i32, newResults: i32): i32 {
  beginLeap(leapExponent, newResults);
  v128.store(STACK, Square.key(square));
  return load<i32>(runAll(STACK, 1, level));
}

/** Follows a list of keys, at the top of the stack, with their results, and says where those are. */
function runAll(keys: usize, length: i32, level: i32): usize {
  const results = keys + 16 * length;
  if (!isFull(level)) markShort(keys, results);
  const slice = max(1, SLICE - 2 * level);
  for (let i = 0; i < length && !isInterrupted; i += slice) {
    runSlice(keys + 16 * i, results + 4 * i, min(slice, length - i), level, results + 4 * length);
  }
  return results;
}

/** The result of a short leap is kept under a key that has the exponent in its spare bits. */
function markShort(keys: usize, end: usize): void {
  const mark = i32x4.shl(i32x4(exponent & 7, (exponent >> 3) & 7, exponent >> 6, 1), 28);
  for (let key = keys; key < end; key += 16) v128.store(key, v128.or(v128.load(key), mark));
}

/** Looks keys up, and runs those that are unknown as a batch. */
function runSlice(keys: usize, results: usize, length: i32, level: i32, batch: usize): void {
  for (let i = 0; i < length; i++) store<usize>(results + 4 * i, Memo.lineOf(keys + 16 * i));
  // The shorter this loop is, the more of its cache misses the processor has under way at once.
  for (let at = results, end = at + 4 * length; at < end; at += 4) load<i32>(load<usize>(at));
  let size = 0;
  for (let key = keys, at = results; key < keys + 16 * length; key += 16, at += 4) {
    let result = Memo.recall(load<usize>(at), key);
    if (result == UNKNOWN) {
      const place = placeIn(batch, size, v128.load(key));
      size = max(size, place + 1);
      result |= place;
    }
    store<i32>(at, result);
  }
  if (size == 0 || !mayGoOn()) return;

  const parts = batch + 16 * size;
  if (level == BLOCK_LEVEL) runBlocks(batch, size, parts);
  else runBranches(batch, size, level, parts);
  if (isInterrupted) return;
  const numbers = parts + 16 * size;
  numberAll(parts, numbers, size, level == BLOCK_LEVEL);
  for (let i = 0; i < size; i++) remember(batch + 16 * i, load<i32>(numbers + 4 * i));
  for (let at = results; at < results + 4 * length; at += 4) {
    const result = load<i32>(at);
    store<i32>(at, load<i32>(select(numbers + (result << 2), at, result & UNKNOWN)));
  }
  spend(size);
}

/** Where a key is in a batch. If it is not there yet, it is put after the last. */
function placeIn(batch: usize, size: i32, key: v128): i32 {
  v128.store(batch + 16 * size, key);
  let place = 0;
  while (!Square.areEqual(key, v128.load(batch + 16 * place))) place++;
  return place;
}

function runBlocks(batch: usize, size: i32, parts: usize): void {
  const generations = isFull(BLOCK_LEVEL) ? 2 : 1;
  for (let i = 0; i < size; i++) runLeaves(batch + 16 * i, generations, parts + 16 * i);
}

/** Leaves the keys of the batch's results at `parts`, where it works on those of their parts. */
function runBranches(batch: usize, size: i32, level: i32, parts: usize): void {
  for (let i = 0; i < size; i++) writeNine(batch + 16 * i, parts + 9 * 16 * i);
  const earlier = runAll(parts, 9 * size, level - 1);
  if (isInterrupted) return;
  for (let i = 0; i < size; i++) writeFour(earlier + 9 * 4 * i, parts + 4 * 16 * i);
  const later = isFull(level)
    ? runAll(parts, 4 * size, level - 1)
    : centerAll(parts, 4 * size, level - 1);
  for (let i = 0; i < size; i++) v128.store(parts + 16 * i, v128.load(later + 16 * i));
}

/** The keys of nine overlapping squares of half the size, in reading order. */
function writeNine(key: usize, to: usize): void {
  const nw = Square.key(load<i32>(key));
  const ne = Square.key(load<i32>(key, 4));
  const sw = Square.key(load<i32>(key, 8));
  const se = Square.key(load<i32>(key, 12));
  const north = v128.shuffle<i32>(nw, ne, 1, 4, 3, 6);
  const south = v128.shuffle<i32>(sw, se, 1, 4, 3, 6);
  v128.store(to, nw);
  v128.store(to, north, 16);
  v128.store(to, ne, 32);
  v128.store(to, v128.shuffle<i64>(nw, sw, 1, 2), 48);
  v128.store(to, v128.shuffle<i64>(north, south, 1, 2), 64);
  v128.store(to, v128.shuffle<i64>(ne, se, 1, 2), 80);
  v128.store(to, sw, 96);
  v128.store(to, south, 112);
  v128.store(to, se, 128);
}

/** The keys of the four overlapping squares that nine results make. */
function writeFour(results: usize, to: usize): void {
  for (let which = 0; which < 4; which++) {
    const north = results + 4 * (which + (which >> 1));
    store<u64>(to + 16 * which, load<u64>(north));
    store<u64>(to + 16 * which, load<u64>(north, 12), 8);
  }
}

/** As `runAll`, but it gives the centres of the squares as they are. */
function centerAll(keys: usize, length: i32, level: i32): usize {
  const end = keys + 16 * length;
  for (let key = keys; key < end; key += 16) {
    const nw = Square.key(load<i32>(key));
    const ne = Square.key(load<i32>(key, 4));
    const sw = Square.key(load<i32>(key, 8));
    const se = Square.key(load<i32>(key, 12));
    if (level == BLOCK_LEVEL) {
      const north = v128.shuffle<i16>(nw, ne, 5, 12, 7, 14, 0, 0, 0, 0);
      const south = v128.shuffle<i16>(sw, se, 1, 8, 3, 10, 0, 0, 0, 0);
      v128.store(key, v128.shuffle<i64>(north, south, 0, 2));
    } else {
      const north = v128.shuffle<i32>(nw, ne, 3, 6, 0, 0);
      const south = v128.shuffle<i32>(sw, se, 1, 4, 0, 0);
      v128.store(key, v128.shuffle<i64>(north, south, 0, 2));
    }
  }
  numberAll(keys, end, length, level == BLOCK_LEVEL);
  return end;
}
