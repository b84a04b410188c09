// The squares of a pool, as src/tree/pool.ts describes them, with one record for equal contents.
// Memory holds the records, then an index of them by open addressing, then a bit for each record
// that starts a leaf. To grow, the last two are made anew further up, so no record ever moves.
import { reserve } from './host';

/** The program's own data lies below. */
export const RECORDS: usize = 4096;

/** Where a leaf is written before `internLeaf`. */
export const DRAFT = memory.data(256, 16);

/** A slot holds a record's number under a tag, so that most misses read no record. */
const NUMBER_BITS = 26;
const NUMBER_MASK = (1 << NUMBER_BITS) - 1;

/** The tag is the lowest bits of the hash, and the very lowest says that the record is a leaf. */
const IS_LEAF = 1;

export let leafBytes = 0;
let size = 0;
let capacity = 0;
let slots: usize = 0;
let slotShift = 0;
let slotMask = 0;
let leafFlags: usize = 0;

export function recordsAddress(): usize {
  return RECORDS;
}

export function draftAddress(): usize {
  return DRAFT;
}

export function recordCount(): i32 {
  return size;
}

/** Makes room for so many records. The caller then restores them, if there are any. */
export function start(planes: i32, records: i32): void {
  leafBytes = 32 * planes;
  size = records;
  let room = 1024;
  while (size + planes > room) room *= 2;
  layOut(room);
}

/** The branch with these quarters. */
export function join(nw: i32, ne: i32, sw: i32, se: i32): i32 {
  return Branch.find(i32x4(nw, ne, sw, se));
}

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
export class Branch {
  @inline static address(node: i32): usize {
    return (<usize>node) << 2;
  }

  @inline static quarters(node: i32): v128 {
    return v128.load(Branch.address(node), RECORDS);
  }

  @inline static hash(quarters: v128): i32 {
    const north = <u64>i64x2.extract_lane(quarters, 0) * 0x9e3779b97f4a7c15;
    const south = <u64>i64x2.extract_lane(quarters, 1) * 0xc2b2ae3d27d4eb4f;
    return (<i32>((north + south) >> 32)) & ~IS_LEAF;
  }

  /** The record in the first slot for this hash if its tag is right, or else the empty square. */
  @inline static guess(hash: i32): i32 {
    const entry = load<i32>(slots + ((hash >>> slotShift) << 2)) ^ (hash << NUMBER_BITS);
    return select<i32>(0, entry << 3, entry >>> NUMBER_BITS);
  }

  @inline static find(quarters: v128): i32 {
    const hash = Branch.hash(quarters);
    const guess = Branch.guess(hash);
    return Branch.has(guess, quarters) ? guess : probe(quarters, hash);
  }

  @inline static has(node: i32, quarters: v128): bool {
    return !v128.any_true(v128.xor(quarters, Branch.quarters(node)));
  }
}

/** The branch with these quarters and their hash, where a guess has failed. */
export function probe(quarters: v128, hash: i32): i32 {
  if (!v128.any_true(quarters)) return 0;
  let slot = hash >>> slotShift;
  for (let entry: i32; (entry = load<i32>(slots + (slot << 2))); slot = (slot + 1) & slotMask) {
    if ((entry ^ (hash << NUMBER_BITS)) >>> NUMBER_BITS) continue;
    const node = (entry & NUMBER_MASK) << 3;
    if (Branch.has(node, quarters)) return node;
  }
  const address = (<usize>size) << 5;
  v128.store(address, quarters, RECORDS);
  v128.store(address, i32x4.splat(0), RECORDS + 16);
  return add(slot, hash, 1);
}

/** The leaf with the words at `DRAFT`. */
export function internLeaf(): i32 {
  if (areEqual(DRAFT, RECORDS)) return 0;
  const hash = hashLeaf(DRAFT);
  let slot = hash >>> slotShift;
  for (let entry: i32; (entry = load<i32>(slots + (slot << 2))); slot = (slot + 1) & slotMask) {
    if ((entry ^ (hash << NUMBER_BITS)) >>> NUMBER_BITS) continue;
    const index = (entry & NUMBER_MASK) << 3;
    if (areEqual(DRAFT, RECORDS + Branch.address(index))) return -index;
  }
  const address = RECORDS + ((<usize>size) << 5);
  for (let at = 0; at < leafBytes; at += 16) v128.store(address + at, v128.load(DRAFT + at));
  const index = add(slot, hash, leafBytes >> 5);
  const flags = leafFlags + (index >> 6);
  store<u8>(flags, (<i32>load<u8>(flags)) | (1 << ((index >> 3) & 7)));
  return -index;
}

function areEqual(leaf: usize, other: usize): bool {
  let differences = i32x4.splat(0);
  for (let at = 0; at < leafBytes; at += 16) {
    differences = v128.or(differences, v128.xor(v128.load(leaf + at), v128.load(other + at)));
  }
  return !v128.any_true(differences);
}

function hashLeaf(leaf: usize): i32 {
  let hash: u64 = 0;
  for (let at = 0; at < leafBytes; at += 16) {
    hash = (rotl(hash, 29) ^ load<u64>(leaf + at)) * 0x9e3779b97f4a7c15;
    hash = (rotl(hash, 29) ^ load<u64>(leaf + at, 8)) * 0xc2b2ae3d27d4eb4f;
  }
  return (<i32>(((hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15) >> 32)) | IS_LEAF;
}

/**
 * Counts in the records written after the last one, and indexes them at a free slot. It grows first, so
 * that nothing has changed if there is no memory.
 */
function add(slot: i32, hash: i32, records: i32): i32 {
  const number = size;
  if (number + records + (leafBytes >> 5) > capacity) {
    grow();
    slot = freeSlot(hash);
  }
  store<i32>(slots + (slot << 2), (hash << NUMBER_BITS) | number);
  size += records;
  return number << 3;
}

function freeSlot(hash: i32): i32 {
  let slot = hash >>> slotShift;
  while (load<i32>(slots + (slot << 2))) slot = (slot + 1) & slotMask;
  return slot;
}

function layOut(records: i32): void {
  // A record takes 32 bytes, two slots and a bit. The sum may not fit in 32 bits.
  reserve(<i32>((<u64>records * 40 + (records >> 3) + RECORDS) >> 16) + 1);
  slots = RECORDS + ((<usize>records) << 5);
  leafFlags = slots + (records << 3);
  capacity = records;
  slotMask = 2 * records - 1;
  slotShift = clz(slotMask);
}

// Exported so that it is not inlined into the lookups.
export function grow(): void {
  const oldFlags = leafFlags;
  layOut(2 * capacity);
  memory.copy(leafFlags, oldFlags, capacity >> 4);
  let number = leafBytes >> 5;
  while (number < size) number = reindex(number, min(size, number + 4096));
}

/** Indexes records, and gives the next. It returns often, so that it gets optimized. */
export function reindex(number: i32, end: i32): i32 {
  while (number < end) {
    const address = RECORDS + ((<usize>number) << 5);
    const isLeaf = (load<u8>(leafFlags + (number >> 3)) >> ((<u8>number) & 7)) & 1;
    const hash = isLeaf ? hashLeaf(address) : Branch.hash(v128.load(address));
    store<i32>(slots + (freeSlot(hash) << 2), (hash << NUMBER_BITS) | number);
    number += isLeaf ? leafBytes >> 5 : 1;
  }
  return number;
}
