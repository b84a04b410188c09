// Which tiles a change makes due in the next generation.
import { addNeighbour, DUE, recordOf, SELF, width } from './store';

/** The columns that border each neighbour: NW, N, NE and W, and then E, SW, S and SE. */
const BORDERS = memory.data<i32>([1, -1, 1 << 31, 1, 1 << 31, 1, -1, 1 << 31], 16);

/** For each neighbour, its place among the marks if it is reached, or else −1. */
const REACHED = memory.data(32, 16);

/** Makes the neighbours that a change has reached and that are missing, and marks them as due. */
export function addReachedNeighbours(tile: i32): void {
  for (let neighbour = 0; neighbour < 8; neighbour++) {
    if (load<i32>(REACHED + 4 * neighbour)) continue;
    const which = neighbour + i32(neighbour >= SELF);
    addNeighbour(tile, which);
    store<i8>(load<i32>(recordOf(tile) + 4 * which) >>> 7, -1, DUE);
  }
  store<i8>(DUE, 0);
}

// This is a static method because TypeScript's tools accept `@inline` nowhere else.
export class Wake {
  /**
   * Marks as due each tile that a change can reach, given the changes of all rows, and those of the
   * top and bottom ones in every lane. Branches here could not be predicted, so the mark of what is
   * not reached goes in a spare byte before the others. A mark on the empty tile means one is
   * missing.
   */
  @inline static around(record: usize, rows: v128, top: v128, bottom: v128): void {
    const pairs = v128.or(rows, v128.shuffle<i32>(rows, rows, 2, 3, 0, 1));
    const any = v128.or(pairs, v128.shuffle<i32>(pairs, pairs, 1, 0, 3, 2));
    const zero = i32x4.splat(0);
    const firstChanges = v128.and(v128.shuffle<i32>(top, any, 0, 1, 2, 7), v128.load(BORDERS));
    const lastChanges = v128.and(
      v128.shuffle<i32>(any, bottom, 0, 5, 6, 7),
      v128.load(BORDERS, 16),
    );
    const firstUnchanged = i32x4.eq(firstChanges, zero);
    const lastUnchanged = i32x4.eq(lastChanges, zero);

    const tile = load<i32>(record, 4 * SELF);
    v128.store(REACHED, v128.or(i32x4.shr_u(v128.load(record), 7), firstUnchanged));
    v128.store(
      REACHED,
      v128.or(i32x4.shr_u(v128.load(record, 4 * (SELF + 1)), 7), lastUnchanged),
      16,
    );
    const nw = load<i32>(REACHED, 0);
    const n = load<i32>(REACHED, 4);
    const ne = load<i32>(REACHED, 8);
    const w = load<i32>(REACHED, 12);
    const e = load<i32>(REACHED, 16);
    const sw = load<i32>(REACHED, 20);
    const s = load<i32>(REACHED, 24);
    const se = load<i32>(REACHED, 28);
    mark(select(tile >>> 7, -1, i32x4.extract_lane(any, 0)));
    mark(nw);
    mark(n);
    mark(ne);
    mark(w);
    mark(e);
    mark(sw);
    mark(s);
    mark(se);
    if (!width && load<i8>(DUE)) addReachedNeighbours(tile);
  }
}

function mark(flag: i32): void {
  store<i8>(flag + 1, -1, DUE - 1);
}
