// Generations of 32 × 32 tiles. Each generation is written over the one two before it. If that
// changes nothing in a tile or on its neighbours' near edges, its next generation is already in
// place too, and the tile is not due. So what is empty, still or of period 2 costs nothing.
import { stepEdgeTile } from './edge';
import { sample } from './novelty';
import { CHANGE_BYTES, stepTiles } from './host';
import { linkTiles, AT_EDGE, cells, count, DUE, height, isFull, limitRoom, list } from './store';
import { otherCells, places, recordOf, SELF, swapGenerations, tileBytes, width } from './store';
import { Wake } from './wake';

export { clearSeen, takeNovelty } from './novelty';
export { layOut } from './store';

// Exported so that it is not inlined into the loop that seldom calls it.
export { addReachedNeighbours } from './wake';

/** The tiles that are stepped together, before their neighbours are woken. */
const BATCH = 64;

const CHANGES = memory.data(BATCH * CHANGE_BYTES, 16);

/** Where a tile's changes have those of its top row, and of its bottom one. */
const FIRST_ROW = 16;
const LAST_ROW = 44;

/** As often as HashLife looks at its smallest squares. */
const GENERATIONS_A_SAMPLE = 8;

/** After loading, every tile runs twice, since until then there is no past to compare it with. */
let fullPasses = 0;
let untilSample = 0;
let work = 0;
let isSettled = false;

export function cellsAddress(): usize {
  return cells + tileBytes;
}

export function placesAddress(): usize {
  return places + 8;
}

export function tileCount(): i32 {
  return count - 1;
}

/** The set bits in all planes of all tiles. */
export function countBits(): i32 {
  let bits: u64 = 0;
  for (let at = cells, end = at + count * tileBytes; at < end; at += 32) {
    bits += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
    bits += popcnt(load<u64>(at, 16)) + popcnt(load<u64>(at, 24));
  }
  return <i32>bits;
}

/** Whether a tile could not be made, so that all must be loaded again with more room. */
export function needsRoom(): bool {
  return isFull;
}

/** Whether every generation from now on equals the one two before it. */
export function hasSettled(): bool {
  return isSettled;
}

/** The tiles that the last call of `run` stepped, with a little for each generation. */
export function workDone(): i32 {
  return work;
}

/** Starts from the tiles that were written at `cellsAddress` and `placesAddress`. */
export function start(tiles: i32, gridWidth: i32, gridHeight: i32, wraps: bool): void {
  linkTiles(tiles, gridWidth, gridHeight, wraps);
  fullPasses = 2;
  isSettled = false;
  if (width) return;
  for (let tile = tileBytes, end = count * tileBytes; tile < end; tile += tileBytes) {
    let any = i32x4.splat(0);
    for (let at = 0; at < 128; at += 16) any = v128.or(any, v128.load(cells + tile + at));
    Wake.around(
      recordOf(tile),
      any,
      v128.load32_splat(cells + tile),
      v128.load32_splat(cells + tile, 124),
    );
  }
  limitRoom();
}

/** Runs one generation or more, until a limit, it settles or it needs room, and says how many. */
export function run(generations: i32, maxWork: i32): i32 {
  let done = 0;
  work = 0;
  do {
    stepAll();
    done++;
  } while (done < generations && work < maxWork && !isSettled && !isFull);
  return done;
}

// Exported so that it is not inlined: engines swap in optimized code only between calls.
export function stepAll(): void {
  const first = list;
  const end = listDueTiles();
  if (!width && --untilSample < 0) {
    untilSample = GENERATIONS_A_SAMPLE - 1;
    for (let at = first; at < end; at += 4) sample(cells + load<i32>(load<usize>(at), 4 * SELF));
  }
  for (let at = first; at < end; at += 4 * BATCH) stepBatch(at, min(end, at + 4 * BATCH));
  swapGenerations();
  work += ((<i32>(end - first)) >> 2) + 1 + ((count * tileBytes) >>> 15);
  isSettled = end == first && !fullPasses;
}

/** Steps a part of the list, and marks what is due next. */
export function stepBatch(first: usize, end: usize): void {
  let from = first;
  for (let at = first; (width | height) & 31 && at < end; at += 4) {
    if (!load<u8>(load<usize>(at), AT_EDGE)) continue;
    stepWholeTiles(first, from, at);
    stepEdgeTile(at, CHANGES + ((at - first) >> 2) * CHANGE_BYTES);
    from = at + 4;
  }
  stepWholeTiles(first, from, end);

  for (let at = first, changes = CHANGES; at < end; at += 4, changes += CHANGE_BYTES) {
    const top = v128.load32_splat(changes, FIRST_ROW);
    Wake.around(load<usize>(at), v128.load(changes), top, v128.load32_splat(changes, LAST_ROW));
  }
}

function stepWholeTiles(batch: usize, first: usize, end: usize): void {
  const changes = CHANGES + ((first - batch) >> 2) * CHANGE_BYTES;
  if (first < end) stepTiles(first, (<i32>(end - first)) >> 2, cells, otherCells, changes);
}

/** Lists the records of the tiles that are due, and gives its end. */
export function listDueTiles(): usize {
  const flags = (count * tileBytes) >>> 7;
  if (fullPasses) {
    fullPasses--;
    for (let i = 0; i < flags; i += tileBytes >>> 7) store<i8>(i, -1, DUE);
  }
  store<i8>(DUE, 0);
  let end = list;
  for (let first = 0; first < flags; first += 64) {
    for (let due = takeFlags(DUE + first); due; due &= due - 1, end += 4) {
      store<usize>(end, recordOf((first + <i32>ctz(due)) << 7));
    }
  }
  return end;
}

/** Clears 64 bytes, and gives a bit for each that was set. */
function takeFlags(address: usize): u64 {
  const low = i8x16.bitmask(v128.load(address)) | (i8x16.bitmask(v128.load(address, 16)) << 16);
  const high =
    i8x16.bitmask(v128.load(address, 32)) | (i8x16.bitmask(v128.load(address, 48)) << 16);
  const zero = i32x4.splat(0);
  v128.store(address, zero);
  v128.store(address, zero, 16);
  v128.store(address, zero, 32);
  v128.store(address, zero, 48);
  return (<u64>(<u32>low)) | ((<u64>high) << 32);
}
