// What `tracePlainly` does in src/census/clusters.ts, for a pattern of few tiles.
import { run, start } from '../tiles/run';
import { cells, count, findTile, isEmpty, isFull, leftOf } from '../tiles/store';
import { PLANE_BYTES, rowOffset, SEEN, SEEN_BYTES, topOf } from '../tiles/store';

const MAX_TILES = 256;
const REACH = 2;

/** Some of the 32 cells from (x, y) eastwards: those that were alive in the span, before it and after it. */
@unmanaged
class Trace {
  x!: i32;
  y!: i32;
  ever!: i32;
  before!: i32;
  after!: i32;
  startsCluster!: i32;
}

// A census does not look for novelty, so that memory is free.
const BEFORE = SEEN;
const EVER = BEFORE + MAX_TILES * PLANE_BYTES;
const TRACES = EVER + MAX_TILES * PLANE_BYTES;

/** The most that one trace can lead to: five rows in each of three tiles. */
const MAX_FOLLOWERS = 15;
const LAST_TRACE = SEEN + SEEN_BYTES - (MAX_FOLLOWERS + 1) * offsetof<Trace>();

let end: usize = 0;

export function tracesAddress(): usize {
  return TRACES;
}

/**
 * Runs `span` generations, and gives how many traces it has left at `tracesAddress`, cluster by
 * cluster. If they need more room than there is, it gives −1, and the cells are as they were.
 */
export function trace(span: i32): i32 {
  const tiles = count;
  if (tiles > MAX_TILES) return -1;
  memory.copy(BEFORE, cells, tiles * PLANE_BYTES);
  memory.copy(EVER, cells, tiles * PLANE_BYTES);
  if (runSpan(span) && takeClusters()) return <i32>(end - TRACES) / offsetof<Trace>();
  memory.copy(cells, BEFORE, tiles * PLANE_BYTES);
  start(tiles - 1, 0, 0, false, false);
  return -1;
}

function runSpan(span: i32): bool {
  for (; span > 0; span--) {
    const known = count * PLANE_BYTES;
    if (isFull) return false;
    run(1, 1);
    if (count > MAX_TILES) return false;
    const bytes = count * PLANE_BYTES;
    memory.fill(BEFORE + known, 0, bytes - known);
    memory.fill(EVER + known, 0, bytes - known);
    for (let at = 0; at < bytes; at += 16) {
      v128.store(at, v128.or(v128.load(at, EVER), v128.load(cells + at)), EVER);
    }
  }
  return true;
}

/** Empties `EVER` into traces, if they fit. */
function takeClusters(): bool {
  end = TRACES;
  for (let tile = PLANE_BYTES; tile < count * PLANE_BYTES; tile += PLANE_BYTES) {
    if (isEmpty(EVER + tile)) continue;
    const x = leftOf(tile / PLANE_BYTES);
    const top = topOf(tile / PLANE_BYTES);
    for (let y = top; y < top + 32; y++) {
      for (let bits: i32; (bits = load<i32>(EVER + tile + rowOffset(y)));) {
        if (!takeCluster(tile, x, y, bits & -bits)) return false;
      }
    }
  }
  return true;
}

function takeCluster(tile: i32, left: i32, top: i32, cell: i32): bool {
  const first = end;
  take(tile, left, top, spread(cell));
  changetype<Trace>(first).startsCluster = 1;
  for (let at = first; at < end; at += offsetof<Trace>()) {
    if (end > LAST_TRACE) return false;
    const trace = changetype<Trace>(at);
    const bits = trace.ever;
    takeAround(trace.x, trace.y, spread(bits));
    takeAround(trace.x - 32, trace.y, (bits << 31) | (bits << 30));
    takeAround(trace.x + 32, trace.y, (bits >>> 31) | (bits >>> 30));
  }
  return true;
}

/** Takes these columns of the rows within reach of `middle`. */
function takeAround(x: i32, middle: i32, mask: i32): void {
  if (!mask) return;
  let tile = findTile(x >> 5, (middle - REACH) >> 5);
  for (let y = middle - REACH; y <= middle + REACH; y++) {
    if (!(y & 31)) tile = findTile(x >> 5, y >> 5);
    take(tile, x, y, mask);
  }
}

function take(tile: i32, x: i32, y: i32, mask: i32): void {
  const at = tile + rowOffset(y);
  const word = load<i32>(at, EVER);
  const bits = word & mask;
  if (!bits) return;
  store<i32>(at, word ^ bits, EVER);
  const trace = changetype<Trace>(end);
  trace.x = x;
  trace.y = y;
  trace.ever = bits;
  trace.before = bits & load<i32>(at, BEFORE);
  trace.after = bits & load<i32>(cells + at);
  trace.startsCluster = 0;
  end += offsetof<Trace>();
}

/** The bits within `REACH` of these. */
function spread(bits: i32): i32 {
  return bits | (bits << 1) | (bits << 2) | (bits >>> 1) | (bits >>> 2);
}
