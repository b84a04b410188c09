// The tiles at a grid's edge, where its size is not a multiple of 32. The last column and row of
// tiles are only partly inside, so the kernel runs on a copy that is patched to look whole.
import { CHANGE_BYTES, stepTiles } from './host';
import { cells, columnOf, height, otherCells, PLANE_BYTES, recordOf, rowOf } from './store';
import { SELF, tileBytes, width, wraps } from './store';

const MAX_TILE_BYTES = 8 * PLANE_BYTES;
const COPIES = memory.data(9 * MAX_TILE_BYTES, 16);
const NEXT = memory.data(MAX_TILE_BYTES, 16);
const LIST = memory.data(4, 4);
const LINKS = memory.data(36, 4);

function copyOf(which: i32): usize {
  return COPIES + which * tileBytes;
}

function rowOffset(row: i32): i32 {
  return 16 * (row & 7) + 4 * (row >> 3);
}

/** Like `stepTiles` for one entry of a list, but it reports any change on every side. */
export function stepEdgeTile(entry: usize, changes: usize): void {
  const tile = load<i32>(load<usize>(entry), 4 * SELF);
  const columnsInside = min(32, width - 32 * columnOf(tile));
  const rowsInside = min(32, height - 32 * rowOf(tile));
  if (wraps) {
    copyNeighbourhood(tile);
    joinColumns(columnOf(tile) == 0 && (width & 31) != 0, columnsInside);
    joinRows(rowOf(tile) == 0 && (height & 31) != 0, rowsInside);
    store<usize>(LIST, LINKS);
    stepTiles(LIST, 1, COPIES, NEXT - SELF * tileBytes, changes);
  } else {
    stepTiles(entry, 1, cells, NEXT - tile, changes);
  }

  const columnMask = i32x4.splat(-1 >>> (32 - columnsInside));
  let differences = i32x4.splat(0);
  for (let at = 0; at < tileBytes; at += 16) {
    const rowMask = i32x4.lt_s(i32x4(0, 8, 16, 24), i32x4.splat(rowsInside - ((at >> 4) & 7)));
    const next = v128.and(v128.load(NEXT + at), v128.and(rowMask, columnMask));
    differences = v128.or(differences, v128.xor(next, v128.load(otherCells + tile + at)));
    v128.store(otherCells + tile + at, next);
  }
  const everywhere = i32x4.splat(-i32(v128.any_true(differences)));
  for (let at = 0; at < CHANGE_BYTES; at += 16) v128.store(changes + at, everywhere);
}

function copyNeighbourhood(tile: i32): void {
  for (let which = 0; which < 9; which++) {
    const from = cells + load<i32>(recordOf(tile) + 4 * which);
    const to = copyOf(which);
    for (let at = 0; at < tileBytes; at += 16) v128.store(to + at, v128.load(from + at));
    store<i32>(LINKS + 4 * which, which * tileBytes);
  }
}

/** Joins the grid's last column to its first, across the unused part of a tile. */
function joinColumns(isFirst: bool, columnsInside: i32): void {
  for (let middle = 1; middle < 9; middle += 3) {
    const west = copyOf(middle - 1);
    const self = copyOf(middle);
    const east = copyOf(middle + 1);
    for (let at = 0; isFirst && at < tileBytes; at += 16) {
      v128.store(west + at, i32x4.shl(v128.load(west + at), 32 - (width & 31)));
    }
    for (let at = 0; columnsInside < 32 && at < tileBytes; at += 16) {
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
        store<i32>(north + rowOffset(31), load<i32>(north + rowOffset((height - 1) & 31)));
      if (rowsInside < 32)
        store<i32>(copyOf(middle) + plane + rowOffset(rowsInside), load<i32>(south));
    }
  }
}
