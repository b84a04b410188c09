// What the network is told about each run of a column, which it sees between its two neighbours.
// A run is a tile with those of its colour directly above it, and a partner is a tile of that
// colour which it might come to touch.
//
// A good game keeps the saved colour until it has joined up, and the second for longer still. Until
// then their tiles are walls: two tiles with a wall between them cannot meet, and a tile cannot fall
// lower than the number of walls under it. Most features say which partners are still in reach.
//
// Features come in tables, and a run has the one entry of each table that describes it.
import { colors, MAX_SIDE, roleOf, rowsOf, SAVED, SECOND } from './lanes';
import { spread } from './moves';

// Where each table starts: the start of the one before, plus the size of that one.
const LENGTH = 0;
const DEPTH = LENGTH + 8 * 3;
const COVER = DEPTH + 6 * 5;
const SECONDS = COVER + 4 * 5;
const SUPPORT = SECONDS + 3 * 3 * 3;
const POCKET = SUPPORT + 4 * 4;
const GAP_ABOVE = POCKET + 5 * 4 * 3;
const GAP_BELOW = GAP_ABOVE + 1 + 4 * 3 * 2;
// The rest have an entry for each neighbour, so left and right are treated alike.
const SIDE_PARTNERS = GAP_BELOW + 1 + 4 * 3 * 2;
const SIDE_LEVEL = SIDE_PARTNERS + 2 * 4 * 2 * 3;
const SIDE_ABOVE = SIDE_LEVEL + 5 * 5;
const SIDE_BELOW = SIDE_ABOVE + 1 + 5 * 3 * 3;

/** Each role has tables of its own. */
export const ROLE_FEATURES = SIDE_BELOW + 1 + 5 * 3 * 3;
export const FEATURES = 3 * ROLE_FEATURES;
export const RUN_FEATURES = 16;

// The kinds of pocket, which is a stretch of a column between its saved tiles.
const ON_TOP = 0;
const ON_FLOOR = 1;
const BRIDGED = 2;
const SPLITTING = 3;
const WHOLE_COLUMN = 4;

/** A column as masks of rows. */
@unmanaged
class Outline {
  tiles: usize;
  height: i32;
  saved: u32;
  /** The saved colour and the second. */
  kept: u32;
  /** The tiles, other than saved ones, that can be seen to be removable now. */
  loose: u32;
}

const left = changetype<Outline>(memory.data(offsetof<Outline>(), 4));
const own = changetype<Outline>(memory.data(offsetof<Outline>(), 4));
const right = changetype<Outline>(memory.data(offsetof<Outline>(), 4));

/** The features of each run that `describeColumn` found, as 16-bit numbers. */
export const found = memory.data(MAX_SIDE * RUN_FEATURES * 2, 2);

/** Fills `found`, and says how many runs there are. */
export function describeColumn(leftColumn: usize, column: usize, rightColumn: usize): i32 {
  outline(own, column, leftColumn, rightColumn);
  if (own.height == 0) return 0;
  outline(left, leftColumn, column, column);
  outline(right, rightColumn, column, column);

  const bridged = findBridged();
  let runs = 0;
  for (let color = 0; color < colors; color++) {
    for (let rest = rowsOf(column, color); rest; runs++) {
      const run = lowestRun(rest);
      describeRun(found + runs * RUN_FEATURES * 2, color, run, bridged);
      rest ^= run;
    }
  }
  return runs;
}

function outline(into: Outline, column: usize, side: usize, otherSide: usize): void {
  const saved = rowsOf(column, SAVED);
  let all = saved;
  let loose: u32 = 0;
  for (let color = SECOND; color < colors; color++) {
    const rows = rowsOf(column, color);
    all |= rows;
    loose |= rows & (rowsOf(side, color) | rowsOf(otherSide, color) | (rows << 1) | (rows >> 1));
  }
  into.tiles = column;
  into.height = popcnt(all);
  into.saved = saved;
  into.kept = saved | rowsOf(column, SECOND);
  into.loose = loose;
}

/** The rows between two saved runs that a neighbour's run joins. */
function findBridged(): u32 {
  let rows: u32 = 0;
  for (let rest = own.saved; rest;) {
    const run = lowestRun(rest);
    rest ^= run;
    const reach = spread(run & left.saved, left.saved) | spread(run & right.saved, right.saved);
    if (reach & rest) rows |= under(ctz(reach & rest)) & ~under(ctz(run));
  }
  return rows;
}

function describeRun(to: usize, color: i32, run: u32, bridged: u32): void {
  const start = roleOf(color) * ROLE_FEATURES;
  const rows = rowsOf(own.tiles, color);
  const leftRows = rowsOf(left.tiles, color);
  const rightRows = rowsOf(right.tiles, color);
  const below = under(ctz(run));
  const above = ~(below | run);
  const free = upTo(own.height - 1) & ~own.saved;
  const second = own.kept ^ own.saved;
  const contacts = i32((run & leftRows) != 0) + i32((run & rightRows) != 0);
  const links = i32((own.saved & left.saved) != 0) + i32((own.saved & right.saved) != 0);

  note(to, 0, start + LENGTH + (count(run, 8) - 1) * 3 + contacts);
  note(to, 1, start + DEPTH + grade(popcnt(free & below), 5) * 5 + count(own.saved & below, 4));
  note(to, 2, start + COVER + count(own.saved & above, 3) * 5 + grade(popcnt(free & above), 4));
  const seconds = count(second & below, 2) * 3 + count(second & above, 2);
  note(to, 3, start + SECONDS + seconds * 3 + links);
  const support = count(own.loose & below, 3) * 4 + count(free & ~own.loose & below, 3);
  note(to, 4, start + SUPPORT + support);
  // A saved run is described by the pocket under it.
  const inPocket = color == SAVED ? (run >> 1) & ~run : run;
  note(to, 5, start + POCKET + describePocket(spread(inPocket, free), bridged));
  note(to, 6, start + GAP_ABOVE + describeGap(under(ctz(rows & above)) & above));
  note(to, 7, start + GAP_BELOW + describeGap(below & ~upTo(31 - clz(rows & below))));
  describeSide(to + 8 * 2, start, run, left, leftRows);
  describeSide(to + 12 * 2, start, run, right, rightRows);
}

function describePocket(pocket: u32, bridged: u32): i32 {
  if (!pocket) return 0;
  let kind = pocket & bridged ? BRIDGED : SPLITTING;
  if (pocket & 1) kind = ON_FLOOR;
  if (pocket > own.saved) kind = own.saved ? ON_TOP : WHOLE_COLUMN;
  return (kind * 4 + count(pocket, 4) - 1) * 3 + count(pocket & ~own.loose, 2);
}

/** `gap` is the rows between a run and the next of its colour: none if there is no next. */
function describeGap(gap: u32): i32 {
  const walls = i32((gap & own.saved) != 0) + i32((gap & own.kept) != 0);
  const isLoose = i32(!(gap & ~own.loose & ~own.saved));
  return select(1 + ((count(gap, 4) - 1) * 3 + walls) * 2 + isLoose, 0, gap);
}

function describeSide(to: usize, start: i32, run: u32, side: Outline, partners: u32): void {
  const bottom = <i32>ctz(run);
  const top = 31 - <i32>clz(run);
  const floor = <i32>popcnt(own.saved & under(bottom));

  const inReach = i32((run & partners) != 0) * 4 + count(partners & ~under(floor), 3);
  const kind = i32(side.height > 0) + i32(side.saved != 0);
  note(to, 0, start + SIDE_PARTNERS + (inReach * 2 + count(partners & under(floor), 1)) * 3 + kind);

  const level =
    i32(side.height > bottom - 3) +
    i32(side.height > bottom) +
    i32(side.height > top + 1) +
    i32(side.height > top + 4);
  const moreWalls = <i32>popcnt(side.saved & under(bottom)) - floor;
  note(to, 1, start + SIDE_LEVEL + level * 5 + max(min(moreWalls, 2), -2) + 2);

  const higher = partners & ~upTo(top);
  const lower = partners & under(bottom);
  note(to, 2, start + SIDE_ABOVE + select(describeFall(side, ctz(higher), top), 0, higher));
  note(to, 3, start + SIDE_BELOW + select(describeFall(own, bottom, 31 - clz(lower)), 0, lower));
}

/** How hard it is for a tile of `column` to fall from one row to another. */
function describeFall(column: Outline, from: i32, to: i32): i32 {
  const below = under(from);
  const distance = from - to;
  const walls =
    i32(<i32>popcnt(column.saved & below) > to) + i32(<i32>popcnt(column.kept & below) > to);
  const loose = <i32>popcnt(column.loose & below);
  const length = min(distance - 1, 3) + i32(distance > 5);
  return 1 + (length * 3 + walls) * 3 + i32(loose > 0) + i32(loose >= distance);
}

// Shifts count modulo 32, so `under(32)` is no row and `upTo(-1)` is all of them. That is what
// leaves no gap where there is no tile to end it.
function under(row: i32): u32 {
  return (1 << row) - 1;
}

function upTo(row: i32): u32 {
  return (2 << row) - 1;
}

function lowestRun(rows: u32): u32 {
  return rows & ~(rows + (rows & -rows));
}

function count(rows: u32, most: i32): i32 {
  return min<i32>(popcnt(rows), most);
}

/** 0, 1 and 2 as they are; then 3 for up to 4, 4 for up to 8, and so on to `most`. */
function grade(value: i32, most: i32): i32 {
  return min(select(33 - clz(value - 1), 0, value), most);
}

function note(to: usize, index: i32, feature: i32): void {
  store<u16>(to + index * 2, feature);
}
