// How much of what the tiles do is new. HashLife pays only for what it has not seen, so this tells
// whether it is worth trying. Now and then each active tile is hashed, and looked for in a table.
import { cells, HALF_BYTES, SEEN, SEEN_BYTES, SELF } from './store';

let sampled = 0;
let novel = 0;
let bitsSet = 0;

export function clearSeen(): void {
  memory.fill(SEEN, 0, SEEN_BYTES);
  bitsSet = 0;
}

/**
 * Notes the tile of every other half in a part of the list. Like `wake` it takes two passes, and it
 * keeps the hashes at `scratch` in between.
 */
export function sample(first: usize, end: usize, scratch: usize): void {
  let last = scratch;
  for (let at = first; at < end; at += 8, last += 4) {
    const half = load<i32>(load<usize>(at), 4 * SELF);
    store<i32>(last, hashOf(cells + (half & ~HALF_BYTES)));
  }
  let found = 0;
  for (let at = scratch; at < last; at += 4) {
    const hash = load<i32>(at);
    const bits = <i32>load<u8>(hash >> 3, SEEN);
    store<u8>(hash >> 3, bits | (1 << (hash & 7)), SEEN);
    found += (~bits >> (hash & 7)) & 1;
  }
  sampled += (<i32>(last - scratch)) >> 2;
  novel += found;
}

/** 20 bits, from a tile's first plane. */
function hashOf(tile: usize): i32 {
  let sums = i32x4.splat(0);
  for (let at = 0; at < 128; at += 32) {
    const mixed = v128.xor(i32x4.shl(sums, 7), i32x4.shr_u(sums, 25));
    const second = v128.load(tile + at, 16);
    sums = i32x4.add(
      i32x4.add(mixed, v128.load(tile + at)),
      v128.shuffle<i8>(second, second, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2),
    );
  }
  const hash = <u64>i64x2.extract_lane(sums, 0) * 0x9e3779b97f4a7c15;
  return <i32>(((rotl(hash, 32) ^ i64x2.extract_lane(sums, 1)) * 0xc2b2ae3d27d4eb4f) >> 44);
}

/** The share of the samples since the last call that were new, or 1 if there were none. */
export function takeNovelty(): f64 {
  const share = sampled ? <f64>novel / sampled : 1;
  bitsSet += novel;
  // It is cleared at a quarter full, to keep false hits rare.
  if (bitsSet > 2 * SEEN_BYTES) clearSeen();
  sampled = novel = 0;
  return share;
}
