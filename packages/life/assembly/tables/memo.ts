// The results of squares, by their keys. A key has just one cache line to be in, so a lookup waits
// for memory only once. A line holds three, and a fourth pushes out the oldest, which costs little:
// the results of its parts are nearly all still there.
import { capacity, layOut, LINE_BYTES, MEMO, memoLines } from './layout';
import { Square } from './squares';

// A line has the first words of its three keys, then their second words, and so on.
const WORD = 12;
const RESULTS = 4 * WORD;
const OLDEST = 5 * WORD;

/** The memo doubles when it has been given this many results for each line. */
const LOAD = 2;

/** No square has this number. */
export const UNKNOWN = 1 << 30;

const OLD_LINE = memory.data(64, 64);
const OLD_KEY = memory.data(16, 16);

/** Unused places are moved here, since a branch to skip them would be mispredicted. */
const NO_LINE = memory.data(64, 64);

let count = 0;

/** The results that it has been given. */
export function memoCount(): i32 {
  return count;
}

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
export class Memo {
  @inline static lineOf(key: usize): usize {
    return MEMO + <usize>((<u64>Square.hash(key) * <u32>memoLines) >> 32) * LINE_BYTES;
  }

  /** The result for a key, or `UNKNOWN`. An unused place holds the empty square's. */
  @inline static recall(line: usize, key: usize): i32 {
    const north = v128.and(
      i32x4.eq(v128.load(line), v128.load32_splat(key)),
      i32x4.eq(v128.load(line, WORD), v128.load32_splat(key, 4)),
    );
    const south = v128.and(
      i32x4.eq(v128.load(line, 2 * WORD), v128.load32_splat(key, 8)),
      i32x4.eq(v128.load(line, 3 * WORD), v128.load32_splat(key, 12)),
    );
    const place = ctz(i32x4.bitmask(v128.and(north, south)) | 8);
    return select(load<i32>(line + 4 * place, RESULTS), UNKNOWN, place < 3);
  }

  @inline static put(line: usize, key: usize, result: i32): void {
    const oldest = load<i32>(line, OLDEST);
    store<i32>(line + oldest, load<i32>(key));
    store<i32>(line + oldest, load<i32>(key, 4), WORD);
    store<i32>(line + oldest, load<i32>(key, 8), 2 * WORD);
    store<i32>(line + oldest, load<i32>(key, 12), 3 * WORD);
    store<i32>(line + oldest, result, RESULTS);
    store<i32>(line, select(oldest + 4, 0, oldest < 8), OLDEST);
  }
}

export function remember(key: usize, result: i32): void {
  if (count == LOAD * memoLines) grow();
  Memo.put(Memo.lineOf(key), key, result);
  count++;
}

/** Each line becomes two. Going backwards, those are written where others have been read. */
function grow(): void {
  const lines = memoLines;
  layOut(2 * lines, capacity);
  for (let end = lines; end > 0; end -= 1024) split(end - 1024, end);
}

/** It is exported and returns often, so that it gets optimized. */
export function split(first: usize, end: usize): void {
  while (end-- > first) {
    for (let at: usize = 0; at < LINE_BYTES; at += 16) {
      v128.store(OLD_LINE + at, v128.load(MEMO + end * LINE_BYTES + at));
    }
    for (let at: usize = 0; at < 2 * LINE_BYTES; at += 16) {
      v128.store(MEMO + 2 * end * LINE_BYTES + at, i32x4.splat(0));
    }
    for (let at = OLD_LINE; at < OLD_LINE + WORD; at += 4) {
      const key = i32x4(
        load<i32>(at),
        load<i32>(at, WORD),
        load<i32>(at, 2 * WORD),
        load<i32>(at, 3 * WORD),
      );
      v128.store(OLD_KEY, key);
      const line = select(Memo.lineOf(OLD_KEY), NO_LINE, v128.any_true(key));
      Memo.put(line, OLD_KEY, load<i32>(at, RESULTS));
    }
  }
}
