// The tiles in memory. A tile is known by the offset of its cells, and the one at offset 0 is
// always empty: it stands for every neighbour that is missing.
import { SEEN_END } from './novelty';

export const PLANE_BYTES = 128;

/** A record has the offsets of nine tiles in reading order, and then whether it is `AT_EDGE`. */
const RECORD_BYTES = 40;
export const SELF = 4;
export const AT_EDGE = 36;

/** A byte for each plane of each tile. A tile's first says that it is due. */
export const DUE: usize = SEEN_END + 64;

export let tileBytes = 0;
export let count = 0;
export let isFull = false;

/** A grid's size in cells, which is 0 on the plane. */
export let width = 0;
export let height = 0;
export let wraps = false;

/** The cells of this generation, and of the one before, which the next will replace. */
export let cells: usize = 0;
export let otherCells: usize = 0;

/** Room for a list of all the tiles. */
export let list: usize = 0;

/** The column and row of each tile. */
export let places: usize = 0;

let capacity = 0;
let records: usize = 0;
/** An index of the tiles by their places, by open addressing. */
let slots: usize = 0;
let slotMask = 0;

function align(bytes: usize): usize {
  return (bytes + 63) & ~63;
}

/** Lays out room for `tiles`, the empty one included, and gives the bytes that takes. */
export function layOut(planes: i32, tiles: i32): usize {
  tileBytes = planes * PLANE_BYTES;
  capacity = tiles;
  slotMask = (4 << (31 - clz(tiles))) - 1;
  slots = align(DUE + tiles * planes);
  cells = slots + 4 * (slotMask + 1);
  // Half a page out of step, since processors take addresses a whole page apart for the same.
  otherCells = cells + ((tiles * tileBytes + 4095) & ~4095) + 2048;
  records = otherCells + tiles * tileBytes;
  places = records + tiles * planes * RECORD_BYTES;
  list = places + 8 * tiles;
  return list + 4 * tiles;
}

/** Takes in the tiles whose cells and places were written after the empty one. */
export function linkTiles(written: i32, gridWidth: i32, gridHeight: i32, gridWraps: bool): void {
  width = gridWidth;
  height = gridHeight;
  wraps = gridWraps;
  isFull = false;
  memory.fill(cells, 0, tileBytes);
  memory.fill(otherCells, 0, (written + 1) * tileBytes);
  memory.fill(DUE, 0, min(cells, otherCells) - DUE);

  count = 1;
  for (let i = 1; i <= written; i++) {
    const from = cells + i * tileBytes;
    if (!width && isEmpty(from)) continue;
    if (i != count) memory.copy(cells + count * tileBytes, from, tileBytes);
    append(load<i32>(places + 8 * i), load<i32>(places + 8 * i, 4));
  }
}

/** Tiles that have emptied are dropped only on loading, so the room must run out now and then. */
export function limitRoom(): void {
  capacity = min(capacity, 2 * count + 256);
}

export function swapGenerations(): void {
  const oldCells = cells;
  cells = otherCells;
  otherCells = oldCells;
}

export function recordOf(tile: i32): usize {
  return records + (tile >>> 7) * RECORD_BYTES;
}

export function columnOf(tile: i32): i32 {
  return load<i32>(places + 8 * (tile / tileBytes));
}

export function rowOf(tile: i32): i32 {
  return load<i32>(places + 8 * (tile / tileBytes), 4);
}

/** Makes a tile's neighbour, numbered in reading order, or else notes that there is no room. */
export function addNeighbour(tile: i32, which: i32): void {
  if (count == capacity) {
    isFull = true;
    return;
  }
  memory.fill(cells + count * tileBytes, 0, tileBytes);
  memory.fill(otherCells + count * tileBytes, 0, tileBytes);
  append(columnOf(tile) + (which % 3) - 1, rowOf(tile) + which / 3 - 1);
}

/** Gives the next tile its place, and links it with the neighbours that are there. */
function append(column: i32, row: i32): void {
  const tile = count * tileBytes;
  store<i32>(places + 8 * count, column);
  store<i32>(places + 8 * count, row, 4);
  store<i32>(findSlot(column, row), count++);

  const columns = (width + 31) >> 5;
  const rows = (height + 31) >> 5;
  const record = recordOf(tile);
  for (let which = 0; which < 9; which++) {
    let x = column + (which % 3) - 1;
    let y = row + which / 3 - 1;
    if (wraps) {
      x = (x + columns) % columns;
      y = (y + rows) % rows;
    }
    const neighbour = load<i32>(findSlot(x, y)) * tileBytes;
    store<i32>(record + 4 * which, neighbour);
    if (neighbour) store<i32>(recordOf(neighbour) + 4 * (8 - which), tile);
  }
  const isAtSide = (width & 31) != 0 && (column == columns - 1 || (wraps && column == 0));
  const isAtEnd = (height & 31) != 0 && (row == rows - 1 || (wraps && row == 0));
  store<bool>(record, isAtSide || isAtEnd, AT_EDGE);
}

/** The slot that holds the number of the tile at this place, or the free one where it would go. */
function findSlot(column: i32, row: i32): usize {
  let slot = ((column * 0x2c1b3c6d + row) * 0x61c88647) >>> clz(slotMask);
  for (; ; slot = (slot + 1) & slotMask) {
    const number = load<i32>(slots + 4 * slot);
    const place = places + 8 * number;
    if (!number || (load<i32>(place) == column && load<i32>(place, 4) == row)) break;
  }
  return slots + 4 * slot;
}

function isEmpty(address: usize): bool {
  for (let at = 0; at < tileBytes; at += 16)
    if (v128.any_true(v128.load(address + at))) return false;
  return true;
}
