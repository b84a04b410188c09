// A square is given by its key: sixteen bytes, which are the numbers of its quarters or, for a leaf,
// its 4 × 4 states. It gets a number of its own, and a record of its key, only to be the quarter of
// another. The empty square of any size is number 0.
import { capacity, index, layOut, memoLines, RECORD_BYTES, records } from './layout';

/** It marks the number of a leaf, whose states could by chance be the key of a larger square too. */
const LEAF = 1 << 31;

/** A slot of the index holds a number under a tag, so that most misses read no record. */
const NUMBER_BITS = 26;

const DRAFT = memory.data(16, 16);

let count = 1;

export function recordCount(): i32 {
  return count;
}

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
export class Square {
  /** The top four bits of a number are shifted out, so they are free for marks. */
  @inline static key(square: i32): v128 {
    return v128.load(records + square * RECORD_BYTES);
  }

  @inline static hash(key: usize): u32 {
    const north = load<u64>(key) * 0x9e3779b97f4a7c15;
    const south = load<u64>(key, 8) * 0xc2b2ae3d27d4eb4f;
    return <u32>((north + south) >> 32);
  }

  @inline static areEqual(key: v128, other: v128): bool {
    return !v128.any_true(v128.xor(key, other));
  }
}

/** The square with these quarters. */
export function join(nw: i32, ne: i32, sw: i32, se: i32): i32 {
  v128.store(DRAFT, i32x4(nw, ne, sw, se));
  return numberOf(DRAFT);
}

/** The leaf whose rows were joined to give this number. */
export function leafOf(number: i32): i32 {
  return select(number | LEAF, 0, number);
}

/** Writes the number of each key in a list. The first loops only start the cache misses, together. */
export function numberAll(keys: usize, numbers: usize, length: i32, areLeaves: bool): void {
  for (let i = 0; i < length; i++) {
    store<i32>(numbers + 4 * i, load<i32>(index + 4 * firstSlot(Square.hash(keys + 16 * i))));
  }
  for (let i = 0; i < length; i++)
    Square.key(load<i32>(numbers + 4 * i) & ((1 << NUMBER_BITS) - 1));
  for (let i = 0; i < length; i++) {
    const number = numberOf(keys + 16 * i);
    store<i32>(numbers + 4 * i, areLeaves ? leafOf(number) : number);
  }
}

function numberOf(address: usize): i32 {
  const key = v128.load(address);
  if (!v128.any_true(key)) return 0;
  if (count == capacity) grow();
  const hash = Square.hash(address);
  let slot = firstSlot(hash);
  for (let entry: u32; (entry = load<u32>(index + 4 * slot)); slot = nextSlot(slot)) {
    const number = entry ^ (hash << NUMBER_BITS);
    if (!(number >> NUMBER_BITS) && Square.areEqual(key, Square.key(number))) return number;
  }
  v128.store(records + count * RECORD_BYTES, key);
  store<u32>(index + 4 * slot, (hash << NUMBER_BITS) | count);
  return count++;
}

function firstSlot(hash: u32): i32 {
  return <i32>((<u64>hash * capacity) >> 31);
}

function nextSlot(slot: i32): i32 {
  return (slot + 1) & (2 * capacity - 1);
}

function grow(): void {
  layOut(memoLines, 2 * capacity);
  for (let first = 0; first < count; first += 1024) reindex(max(1, first), first + 1024);
}

/** It is exported and returns often, so that it gets optimized. */
export function reindex(first: i32, end: i32): void {
  for (let number = first; number < end; number++) {
    const hash = Square.hash(records + number * RECORD_BYTES);
    let slot = firstSlot(hash);
    while (load<u32>(index + 4 * slot)) slot = nextSlot(slot);
    store<u32>(index + 4 * slot, (hash << NUMBER_BITS) | number);
  }
}
