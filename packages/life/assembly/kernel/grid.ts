// Generations of a bounded grid, in the layout that src/grid/layout.ts describes.
import { Cells, useRule } from './rule';

const VECTOR = 16;

/** The rows swept together: few enough to stay in the first-level cache from column to column. */
const BAND = 32;

/** Where the grid goes. A second copy of the same size follows it. */
export function gridAddress(): usize {
  return (__heap_base + 63) & ~63;
}

/** Runs the grid for some generations, and gives the address of the copy that holds the last. */
export function stepGrid(
  birth: i32,
  survival: i32,
  width: i32,
  height: i32,
  wrap: bool,
  generations: i32,
): usize {
  const conway = useRule(birth, survival);
  const stride = (((width + 127) >> 7) + 1) * VECTOR;
  const firstRow = stride + VECTOR;
  const lastBand = (height - 1) / BAND;
  let source = gridAddress() + firstRow;
  let target = source + (height + 2) * stride + VECTOR;

  for (; generations > 0; generations--) {
    if (wrap) joinEdges(source, width, height, stride);
    for (let band = 0; band <= lastBand; band++) {
      // Down and then up again, so that a generation starts on the rows that are still in cache.
      const top = (generations & 1 ? lastBand - band : band) * BAND;
      const rows = min(BAND, height - top);
      const offset = top * stride;
      if (conway) sweepConway(source + offset, target + offset, stride, rows);
      else sweepAny(source + offset, target + offset, stride, rows);
      if (width & 127) clearOverhang(target + offset, width, stride, rows);
    }
    const swapped = source;
    source = target;
    target = swapped;
  }
  return source - firstRow;
}

/** Fills the margin with the cells of the opposite edges. */
function joinEdges(cells: usize, width: i32, height: i32, stride: i32): void {
  const last = ((width - 1) >> 5) << 2;
  const beyond = (width >> 5) << 2;
  const inside = (1 << (width & 31)) - 1;
  for (let row = cells, end = cells + height * stride; row < end; row += stride) {
    store<i32>(row - 4, load<i32>(row + last) << (31 - ((width - 1) & 31)));
    const east = (load<i32>(row) & 1) << (width & 31);
    store<i32>(row + beyond, (load<i32>(row + beyond) & inside) | east);
  }
  memory.copy(cells - stride - 4, cells + (height - 1) * stride - 4, stride);
  memory.copy(cells + height * stride - 4, cells - 4, stride);
}

/** Kills what was born past the east edge, in the rest of each row's last vector. */
function clearOverhang(cells: usize, width: i32, stride: i32, rows: i32): void {
  const part = ((<i64>1) << (width & 63)) - 1;
  const inside = width & 64 ? i64x2(-1, part) : i64x2(part, 0);
  for (let at = cells + (width >> 7) * VECTOR; rows > 0; rows--, at += stride) {
    v128.store(at, v128.and(v128.load(at), inside));
  }
}

export function sweepConway(source: usize, target: usize, stride: i32, rows: i32): void {
  Band.sweep(true, source, target, stride, rows);
}

export function sweepAny(source: usize, target: usize, stride: i32, rows: i32): void {
  Band.sweep(false, source, target, stride, rows);
}

class Band {
  /** Walks down each column of vectors, so that a row is summed once and serves three others. */
  @inline static sweep(conway: bool, source: usize, target: usize, stride: i32, rows: i32): void {
    for (let column = 0; column < stride - VECTOR; column += VECTOR) {
      // Eight bytes early, so that a row's three loads are at constant offsets from one address.
      let from = source + column - stride - 8;
      let alive = v128.load(from, 8);
      let west = Band.west(from, alive);
      let east = Band.east(from, alive);
      let above1 = v128.xor(v128.xor(west, east), alive);
      let above2 = Cells.carry(v128.xor(west, east), v128.and(west, east), alive);

      from += stride;
      alive = v128.load(from, 8);
      west = Band.west(from, alive);
      east = Band.east(from, alive);
      let beside1 = v128.xor(west, east);
      let beside2 = v128.and(west, east);
      let row1 = v128.xor(beside1, alive);
      let row2 = Cells.carry(beside1, beside2, alive);

      let to = target + column;
      const end = to + rows * stride;
      do {
        from += stride;
        const below = v128.load(from, 8);
        west = Band.west(from, below);
        east = Band.east(from, below);
        const pair1 = v128.xor(west, east);
        const pair2 = v128.and(west, east);
        const below1 = v128.xor(pair1, below);
        const below2 = Cells.carry(pair1, pair2, below);
        v128.store(to, Cells.next(conway, alive, above1, above2, beside1, beside2, below1, below2));

        above1 = row1;
        above2 = row2;
        row1 = below1;
        row2 = below2;
        beside1 = pair1;
        beside2 = pair2;
        alive = below;
        to += stride;
      } while (to < end);
    }
  }

  @inline private static west(from: usize, cells: v128): v128 {
    return v128.or(i64x2.add(cells, cells), i64x2.shr_u(v128.load(from), 63));
  }

  @inline private static east(from: usize, cells: v128): v128 {
    return v128.or(i64x2.shr_u(cells, 1), i64x2.shl(v128.load(from, 16), 63));
  }
}
