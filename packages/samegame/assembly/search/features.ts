// What the network is told about each run of a column, which it sees between its two neighbours.
// A partner is a tile of the run's colour which it might come to touch.
//
// A good game keeps the saved colour until it has joined up, and the second for longer still. Until
// then their tiles are walls: two tiles with a wall between them cannot meet, and a tile cannot fall
// lower than the number of walls under it. Most features say which partners are still in reach.
//
// Features come in tables, and a run has the one entry of each table that describes it. Here each
// lane of a vector is a run, so that several are described at once.
import { colors, MAX_SIDE, SAVED, VECTOR_BYTES } from './lanes';
import {
  atMost,
  count,
  countFew,
  exceeds,
  has,
  ifAny,
  lessOne,
  overlaps,
  pair,
  plus,
  sizeOf,
  splat,
  underLowest,
  upToHighest,
} from './lanewise';
import {
  bridged,
  far,
  left,
  Meetings,
  near,
  Outline,
  outlineColumns,
  own,
  right,
  stuck,
} from './outline';

// Where each table starts: the start of the one before, plus the size of that one.
const LENGTH = 0;
const DEPTH = LENGTH + 6 * 3;
const COVER = DEPTH + 6 * 5;
const SECONDS = COVER + 4 * 5;
const SUPPORT = SECONDS + 3 * 3 * 3;
const POCKET = SUPPORT + 4 * 3 * 3;
const POCKET_GRADES = POCKET + 1 + 5 * 4;
const GAP_ABOVE = POCKET_GRADES + 4 * 3 * 3;
const GAP_BELOW = GAP_ABOVE + 1 + 3 * 3 * 4;
const OWN_TABLES = 9;
// The rest have an entry for each neighbour, so left and right are treated alike.
const SIDE_PARTNERS = GAP_BELOW + 1 + 3 * 3 * 4;
const SIDE_LEVEL = SIDE_PARTNERS + 2 * 4 * 2 * 3;
const SIDE_ABOVE = SIDE_LEVEL + 5 * 5;
const SIDE_BELOW = SIDE_ABOVE + 1 + 5 * 3 * 3;
const SIDE_MEETINGS = SIDE_BELOW + 1 + 5 * 3 * 3;
const SIDE_FALLEN = SIDE_MEETINGS + 5 * 5;
const SIDE_NEAREST = SIDE_FALLEN + 2 * 4 * 4;
const SIDE_SUPPORT = SIDE_NEAREST + 5 * 5;
const SIDE_TABLES = 8;

/** Each role has tables of its own. */
export const ROLE_FEATURES = SIDE_SUPPORT + 3 * 3 * 3;
export const FEATURES = 3 * ROLE_FEATURES;
export const RUN_FEATURES = OWN_TABLES + 2 * SIDE_TABLES;

// The kinds of pocket, which is a stretch of a column between its saved tiles.
const ON_TOP = 0;
const ON_FLOOR = 1;
/** Between two saved runs. The kind before it is such a pocket with a bridge beside it. */
const SPLITTING = 3;
const WHOLE_COLUMN = 4;

/** A list has a lane for each run, and room for one more. */
export const LIST_BYTES = MAX_SIDE * 4 + VECTOR_BYTES;
/** What `describeColumn` found: a list for each of `RUN_FEATURES`. */
export const found = memory.data(RUN_FEATURES * LIST_BYTES, VECTOR_BYTES);

// Masks: each run's lowest row, that row without the saved colour, and the rows under its floor.
const starts = memory.data(LIST_BYTES, VECTOR_BYTES);
const fallenStarts = memory.data(LIST_BYTES, VECTOR_BYTES);
const floors = memory.data(LIST_BYTES, VECTOR_BYTES);

/** Fills `found`, and says how many runs there are. */
export function describeColumn<Lane>(leftColumn: usize, column: usize, rightColumn: usize): i32 {
  outlineColumns<Lane>(leftColumn, column, rightColumn);
  const runs = <i32>popcnt(own.starts);
  listRuns<Lane>(runs);
  for (let at: usize = 0; at < <usize>runs * sizeof<Lane>(); at += VECTOR_BYTES)
    describeRuns<Lane>(at);
  return runs;
}

/** One more entry ends the last run. */
function listRuns<Lane>(runs: i32): void {
  let rest = (<u64>own.starts) | (<u64>own.all + 1);
  for (
    let at: usize = 0;
    at <= <usize>runs * sizeof<Lane>();
    at += sizeof<Lane>(), rest &= rest - 1
  ) {
    const start = rest & -rest;
    const walls = popcnt((start - 1) & own.saved);
    store<Lane>(starts + at, start);
    store<Lane>(fallenStarts + at, start >> walls);
    store<Lane>(floors + at, ((<u64>1) << walls) - 1);
  }
}

function describeRuns<Lane>(at: usize): void {
  const start = v128.load(starts + at);
  const run = runAt<Lane>(starts + at);
  const below = lessOne<Lane>(start);
  const above = v128.not(v128.or(below, run));
  const unsaved = own.all & ~own.saved;
  const second = own.kept ^ own.saved;

  // Each run takes its colour's lane of each column.
  let rows = i32x4.splat(0);
  let leftRows = rows;
  let rightRows = rows;
  let leftFallen = rows;
  let rightFallen = rows;
  for (let color = SAVED; color < colors; color++) {
    const ownRows = laneOf<Lane>(own.tiles, color);
    const isColor = v128.eq<Lane>(v128.and(start, ownRows), start);
    rows = v128.or(rows, v128.and(isColor, ownRows));
    leftRows = v128.or(leftRows, v128.and(isColor, laneOf<Lane>(left.tiles, color)));
    rightRows = v128.or(rightRows, v128.and(isColor, laneOf<Lane>(right.tiles, color)));
    leftFallen = v128.or(leftFallen, v128.and(isColor, laneOf<Lane>(left.fallen, color)));
    rightFallen = v128.or(rightFallen, v128.and(isColor, laneOf<Lane>(right.fallen, color)));
  }
  const role = plus<Lane>(has<Lane>(start, ~own.saved), has<Lane>(start, ~own.kept));
  const tables = v128.mul<Lane>(role, splat<Lane>(ROLE_FEATURES));
  const to = found + at;

  const contacts = plus<Lane>(overlaps<Lane>(run, leftRows), overlaps<Lane>(run, rightRows));
  const length = lessOne<Lane>(atMost<Lane>(sizeOf<Lane>(run), 6));
  note<Lane>(to, 0, tables, LENGTH, pair<Lane>(length, contacts, 3));

  const wallsBelow = atMost<Lane>(count<Lane>(below, own.saved), 4);
  const depth = grade<Lane>(count<Lane>(below, unsaved));
  note<Lane>(to, 1, tables, DEPTH, pair<Lane>(depth, wallsBelow, 5));

  const wallsAbove = atMost<Lane>(count<Lane>(above, own.saved), 3);
  const cover = atMost<Lane>(grade<Lane>(count<Lane>(above, unsaved)), 4);
  note<Lane>(to, 2, tables, COVER, pair<Lane>(wallsAbove, cover, 5));

  const seconds = pair<Lane>(countFew<Lane>(below, second), countFew<Lane>(above, second), 3);
  const links = u32((own.saved & left.saved) != 0) + u32((own.saved & right.saved) != 0);
  note<Lane>(to, 3, tables, SECONDS, pair<Lane>(seconds, splat<Lane>(links), 3));

  note<Lane>(to, 4, tables, SUPPORT, describeGrades<Lane>(below, own.loose, near, stuck));

  // A saved run is described by the pocket under it.
  const ceiling = v128.and(v128.not(below), splat<Lane>(own.saved));
  const ground = upToHighest<Lane>(v128.and(below, splat<Lane>(own.saved)));
  const pocket = v128.andnot(v128.and(underLowest<Lane>(ceiling), splat<Lane>(own.all)), ground);
  const others = v128.andnot(pocket, run);
  note<Lane>(to, 5, tables, POCKET, ifAny<Lane>(pocket, describePocket<Lane>(pocket)));
  note<Lane>(to, 6, tables, POCKET_GRADES, describeGrades<Lane>(others, stuck, far, near));

  const higher = v128.and(rows, above);
  const lower = v128.and(rows, below);
  const gapAbove = v128.and(underLowest<Lane>(higher), above);
  const gapBelow = v128.andnot(below, upToHighest<Lane>(lower));
  note<Lane>(to, 7, tables, GAP_ABOVE, ifAny<Lane>(higher, describeGap<Lane>(gapAbove)));
  note<Lane>(to, 8, tables, GAP_BELOW, ifAny<Lane>(lower, describeGap<Lane>(gapBelow)));

  describeSide<Lane>(at, OWN_TABLES, tables, left, leftRows, leftFallen);
  describeSide<Lane>(at, OWN_TABLES + SIDE_TABLES, tables, right, rightRows, rightFallen);
}

/** How many of `rows` are in each of three masks. */
function describeGrades<Lane>(rows: v128, first: u32, second: u32, third: u32): v128 {
  const most = atMost<Lane>(count<Lane>(rows, first), 3);
  const two = pair<Lane>(most, countFew<Lane>(rows, second), 3);
  return pair<Lane>(two, countFew<Lane>(rows, third), 3);
}

function describePocket<Lane>(pocket: v128): v128 {
  const inner = v128.sub<Lane>(splat<Lane>(SPLITTING), has<Lane>(pocket, bridged));
  const isOnFloor = v128.eq<Lane>(has<Lane>(pocket, 1), splat<Lane>(1));
  const isOnTop = v128.gt<Lane>(pocket, splat<Lane>(own.saved));
  const covered = v128.bitselect(splat<Lane>(ON_FLOOR), inner, isOnFloor);
  const kind = v128.bitselect(splat<Lane>(own.saved ? ON_TOP : WHOLE_COLUMN), covered, isOnTop);
  return pair<Lane>(kind, lessOne<Lane>(atMost<Lane>(sizeOf<Lane>(pocket), 4)), 4);
}

/** `gap` is the rows between a run and the next of its colour. */
function describeGap<Lane>(gap: v128): v128 {
  const length = lessOne<Lane>(atMost<Lane>(sizeOf<Lane>(gap), 3));
  const walls = plus<Lane>(has<Lane>(gap, own.saved), has<Lane>(gap, own.kept));
  const hard = plus<Lane>(has<Lane>(gap, far | stuck), has<Lane>(gap, stuck));
  const worst = plus<Lane>(has<Lane>(gap, near | far | stuck), hard);
  return pair<Lane>(pair<Lane>(length, walls, 3), worst, 4);
}

/** `partners` is the side's tiles of each run's colour, and `fallen` those without the saved colour. */
function describeSide<Lane>(
  at: usize,
  firstList: i32,
  tables: v128,
  side: Outline,
  partners: v128,
  fallen: v128,
): void {
  const to = found + at + firstList * LIST_BYTES;
  const run = runAt<Lane>(starts + at);
  const below = lessOne<Lane>(v128.load(starts + at));
  const above = v128.not(v128.or(below, run));
  const bottom = sizeOf<Lane>(below);
  const top = lessOne<Lane>(sizeOf<Lane>(v128.not(above)));

  const floor = v128.load(floors + at);
  const inReach = atMost<Lane>(sizeOf<Lane>(v128.andnot(partners, floor)), 3);
  const reach = pair<Lane>(overlaps<Lane>(run, partners), inReach, 4);
  const kind = splat<Lane>(u32(side.all != 0) + u32(side.saved != 0));
  const spread = pair<Lane>(reach, overlaps<Lane>(partners, floor), 2);
  note<Lane>(to, 0, tables, SIDE_PARTNERS, pair<Lane>(spread, kind, 3));

  const walls = sizeOf<Lane>(floor);
  const sideWalls = plus<Lane>(count<Lane>(below, side.saved), splat<Lane>(2));
  const moreWalls = atMost<Lane>(v128.sub<Lane>(v128.max<Lane>(sideWalls, walls), walls), 4);
  const level = describeLevel<Lane>(popcnt(side.all), bottom, top);
  note<Lane>(to, 1, tables, SIDE_LEVEL, pair<Lane>(level, moreWalls, 5));

  const higher = v128.and(partners, above);
  const lower = v128.and(partners, below);
  const underHigher = underLowest<Lane>(higher);
  const upToLower = upToHighest<Lane>(lower);
  const sideFall = describeFall<Lane>(side, underHigher, top);
  const ownFall = describeFall<Lane>(own, below, lessOne<Lane>(sizeOf<Lane>(upToLower)));
  note<Lane>(to, 2, tables, SIDE_ABOVE, ifAny<Lane>(higher, sideFall));
  note<Lane>(to, 3, tables, SIDE_BELOW, ifAny<Lane>(lower, ownFall));

  const soon = describeMeetings<Lane>(run, side.soon);
  const later = describeMeetings<Lane>(run, side.later);
  note<Lane>(to, 4, tables, SIDE_MEETINGS, pair<Lane>(soon, later, 5));

  note<Lane>(to, 5, tables, SIDE_FALLEN, describeFallen<Lane>(at, fallen));

  const nextUp = describePartner<Lane>(side, v128.and(higher, v128.neg<Lane>(higher)));
  const nextDown = describePartner<Lane>(side, v128.xor(upToLower, v128.shr<Lane>(upToLower, 1)));
  note<Lane>(to, 6, tables, SIDE_NEAREST, pair<Lane>(nextUp, nextDown, 5));

  const hard = side.all & ~side.easy & ~side.saved;
  const between = countFew<Lane>(v128.and(underHigher, above), hard);
  const support = pair<Lane>(between, countFew<Lane>(below, hard), 3);
  note<Lane>(
    to,
    7,
    tables,
    SIDE_SUPPORT,
    pair<Lane>(support, countFew<Lane>(below, side.loose), 3),
  );
}

/** From 0 for a side that ends well under the run, to 4 for one that goes well past it. */
function describeLevel<Lane>(height: u32, bottom: v128, top: v128): v128 {
  const nearBottom = exceeds<Lane>(splat<Lane>(height + 3), bottom);
  const pastBottom = exceeds<Lane>(splat<Lane>(height), bottom);
  const pastTop = exceeds<Lane>(splat<Lane>(height - 1), top);
  const wellPast = exceeds<Lane>(splat<Lane>(height - 4), top);
  return plus<Lane>(plus<Lane>(nearBottom, pastBottom), plus<Lane>(pastTop, wellPast));
}

/** How hard it is for the tile of `column` that has `below` under it to fall to the row `to`. */
function describeFall<Lane>(column: Outline, below: v128, to: v128): v128 {
  const distance = v128.sub<Lane>(sizeOf<Lane>(below), to);
  const isLong = exceeds<Lane>(distance, splat<Lane>(5));
  const length = plus<Lane>(atMost<Lane>(lessOne<Lane>(distance), 3), isLong);
  const bySaved = exceeds<Lane>(count<Lane>(below, column.saved), to);
  const byKept = exceeds<Lane>(count<Lane>(below, column.kept), to);
  const loose = count<Lane>(below, column.loose);
  const ease = plus<Lane>(atMost<Lane>(loose, 1), exceeds<Lane>(loose, lessOne<Lane>(distance)));
  return pair<Lane>(pair<Lane>(length, plus<Lane>(bySaved, byKept), 3), ease, 3);
}

/** From 0 for no way to meet, to 4 if it is enough for either column to fall. */
function describeMeetings<Lane>(run: v128, meetings: Meetings): v128 {
  const byOwn = plus<Lane>(
    has<Lane>(run, meetings.ifBothFall),
    has<Lane>(run, meetings.ifOwnFalls),
  );
  return pair<Lane>(has<Lane>(run, meetings.ifSideFalls), byOwn, 2);
}

/** Where the nearest partners would lie if the saved colour went now. */
function describeFallen<Lane>(at: usize, partners: v128): v128 {
  const run = runAt<Lane>(fallenStarts + at);
  const below = lessOne<Lane>(v128.load(fallenStarts + at));
  const above = v128.not(v128.or(below, run));
  const higher = v128.and(partners, above);
  const lower = v128.and(partners, below);
  const up = countFew<Lane>(v128.and(underLowest<Lane>(higher), above), u32.MAX_VALUE);
  const down = countFew<Lane>(v128.andnot(below, upToHighest<Lane>(lower)), u32.MAX_VALUE);
  const upwards = pair<Lane>(overlaps<Lane>(run, partners), ifAny<Lane>(higher, up), 4);
  return pair<Lane>(upwards, ifAny<Lane>(lower, down), 4);
}

/** Whether the partner at `row` may go some other way, and whether it lies under a saved tile. */
function describePartner<Lane>(side: Outline, row: v128): v128 {
  const covered = select<u32>((1 << (31 - clz(side.saved))) - 1, 0, side.saved);
  return ifAny<Lane>(row, pair<Lane>(has<Lane>(row, side.loose), has<Lane>(row, covered), 2));
}

/** 0, 1 and 2 as they are; then 3 for up to 4, 4 for up to 8, and 5 for more. */
function grade<Lane>(values: v128): v128 {
  const more = plus<Lane>(
    exceeds<Lane>(values, splat<Lane>(4)),
    exceeds<Lane>(values, splat<Lane>(8)),
  );
  return plus<Lane>(atMost<Lane>(values, 3), more);
}

/** The rows of the runs whose starts are at `list`: each ends where the next begins. */
function runAt<Lane>(list: usize): v128 {
  return v128.sub<Lane>(v128.load(list + sizeof<Lane>()), v128.load(list));
}

/** One colour of a column, in every lane. */
function laneOf<Lane>(column: usize, color: i32): v128 {
  return v128.load_splat<Lane>(column + color * sizeof<Lane>());
}

function note<Lane>(to: usize, list: i32, tables: v128, table: u32, entry: v128): void {
  v128.store(to + list * LIST_BYTES, plus<Lane>(tables, plus<Lane>(entry, splat<Lane>(table))));
}
