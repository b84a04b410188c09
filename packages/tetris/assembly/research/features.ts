// The features of eight boards at once. `src/research/features.ts` defines them, in this
// order, and is what they are tested against. `rows` is empty from row `top` up.
import {
  addAny,
  addBits,
  all,
  flanked,
  fromRight,
  FULL_ROW,
  get,
  MAX_ROWS,
  set,
  VECTOR_BYTES,
  WIDTH,
} from './lanes';

export const enum Feature {
  LandingHeight,
  ErodedCells,
  RowTransitions,
  ColumnTransitions,
  Holes,
  Wells,
  WellRuns,
  HoleDepth,
  RowsWithHoles,
  Diversity,
  RowsCleared,
  ColumnsWithHoles,
  HighestHole,
  CoveringRows,
  CoveringGaps,
  PileHeight,
  EdgeHeight,
  Crowding,
  Bumpiness,
  Cliffs,
  Flats,
  Steps,
  Pits,
  Shafts,
  FitsO,
  FitsSZ,
  Count,
}

export const VALUES = memory.data(Feature.Count * VECTOR_BYTES, VECTOR_BYTES);
/** The rows with their holes filled in. `measureHoles` writes it for the passes that follow. */
const SKYLINE = memory.data(MAX_ROWS * VECTOR_BYTES, VECTOR_BYTES);

const CROWDED_ROWS = 4;
const EDGE_COLUMNS = 1 | (1 << (WIDTH - 1));

export function measureTransitions(rows: usize, top: i32, height: i32): void {
  const walls = all(1 | (1 << (WIDTH + 1)));
  let across = all(2 * (height - top));
  let upwards = all(0);
  let below = all(FULL_ROW);
  for (let y = 0; y < top; y++) {
    const row = get(rows, y);
    const walled = v128.or(i16x8.shl(row, 1), walls);
    across = addBits(across, v128.xor(walled, fromRight(walled)));
    upwards = addBits(upwards, v128.xor(row, below));
    below = row;
  }
  // Each row counted the far side of the right wall too.
  set(VALUES, Feature.RowTransitions, i16x8.sub(across, all(top)));
  set(VALUES, Feature.ColumnTransitions, addBits(upwards, below));
}

export function measureHoles(rows: usize, top: i32): void {
  const none = all(0);
  let skyline = none;
  let holes = none;
  let holedRows = none;
  let holedColumns = none;
  let highest = none;
  for (let y = top - 1; y >= 0; y--) {
    const row = get(rows, y);
    const rowHoles = v128.andnot(skyline, row);
    skyline = v128.or(skyline, row);
    set(SKYLINE, y, skyline);
    holes = addBits(holes, rowHoles);
    holedRows = addAny(holedRows, rowHoles);
    holedColumns = v128.or(holedColumns, rowHoles);
    highest = addAny(highest, holedColumns);
  }
  set(VALUES, Feature.Holes, holes);
  set(VALUES, Feature.RowsWithHoles, holedRows);
  set(VALUES, Feature.ColumnsWithHoles, addBits(none, holedColumns));
  set(VALUES, Feature.HighestHole, highest);
}

export function measureCover(rows: usize, top: i32): void {
  const none = all(0);
  let emptyBelow = none;
  let depth = none;
  let coveringRows = none;
  let gaps = none;
  for (let y = 0; y < top; y++) {
    const row = get(rows, y);
    const empty = v128.xor(row, all(FULL_ROW));
    const cover = v128.and(row, emptyBelow);
    depth = addBits(depth, cover);
    coveringRows = addAny(coveringRows, cover);
    gaps = addBits(gaps, v128.andnot(empty, i16x8.eq(cover, none)));
    emptyBelow = v128.or(emptyBelow, empty);
  }
  set(VALUES, Feature.HoleDepth, depth);
  set(VALUES, Feature.CoveringRows, coveringRows);
  set(VALUES, Feature.CoveringGaps, gaps);
}

/** With `wholeRuns`, the empty cells under a flanked one count as flanked too. */
export function sumWells(rows: usize, top: i32, wholeRuns: bool): v128 {
  let total = all(0);
  let wells = all(0);
  for (let y = top - 1; y >= 0; y--) {
    const row = get(rows, y);
    wells = wholeRuns ? v128.or(flanked(row), v128.andnot(wells, row)) : flanked(row);
    let open = wells;
    for (let below = y - 1; v128.any_true(open); below--) {
      total = addBits(total, open);
      if (below < 0) break;
      open = v128.andnot(open, get(rows, below));
    }
  }
  return total;
}

export function measureHeights(top: i32, height: i32): void {
  const none = all(0);
  let pile = none;
  let edges = none;
  for (let y = 0; y < top; y++) {
    pile = addAny(pile, get(SKYLINE, y));
    edges = addBits(edges, v128.and(get(SKYLINE, y), all(EDGE_COLUMNS)));
  }
  let crowding = none;
  let cellsAbove = none;
  for (let y = top - 1; y >= height - CROWDED_ROWS; y--) {
    cellsAbove = addBits(cellsAbove, get(SKYLINE, y));
    crowding = i16x8.add(crowding, cellsAbove);
  }
  set(VALUES, Feature.PileHeight, pile);
  set(VALUES, Feature.EdgeHeight, edges);
  set(VALUES, Feature.Crowding, crowding);
}

/** In this pass and the next, a name that ends in 1 or 2 is the same mask that many rows back. */
export function measureSlopes(top: i32): void {
  const none = all(0);
  let bumpiness = none;
  let cliffs = none;
  let pits = none;
  let shafts = none;
  let sides1 = none;
  let sides2 = none;
  let open1 = none;
  let open2 = none;
  for (let y = 0; y < top; y++) {
    const skyline = get(SKYLINE, y);
    const sides = v128.and(v128.xor(skyline, fromRight(skyline)), all(FULL_ROW >> 1));
    const open = flanked(skyline);
    bumpiness = addBits(bumpiness, sides);
    cliffs = addBits(cliffs, v128.and(sides, sides2));
    pits = v128.or(pits, v128.and(open, open1));
    shafts = v128.or(shafts, v128.and(open, open2));
    sides2 = sides1;
    sides1 = sides;
    open2 = open1;
    open1 = open;
  }
  set(VALUES, Feature.Bumpiness, bumpiness);
  set(VALUES, Feature.Cliffs, cliffs);
  set(VALUES, Feature.Pits, addBits(none, pits));
  set(VALUES, Feature.Shafts, addBits(none, shafts));
}

/** Finds, for each difference from -2 to 2, the columns whose right neighbour is that much higher. */
export function measureSteps(top: i32): void {
  const none = all(0);
  let level = none;
  let upOne = none;
  let upTwo = none;
  let downOne = none;
  let downTwo = none;
  let ends1 = none;
  let ends2 = none;
  let below = all(FULL_ROW);
  set(SKYLINE, top, none);
  for (let y = 0; y <= top; y++) {
    const skyline = get(SKYLINE, y);
    // The columns that are exactly `y` high.
    const ends = v128.andnot(below, skyline);
    const rightEnds = fromRight(ends);
    level = v128.or(level, v128.and(ends, rightEnds));
    upOne = v128.or(upOne, v128.and(ends1, rightEnds));
    upTwo = v128.or(upTwo, v128.and(ends2, rightEnds));
    downOne = v128.or(downOne, v128.and(ends, fromRight(ends1)));
    downTwo = v128.or(downTwo, v128.and(ends, fromRight(ends2)));
    ends2 = ends1;
    ends1 = ends;
    below = skyline;
  }
  const fitsO = addAny(none, level);
  const placesForS = v128.or(downOne, v128.and(level, fromRight(upOne)));
  const placesForZ = v128.or(upOne, v128.and(downOne, fromRight(level)));
  const diversity = addAny(addAny(addAny(addAny(fitsO, upOne), upTwo), downOne), downTwo);
  set(VALUES, Feature.Diversity, diversity);
  set(VALUES, Feature.Flats, addBits(none, level));
  set(VALUES, Feature.Steps, addBits(none, v128.or(upOne, downOne)));
  set(VALUES, Feature.FitsO, fitsO);
  set(VALUES, Feature.FitsSZ, addAny(addAny(none, placesForS), placesForZ));
}
