// Which halves a change makes due for the next two generations: those within two cells of it.
// Branches here could not be predicted, so every neighbour gets a mark, and that of one that is not
// reached goes on the upper half of the empty tile.
import { CHANGE_BYTES } from './host';
import { columnOf, DUE, HALF_SHIFT, makeTile, MISSING, rowOf, SELF, width } from './store';

/** The columns that border each neighbour: NW, N, NE and W, and then E, SW, S and SE. */
const BORDERS = memory.data<i32>([3, -1, 3 << 30, 3, 3 << 30, 3, -1, 3 << 30], 16);

const MISSING_MARK = MISSING >> HALF_SHIFT;

export function mark(flag: i32): void {
  store<i8>(flag, -1, DUE);
}

/**
 * Marks as due all that the changes of a part of the list can reach, and makes what is missing. It
 * takes two passes, since a processor may hold back a load until it knows where all earlier stores go.
 */
export function wake(first: usize, end: usize, changes: usize): void {
  findMarks(first, end, changes);
  const last = changes + ((end - first) >> 2) * CHANGE_BYTES;
  for (let marks = changes; marks < last; marks += CHANGE_BYTES) {
    marks = markUntilMissing(marks, last);
    if (marks < last && !width) {
      addReachedNeighbours(load<usize>(first + 4 * ((marks - changes) / CHANGE_BYTES)), marks);
    }
    store<i8>(DUE + MISSING_MARK, 0);
  }
}

/** Marks each half that has changed, and replaces its changes by the marks of its eight neighbours. */
export function findMarks(at: usize, end: usize, changes: usize): void {
  const zero = i32x4.splat(0);
  const firstBorders = v128.load(BORDERS);
  const lastBorders = v128.load(BORDERS, 16);
  do {
    const record = load<usize>(at);
    const self = load<i32>(record, 4 * SELF) >>> HALF_SHIFT;
    const wasDue = load<i8>(self, DUE);
    const first = i32x4.shr_u(v128.load(record), HALF_SHIFT);
    const last = i32x4.shr_u(v128.load(record, 4 * (SELF + 1)), HALF_SHIFT);

    // Rows 0 and 1 are in the first lane of `early`, and rows 14 and 15 in the last of `late`.
    const early = v128.load(changes);
    const late = v128.load(changes, 16);
    const rows = v128.or(early, late);
    const pairs = v128.or(rows, v128.shuffle<i32>(rows, rows, 2, 3, 0, 1));
    const any = v128.or(pairs, v128.shuffle<i32>(pairs, pairs, 1, 0, 3, 2));
    const top = v128.shuffle<i32>(early, early, 0, 0, 0, 0);
    const bottom = v128.shuffle<i32>(late, late, 3, 3, 3, 3);
    const firstChanges = v128.and(v128.shuffle<i32>(top, any, 0, 1, 2, 7), firstBorders);
    const lastChanges = v128.and(v128.shuffle<i32>(any, bottom, 0, 5, 6, 7), lastBorders);
    v128.store(changes, v128.andnot(first, i32x4.eq(firstChanges, zero)));
    v128.store(changes, v128.andnot(last, i32x4.eq(lastChanges, zero)), 16);
    store<i8>(self, select(-1, wasDue, i32x4.extract_lane(any, 0)), DUE);
    changes += CHANGE_BYTES;
  } while ((at += 4) < end);
}

/** Gives the first marks of which one is for a missing neighbour, or `end`. */
export function markUntilMissing(marks: usize, end: usize): usize {
  do {
    const nw = load<i32>(marks, 0);
    const n = load<i32>(marks, 4);
    const ne = load<i32>(marks, 8);
    const w = load<i32>(marks, 12);
    const e = load<i32>(marks, 16);
    const sw = load<i32>(marks, 20);
    const s = load<i32>(marks, 24);
    const se = load<i32>(marks, 28);
    mark(nw);
    mark(n);
    mark(ne);
    mark(w);
    mark(e);
    mark(sw);
    mark(s);
    mark(se);
    if (load<i8>(DUE + MISSING_MARK)) break;
  } while ((marks += CHANGE_BYTES) < end);
  return marks;
}

function addReachedNeighbours(record: usize, marks: usize): void {
  for (let neighbour = 0; neighbour < 8; neighbour++) {
    if (load<i32>(marks + 4 * neighbour) != MISSING_MARK) continue;
    const which = neighbour + i32(neighbour >= SELF);
    const half = load<i32>(record, 4 * SELF);
    makeTile(columnOf(half) + (which % 3) - 1, (rowOf(half) + which / 3 - 1) >> 1);
    mark(load<i32>(record + 4 * which) >>> HALF_SHIFT);
  }
}
