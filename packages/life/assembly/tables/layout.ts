// Memory holds the memo, then the records of squares, then an index of those. The memo is by far
// the largest, so it is the one that never moves.
import { reserve } from './host';

/** The program's own data lies below. */
export const MEMO: usize = 327_680;

export const LINE_BYTES: usize = 64;
export const RECORD_BYTES: usize = 16;

export let memoLines = 0;
export let records = MEMO;
export let index = MEMO;

/** The records that there is room for. The index has two slots of four bytes for each. */
export let capacity = 0;

export function recordsAddress(): usize {
  return records;
}

export function start(): void {
  layOut(1024, 1024);
}

/** Makes more room for the memo or for records. If there is no memory, nothing changes. */
export function layOut(lines: i32, room: i32): void {
  const recordsAt = MEMO + lines * LINE_BYTES;
  const indexAt = recordsAt + room * RECORD_BYTES;
  // The sum may not fit in 32 bits.
  const end = <u64>MEMO + <u64>lines * LINE_BYTES + <u64>room * (RECORD_BYTES + 8);
  reserve(<i32>(end >> 16) + 1);
  if (room > capacity) memory.fill(indexAt, 0, 8 * room);
  else memory.copy(recordsAt, records, capacity * (RECORD_BYTES + 8));
  memoLines = lines;
  records = recordsAt;
  index = indexAt;
  capacity = room;
}
