// How much of what the tiles do is new. HashLife pays only for what it has not seen, so this tells
// whether it is worth trying. Now and then each active tile is hashed, and looked for in a table.

/** A bit for each 20-bit hash. It is cleared at a quarter full, to keep false hits rare. */
export const SEEN: usize = 16384;
const SEEN_BYTES = 131072;

/** The first address that is free for other uses. */
export const SEEN_END: usize = SEEN + SEEN_BYTES;

let sampled = 0;
let novel = 0;
let bitsSet = 0;

export function clearSeen(): void {
  memory.fill(SEEN, 0, SEEN_BYTES);
  bitsSet = 0;
}

/** Notes the first plane of a tile. */
export function sample(cells: usize): void {
  let sums = i32x4.splat(0);
  for (let at = 0; at < 128; at += 32) {
    const mixed = v128.xor(i32x4.shl(sums, 7), i32x4.shr_u(sums, 25));
    const second = v128.load(cells + at, 16);
    sums = i32x4.add(
      i32x4.add(mixed, v128.load(cells + at)),
      v128.shuffle<i8>(second, second, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2),
    );
  }
  let hash = <u64>i64x2.extract_lane(sums, 0) * 0x9e3779b97f4a7c15;
  hash = (rotl(hash, 32) ^ i64x2.extract_lane(sums, 1)) * 0xc2b2ae3d27d4eb4f;
  const byte = <usize>(hash >> 47);
  const bit = (<i32>(hash >> 44)) & 7;
  const bits = <i32>load<u8>(byte, SEEN);
  store<u8>(byte, bits | (1 << bit), SEEN);
  sampled++;
  novel += (~bits >> bit) & 1;
}

/** The share of the samples since the last call that were new, or 1 if there were none. */
export function takeNovelty(): f64 {
  const share = sampled ? <f64>novel / sampled : 1;
  bitsSet += novel;
  if (bitsSet > 2 * SEEN_BYTES) clearSeen();
  sampled = novel = 0;
  return share;
}
