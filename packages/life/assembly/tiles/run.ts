// Generations of 32 × 32 tiles, a half at a time. Each generation is written over the one two before
// it. If that changes nothing in a half or within two cells of it, its next two generations are
// already in place, and the half is not due. So what is empty, still or of period 2 costs nothing.
import { stepEdgeHalf } from './edge';
import { sample } from './novelty';
import { CHANGE_BYTES, stepHalves } from './host';
import { AT_EDGE, cells, count, DUE, HALF_BYTES, HALF_SHIFT, height, isFull } from './store';
import { limitRoom, linkTiles, list, otherCells, recordOf, SELF } from './store';
import { swapGenerations, tileBytes, width, wraps } from './store';
import { mark, wake } from './wake';

/** The halves that are stepped together, before their neighbours are woken. */
const BATCH = 64;

const CHANGES = memory.data(BATCH * CHANGE_BYTES, 16);

/** As often as HashLife looks at its smallest squares. */
const GENERATIONS_A_SAMPLE = 8;

/** The generations that the list is still good for, and its end. */
let untilWake = 0;
let listEnd: usize = 0;
let isSampled = false;
let untilSample = 0;
let work = 0;

/** Whether every generation from now on equals the one two before it. */
export function hasSettled(): bool {
  return listEnd == list;
}

/** The tiles that the last call of `run` stepped, at two halves each, with a little for each generation. */
export function workDone(): i32 {
  return work;
}

/** Starts from the tiles that were written at `cellsAddress` and `placesAddress`. */
export function start(
  tiles: i32,
  gridWidth: i32,
  gridHeight: i32,
  gridWraps: bool,
  samples: bool,
): void {
  isSampled = samples;
  linkTiles(tiles, gridWidth, gridHeight, gridWraps);
  if (!width) addReachedTiles();
  // Until they have run, the tiles have no past to be compared with.
  for (let tile = tileBytes; tile < count * tileBytes; tile += tileBytes) {
    mark(tile >>> HALF_SHIFT);
    mark(load<i32>(recordOf(tile + HALF_BYTES), 4 * SELF) >>> HALF_SHIFT);
  }
  listEnd = listDueHalves();
  untilWake = 2;
}

/** Makes the tiles that are near a live cell, as if each had just been born. */
function addReachedTiles(): void {
  for (let tile = tileBytes, end = count * tileBytes; tile < end; tile += tileBytes) {
    for (let half = tile; half <= tile + HALF_BYTES; half += HALF_BYTES) {
      const from = cells + half;
      v128.store(CHANGES, v128.or(v128.load(from), v128.load(from, 16)));
      v128.store(CHANGES, v128.or(v128.load(from, 32), v128.load(from, 48)), 16);
      store<usize>(list, recordOf(half));
      wake(list, list + 4, CHANGES);
    }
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
  } while (done < generations && work < maxWork && !hasSettled() && !isFull);
  return done;
}

export function stepAll(): void {
  const first = list;
  const end = listEnd;
  const wakes = --untilWake == 0;
  const samples = isSampled && --untilSample < 0;
  if (samples) untilSample = GENERATIONS_A_SAMPLE - 1;
  for (let at = first; at < end; at += 4 * BATCH) {
    const batchEnd = min(end, at + 4 * BATCH);
    if (samples) sample(at, batchEnd, CHANGES);
    stepBatch(at, batchEnd);
    if (wakes) wake(at, batchEnd, CHANGES);
  }
  swapGenerations();
  work += ((<i32>(end - first)) >> 3) + 1 + ((count * tileBytes) >>> 15);
  if (!wakes) return;
  listEnd = listDueHalves();
  // In two generations a change could cross a last column or row of halves that is one cell thick.
  untilWake = wraps && ((width & 31) == 1 || (height & 15) == 1) ? 1 : 2;
}

/** Steps a part of the list, and leaves its changes at `CHANGES`. */
function stepBatch(first: usize, end: usize): void {
  let from = first;
  if (width & 31 || height & 15) {
    for (let at = first; at < end; at += 4) {
      if (!load<u8>(load<usize>(at), AT_EDGE)) continue;
      stepWholeHalves(first, from, at);
      stepEdgeHalf(at, CHANGES + ((at - first) >> 2) * CHANGE_BYTES);
      from = at + 4;
    }
  }
  stepWholeHalves(first, from, end);
}

function stepWholeHalves(batch: usize, first: usize, end: usize): void {
  const changes = CHANGES + ((first - batch) >> 2) * CHANGE_BYTES;
  if (first < end) stepHalves(first, (<i32>(end - first)) >> 2, cells, otherCells, changes);
}

/** Whether the list was made in this generation. Only then may cells be changed, with `addMarkedHalves`. */
export function isListFresh(): bool {
  return untilWake == 2;
}

export function addMarkedHalves(): void {
  for (let at = list; at < listEnd; at += 4)
    mark(load<i32>(load<usize>(at), 4 * SELF) >>> HALF_SHIFT);
  listEnd = listDueHalves();
}

/** Lists the records of the halves that are due, and gives its end. */
export function listDueHalves(): usize {
  const flags = (count * tileBytes) >>> HALF_SHIFT;
  // The empty tile never runs.
  store<i16>(DUE, 0);
  let end = list;
  for (let first = 0; first < flags; first += 64) {
    for (let due = takeFlags(DUE + first); due; due &= due - 1, end += 4) {
      store<usize>(end, recordOf((first + <i32>ctz(due)) << HALF_SHIFT));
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
