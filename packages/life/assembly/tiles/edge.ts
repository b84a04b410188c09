// The halves at a grid's edge, where its size is not a multiple of theirs. The last column and row
// of them are only partly inside, so the kernel runs on a copy that is patched to look whole.
import { CHANGE_BYTES, stepHalves } from './host';
import { cells, columnOf, HALF_BYTES, height, otherCells, PLANE_BYTES, recordOf } from './store';
import { rowOf, rowOffset, SELF, tileBytes, width, wraps } from './store';

const MAX_TILE_BYTES = 8 * PLANE_BYTES;
const COPIES = memory.data(9 * MAX_TILE_BYTES, 16);
const NEXT = memory.data(MAX_TILE_BYTES, 16);
const LIST = memory.data(4, 4);
const LINKS = memory.data(36, 4);

function copyOf(which: i32): usize {
  return COPIES + which * tileBytes;
}

/** The offset of a half's next vector, which after its last in one plane is its first in the next. */
function nextVector(at: i32): i32 {
  return ((at | HALF_BYTES) + 16) & ~HALF_BYTES;
}

/** Like `stepHalves` for one entry of a list, but it reports any change on every side. */
export function stepEdgeHalf(entry: usize, changes: usize): void {
  const half = load<i32>(load<usize>(entry), 4 * SELF);
  const columnsInside = min(32, width - 32 * columnOf(half));
  const rowsInside = min(16, height - 16 * rowOf(half));
  if (wraps) {
    copyNeighbourhood(half);
    joinColumns(columnOf(half) == 0 && (width & 31) != 0, columnsInside);
    joinRows(rowOf(half) == 0 && (height & 15) != 0, rowsInside);
    store<usize>(LIST, LINKS);
    stepHalves(LIST, 1, COPIES, NEXT - SELF * tileBytes, changes);
  } else {
    stepHalves(entry, 1, cells, NEXT - half, changes);
  }

  const columnMask = i32x4.splat(-1 >>> (32 - columnsInside));
  let differences = i32x4.splat(0);
  for (let at = 0; at < tileBytes; at = nextVector(at)) {
    const rowMask = i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(rowsInside - ((at >> 4) & 3)));
    const next = v128.and(v128.load(NEXT + at), v128.and(rowMask, columnMask));
    differences = v128.or(differences, v128.xor(next, v128.load(otherCells + half + at)));
    v128.store(otherCells + half + at, next);
  }
  const everywhere = i32x4.splat(-i32(v128.any_true(differences)));
  for (let at = 0; at < CHANGE_BYTES; at += 16) v128.store(changes + at, everywhere);
}

function copyNeighbourhood(half: i32): void {
  for (let which = 0; which < 9; which++) {
    const from = cells + load<i32>(recordOf(half) + 4 * which);
    const to = copyOf(which);
    for (let at = 0; at < tileBytes; at = nextVector(at)) v128.store(to + at, v128.load(from + at));
    store<i32>(LINKS + 4 * which, which * tileBytes);
  }
}

/** Joins the grid's last column to its first, across the unused part of a half. */
function joinColumns(isFirst: bool, columnsInside: i32): void {
  for (let middle = 1; middle < 9; middle += 3) {
    const west = copyOf(middle - 1);
    const self = copyOf(middle);
    const east = copyOf(middle + 1);
    for (let at = 0; isFirst && at < tileBytes; at = nextVector(at)) {
      v128.store(west + at, i32x4.shl(v128.load(west + at), 32 - (width & 31)));
    }
    for (let at = 0; columnsInside < 32 && at < tileBytes; at = nextVector(at)) {
      const beyond = i32x4.shl(v128.load(east + at), columnsInside);
      v128.store(self + at, v128.or(v128.load(self + at), beyond));
    }
  }
}

/** Likewise after its last row. */
function joinRows(isFirst: bool, rowsInside: i32): void {
  for (let middle = SELF - 1; middle <= SELF + 1; middle++) {
    for (let plane = 0; plane < tileBytes; plane += PLANE_BYTES) {
      const north = copyOf(middle - 3) + plane;
      const south = copyOf(middle + 3) + plane;
      if (isFirst)
        store<i32>(north + rowOffset(15), load<i32>(north + rowOffset((height - 1) & 15)));
      if (rowsInside < 16)
        store<i32>(copyOf(middle) + plane + rowOffset(rowsInside), load<i32>(south));
    }
  }
}
