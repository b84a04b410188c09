// A column and its two neighbours as masks of rows, with a short look ahead: which tiles can be
// brought together by removing the runs under them. A run is a tile with those of its colour
// directly above it.
//
// Tiles are graded by how soon they can go. A loose one can go now. A near one can meet a tile of
// its colour once some loose runs have gone, and a far one once some near tiles have gone too. The
// rest are stuck. Saved tiles are not meant to go, so they have no grade.
import { columnBytes, MAX_COLUMN_BYTES, rowsOf, SAVED, SECOND, VECTOR_BYTES } from './lanes';
import { splat, union } from './lanewise';
import { dropRows, spread } from './moves';

@unmanaged
export class Outline {
  tiles: usize;
  /** The tiles as they would lie without the saved colour. Only a neighbour has these. */
  fallen: usize;
  all: u32;
  /** The lowest row of each run. */
  starts: u32;
  saved: u32;
  /** The saved colour and the second. */
  kept: u32;
  loose: u32;
  /** The loose tiles and the near ones. */
  easy: u32;
  /** For a neighbour: how the middle column's tiles can meet it, past loose runs and past easy ones. */
  soon: Meetings;
  later: Meetings;
}

/** The tiles of the middle column that can come to touch one of their colour in a neighbour. */
@unmanaged
export class Meetings {
  ifSideFalls: u32;
  ifOwnFalls: u32;
  ifBothFall: u32;
}

export const left = changetype<Outline>(memory.data(offsetof<Outline>(), 4));
export const own = changetype<Outline>(memory.data(offsetof<Outline>(), 4));
export const right = changetype<Outline>(memory.data(offsetof<Outline>(), 4));

const meetings = memory.data(4 * offsetof<Meetings>(), 4);
const fallenColumns = memory.data(2 * MAX_COLUMN_BYTES, VECTOR_BYTES);

// The middle column's tiles of each grade but the loose.
export let near: u32 = 0;
export let far: u32 = 0;
export let stuck: u32 = 0;
/** Its rows between two saved runs that a neighbour's run joins. */
export let bridged: u32 = 0;

export function outlineColumns<Lane>(leftColumn: usize, column: usize, rightColumn: usize): void {
  outline<Lane>(own, column, leftColumn, rightColumn);
  outlineSide<Lane>(left, leftColumn, 0);
  outlineSide<Lane>(right, rightColumn, 1);

  const unsaved = own.all & ~own.saved;
  near = (left.soon.ifBothFall | right.soon.ifBothFall) & unsaved & ~own.loose;
  own.easy = own.loose | near;
  findMeetings<Lane>(left.later, left, left.easy, own.easy);
  findMeetings<Lane>(right.later, right, right.easy, own.easy);
  far = (left.later.ifBothFall | right.later.ifBothFall) & unsaved & ~own.easy;
  stuck = unsaved & ~own.easy & ~far;
  bridged = findBridged();
}

function outline<Lane>(into: Outline, column: usize, side: usize, otherSide: usize): void {
  let all = i32x4.splat(0);
  let starts = all;
  let loose = all;
  for (let at = 0; at < columnBytes; at += VECTOR_BYTES) {
    const tiles = v128.load(column + at);
    const lifted = v128.shl<Lane>(tiles, 1);
    const sides = v128.or(v128.load(side + at), v128.load(otherSide + at));
    all = v128.or(all, tiles);
    starts = v128.or(starts, v128.andnot(tiles, lifted));
    const around = v128.or(sides, v128.or(lifted, v128.shr<Lane>(tiles, 1)));
    loose = v128.or(loose, v128.and(tiles, around));
  }
  into.tiles = column;
  into.all = union<Lane>(all);
  into.starts = union<Lane>(starts);
  into.saved = rowsOf(column, SAVED);
  into.kept = into.saved | rowsOf(column, SECOND);
  into.loose = union<Lane>(loose) & ~into.saved;
}

/** What lies beyond a neighbour is not seen, so that a move changes few outlines. */
function outlineSide<Lane>(side: Outline, column: usize, index: i32): void {
  outline<Lane>(side, column, own.tiles, own.tiles);
  side.soon = changetype<Meetings>(meetings + 2 * index * offsetof<Meetings>());
  side.later = changetype<Meetings>(meetings + (2 * index + 1) * offsetof<Meetings>());
  side.fallen = fallenColumns + index * MAX_COLUMN_BYTES;
  findMeetings<Lane>(side.soon, side, side.loose, own.loose);

  let easy = side.loose;
  for (let at = 0; at < columnBytes; at += VECTOR_BYTES) {
    const tiles = v128.load(column + at);
    const targets = placesOf<Lane>(own, own.loose, at);
    easy |= union<Lane>(v128.and(tiles, sourcesOf<Lane>(targets, side, side.loose)));
    v128.store(side.fallen + at, dropRows<Lane>(tiles, side.saved));
  }
  side.easy = easy & ~side.saved;
}

/** Any of the runs of `sideGone` and `ownGone` may be removed. */
function findMeetings<Lane>(into: Meetings, side: Outline, sideGone: u32, ownGone: u32): void {
  into.ifSideFalls = into.ifOwnFalls = into.ifBothFall = 0;
  for (let at = 0; at < columnBytes; at += VECTOR_BYTES) {
    const tiles = v128.load(own.tiles + at);
    const standing = v128.load(side.tiles + at);
    const falling = placesOf<Lane>(side, sideGone, at);
    into.ifSideFalls |= union<Lane>(v128.and(tiles, falling));
    into.ifOwnFalls |= union<Lane>(v128.and(tiles, sourcesOf<Lane>(standing, own, ownGone)));
    into.ifBothFall |= union<Lane>(v128.and(tiles, sourcesOf<Lane>(falling, own, ownGone)));
  }
}

/** Every row where the colours of one vector can lie, if any of the runs of `gone` are removed. */
function placesOf<Lane>(column: Outline, gone: u32, at: usize): v128 {
  let places = v128.load(column.tiles + at);
  for (let rest = gone & column.starts; rest;) {
    const start: u32 = 1 << (31 - clz(rest));
    const end = endOfRun(column, start);
    const over = v128.and(places, splat<Lane>(-end));
    places = v128.or(places, v128.shr<Lane>(over, popcnt(end - start)));
    rest ^= start;
  }
  return places;
}

/** The reverse of `placesOf`: every row from which a tile of `column` can fall to `targets`. */
function sourcesOf<Lane>(targets: v128, column: Outline, gone: u32): v128 {
  for (let rest = gone & column.starts; rest; rest &= rest - 1) {
    const start = rest & -rest;
    const end = endOfRun(column, start);
    const lifted = v128.shl<Lane>(targets, popcnt(end - start));
    targets = v128.or(targets, v128.and(lifted, splat<Lane>(-end)));
  }
  return targets;
}

/** The row just over the run that begins at the row `start`. Both are masks. */
function endOfRun(column: Outline, start: u32): u32 {
  const later = (column.starts | (column.all + 1)) & -(start << 1);
  return later & -later;
}

function findBridged(): u32 {
  let rows: u32 = 0;
  for (let rest = own.saved; rest;) {
    const start = rest & -rest;
    const run = rest & ~(rest + start);
    rest ^= run;
    const reach = spread(run & left.saved, left.saved) | spread(run & right.saved, right.saved);
    const joined = reach & rest;
    if (joined) rows |= (joined & -joined) - start;
  }
  return rows;
}
