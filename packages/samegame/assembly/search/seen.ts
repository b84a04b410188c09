// The best score with which each board has been reached. A new board overwrites whichever had its
// place: a forgotten board is only searched again.

/** An entry is the low 43 bits of a hash, then a score. The high bits of the hash pick its place. */
const SCORE_BITS = 21;

/** For each place in a layer. */
const ENTRIES_PER_PLACE = 24;

let table: usize = 0;
let entries: u64 = 0;

export function seenBytes(capacity: i32): i32 {
  return capacity * ENTRIES_PER_PLACE * 8;
}

export function resetSeen(at: usize, capacity: i32): void {
  table = at;
  entries = capacity * ENTRIES_PER_PLACE;
  memory.fill(table, 0, seenBytes(capacity));
}

/** Whether the board of this hash has been reached with `score` or more. */
export function wasReached(hash: u64, score: i32): bool {
  const surplus = load<u64>(entryOf(hash)) - (hash << SCORE_BITS) - score;
  return surplus < <u64>((1 << SCORE_BITS) - score);
}

export function markReached(hash: u64, score: i32): void {
  store<u64>(entryOf(hash), (hash << SCORE_BITS) + score);
}

function entryOf(hash: u64): usize {
  return table + <usize>(((hash >> 32) * entries) >> 32) * 8;
}
