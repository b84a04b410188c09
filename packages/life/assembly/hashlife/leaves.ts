// HashLife's base case. Word k of a leaf's plane holds its rows k and k + 8.
import { stepBlock } from './host';
import { Branch, DRAFT, internLeaf, leafBytes, RECORDS } from './table';

const BLOCK = memory.data(8 * 128, 64);

function addressOf(leaf: i32): usize {
  return RECORDS + Branch.address(-leaf);
}

/** The centre of a branch of four leaves, 1 to 8 generations on. */
export function runLeaves(node: i32, generations: i32): i32 {
  const address = Branch.address(node);
  const nw = addressOf(load<i32>(address, RECORDS));
  const ne = addressOf(load<i32>(address, RECORDS + 4));
  const sw = addressOf(load<i32>(address, RECORDS + 8));
  const se = addressOf(load<i32>(address, RECORDS + 12));

  // Four words of each leaf make four vectors of the block.
  for (let at = 0; at < leafBytes; at += 16) {
    const north0 = zipLow(v128.load(nw + at), v128.load(ne + at));
    const north2 = zipHigh(v128.load(nw + at), v128.load(ne + at));
    const south0 = zipLow(v128.load(sw + at), v128.load(se + at));
    const south2 = zipHigh(v128.load(sw + at), v128.load(se + at));
    v128.store(4 * at, v128.shuffle<i64>(north0, south0, 0, 2), BLOCK);
    v128.store(4 * at, v128.shuffle<i64>(north0, south0, 1, 3), BLOCK + 16);
    v128.store(4 * at, v128.shuffle<i64>(north2, south2, 0, 2), BLOCK + 32);
    v128.store(4 * at, v128.shuffle<i64>(north2, south2, 1, 3), BLOCK + 48);
  }
  stepBlock(BLOCK, generations);
  for (let at = 0; at < leafBytes; at += 16) {
    const from = BLOCK + 4 * at;
    v128.store(
      DRAFT + at,
      i32x4(middleOf(from), middleOf(from + 16), middleOf(from + 32), middleOf(from + 48)),
    );
  }
  return internLeaf();
}

/** Four rows of two leaves that lie side by side, each joined into one of 32 cells. */
function zipLow(west: v128, east: v128): v128 {
  return v128.shuffle<i16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11);
}

function zipHigh(west: v128, east: v128): v128 {
  return v128.shuffle<i16>(west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** The middle two bytes of a vector's middle two lanes. */
function middleOf(vector: usize): i32 {
  return (<i32>load<u16>(vector, 5)) | ((<i32>load<u16>(vector, 9)) << 16);
}

/** The leaf in the middle of four. */
export function centerOfLeaves(nw: i32, ne: i32, sw: i32, se: i32): i32 {
  for (let at = 0; at < leafBytes; at += 4) {
    const north =
      (load<i32>(addressOf(nw) + at) >>> 24) | ((load<i32>(addressOf(ne) + at) >>> 8) & 0xff00);
    const south =
      ((load<i32>(addressOf(sw) + at) << 8) & 0xff0000) | (load<i32>(addressOf(se) + at) << 24);
    store<i32>(DRAFT + at, north | south);
  }
  return internLeaf();
}
