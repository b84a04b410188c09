// Generations of 32 × 32 tiles. Each generation is written over the one two before it. If that
// changes nothing in a tile or on its neighbours' near edges, its next generation is already in
// place too, and the tile is not due. So what is empty, still or of period 2 costs nothing.
import { stepEdgeTile } from './edge';
import { stepTile } from './rule';
import { addNeighbours, adopt, AT_EDGE, cells, count, due, dueNext, isFull, NEEDS } from './store';
import {
  limitRoom,
  otherCells,
  places,
  recordOf,
  swapGenerations,
  tileBytes,
  width,
} from './store';

export { layOut } from './store';

const CHANGES = memory.data(48, 16);
const FIRST_ROW = 16;
const LAST_ROW = 44;

/** The generations in which every tile must still run, since what they overwrite is not its past. */
let unknownPast = 0;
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
  adopt(tiles, gridWidth, gridHeight, wraps);
  unknownPast = 2;
  isSettled = false;
  if (width) return;
  for (let tile = tileBytes, end = count * tileBytes; tile < end; tile += tileBytes) {
    let any = i32x4.splat(0);
    for (let at = 0; at < 128; at += 16) any = v128.or(any, v128.load(cells + tile + at));
    Wake.around(tile, due, any, load<i32>(cells + tile), load<i32>(cells + tile, 124));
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
  const end = (count * tileBytes) >>> 7;
  if (unknownPast) {
    unknownPast--;
    for (let i = tileBytes >>> 7; i < end; i += tileBytes >>> 7) store<i8>(due + i, -1);
  }
  store<i8>(due, 0);

  let stepped = 0;
  for (let first = 0; first < end; first += 64) {
    let flags = takeFlags(due + first);
    stepped += <i32>popcnt(flags);
    for (; flags; flags &= flags - 1) {
      const tile = (first + <i32>ctz(flags)) << 7;
      const record = recordOf(tile);
      if (load<i32>(record, NEEDS) & AT_EDGE) {
        if (stepEdgeTile(tile)) Wake.around(tile, dueNext, i32x4.splat(-1), -1, -1);
        continue;
      }
      stepTile(record, cells, otherCells + tile, CHANGES);
      const top = load<i32>(CHANGES, FIRST_ROW);
      Wake.around(tile, dueNext, v128.load(CHANGES), top, load<i32>(CHANGES, LAST_ROW));
    }
  }
  swapGenerations();
  work += stepped + 1 + (end >> 8);
  isSettled = !stepped && !unknownPast;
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

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
class Wake {
  /** Marks as due each tile that a change can reach, given those in any row, the top and the bottom. */
  @inline static around(tile: i32, flags: usize, any: v128, top: i32, bottom: i32): void {
    const north = (top & 1) | (i32(top != 0) << 1) | ((top >>> 31) << 2);
    const south = (bottom & 1) | (i32(bottom != 0) << 1) | ((bottom >>> 31) << 2);
    const west = i32(i32x4.bitmask(i32x4.shl(any, 31)) != 0);
    const east = i32(i32x4.bitmask(any) != 0);
    const reached =
      north | (west << 3) | (i32(v128.any_true(any)) << 4) | (east << 5) | (south << 6);

    const record = recordOf(tile);
    const missing = reached & load<i32>(record, NEEDS);
    if (missing) addNeighbours(tile, missing);
    Wake.mark(record, flags, reached, 0);
    Wake.mark(record, flags, reached, 1);
    Wake.mark(record, flags, reached, 2);
    Wake.mark(record, flags, reached, 3);
    Wake.mark(record, flags, reached, 4);
    Wake.mark(record, flags, reached, 5);
    Wake.mark(record, flags, reached, 6);
    Wake.mark(record, flags, reached, 7);
    Wake.mark(record, flags, reached, 8);
  }

  /** A branch here could not be predicted, so what is not reached marks the empty tile instead. */
  @inline private static mark(record: usize, flags: usize, reached: i32, which: i32): void {
    const isReached = (reached << (31 - which)) >> 31;
    store<i8>(flags + ((load<i32>(record + 4 * which) & isReached) >>> 7), -1);
  }
}
