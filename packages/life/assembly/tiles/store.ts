// The tiles in memory. They are made whole, but their upper and lower halves run apart. Each is known
// by the offset of its cells in the first plane. The tile at offset 0 is always empty.

export const PLANE_BYTES = 128;
export const HALF_SHIFT = 6;
export const HALF_BYTES = 1 << HALF_SHIFT;

/** The lower half of the empty tile stands for every neighbour that is not there. */
export const MISSING = HALF_BYTES;

/** A half's record has the offsets of nine in reading order, and then whether it is `AT_EDGE`. */
const RECORD_BYTES = 40;
export const SELF = 4;
export const AT_EDGE = 36;

/** A bit for each hash that novelty.ts has seen. */
export const SEEN: usize = 16384;
export const SEEN_BYTES = 131072;

/** A byte for each half of each plane. Those of the first plane say which halves are due. */
export const DUE: usize = SEEN + SEEN_BYTES;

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

/** Room for a list of all the halves. */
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

export function cellsAddress(): usize {
  return cells + tileBytes;
}

export function placesAddress(): usize {
  return places + 8;
}

export function tileCount(): i32 {
  return count - 1;
}

/** Whether a tile could not be made, so that all must be loaded again with more room. */
export function needsRoom(): bool {
  return isFull;
}

/** Lays out room for `tiles`, the empty one included, and gives the bytes that takes. */
export function layOut(planes: i32, tiles: i32): usize {
  tileBytes = planes * PLANE_BYTES;
  capacity = tiles;
  slotMask = (4 << (31 - clz(tiles))) - 1;
  slots = align(DUE + 2 * tiles * planes);
  cells = slots + 4 * (slotMask + 1);
  // Half a page out of step, since processors take addresses a whole page apart for the same.
  otherCells = cells + ((tiles * tileBytes + 4095) & ~4095) + 2048;
  records = otherCells + tiles * tileBytes;
  places = records + 2 * tiles * planes * RECORD_BYTES;
  list = places + 8 * tiles;
  return list + 8 * tiles;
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

export function recordOf(half: i32): usize {
  return records + (half >>> HALF_SHIFT) * RECORD_BYTES;
}

/** Where row `y % 32` is in a plane. In each half, rows four apart share a vector. */
export function rowOffset(y: i32): i32 {
  return 4 * (y & 16) + 16 * (y & 3) + (y & 12);
}

/** The first column and the first row of cells in the tile with this number. */
export function leftOf(number: i32): i32 {
  return 32 * load<i32>(places + 8 * number);
}

export function topOf(number: i32): i32 {
  return 32 * load<i32>(places + 8 * number, 4);
}

export function columnOf(half: i32): i32 {
  return load<i32>(places + 8 * (half / tileBytes));
}

/** Counted in halves. */
export function rowOf(half: i32): i32 {
  return 2 * load<i32>(places + 8 * (half / tileBytes), 4) + ((half >> HALF_SHIFT) & 1);
}

/** The tile at this place, or the empty one if there is none. */
export function findTile(column: i32, row: i32): i32 {
  return load<i32>(findSlot(column, row)) * tileBytes;
}

/** The tile at this place, which is made if it is missing. If there is no room, it notes that and gives the empty one. */
export function makeTile(column: i32, row: i32): i32 {
  const found = findTile(column, row);
  if (found) return found;
  if (count == capacity) {
    isFull = true;
    return 0;
  }
  const tile = count * tileBytes;
  memory.fill(cells + tile, 0, tileBytes);
  memory.fill(otherCells + tile, 0, tileBytes);
  append(column, row);
  return tile;
}

/** Gives the next tile its place, and links its halves with the neighbours that are there. */
function append(column: i32, row: i32): void {
  const tile = count * tileBytes;
  store<i32>(places + 8 * count, column);
  store<i32>(places + 8 * count, row, 4);
  store<i32>(findSlot(column, row), count++);

  const columns = (width + 31) >> 5;
  const rows = (height + 15) >> 4;
  const top = 2 * row;
  // A lower half that is wholly off its grid is itself missing.
  const bottom = top + i32(top + 1 != rows);
  store<i32>(recordOf(tile + HALF_BYTES), MISSING, 4 * SELF);
  for (let y = top - 1; y <= bottom + 1; y++) {
    for (let across = 0; across < 3; across++) {
      const x = column + across - 1;
      let neighbour = MISSING;
      if (wraps) neighbour = findHalf((x + columns) % columns, (y + rows) % rows);
      else if (!width || y != rows) neighbour = findHalf(x, y);
      for (let own = max(top, y - 1); own <= min(bottom, y + 1); own++) {
        link(tile + (own & 1) * HALF_BYTES, 3 * (y - own + 1) + across, neighbour);
      }
    }
  }
  const isAtSide = (width & 31) != 0 && (column == columns - 1 || (wraps && column == 0));
  for (let own = top; own <= bottom; own++) {
    const isAtEnd = (height & 15) != 0 && (own == rows - 1 || (wraps && own == 0));
    store<bool>(recordOf(tile + (own & 1) * HALF_BYTES), isAtSide || isAtEnd, AT_EDGE);
  }
}

/** The record of `MISSING` is never read, so it may be written to. */
function link(half: i32, which: i32, neighbour: i32): void {
  store<i32>(recordOf(half) + 4 * which, neighbour);
  store<i32>(recordOf(neighbour) + 4 * (8 - which), half);
}

function findHalf(column: i32, row: i32): i32 {
  const tile = findTile(column, row >> 1);
  return tile ? tile + (row & 1) * HALF_BYTES : MISSING;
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

export function isEmpty(address: usize): bool {
  for (let at = 0; at < tileBytes; at += 16)
    if (v128.any_true(v128.load(address + at))) return false;
  return true;
}
