// What the network is told about a column, seen between its two neighbours.
//
// A good game keeps one colour to the end, so its tiles are walls: two tiles with one of them in
// between never meet, and no tile falls lower than the number of them that it stands on. Most
// features are about the partners that a tile can still reach within those walls.
//
// Features come in tables, and a thing is counted in the one entry of a table that describes it.
import { colors, MAX_SIDE, OTHER, roleOf, rowsOf, SAVED, SECOND } from './lanes';

// Where each table starts: the start of the one before, plus the product of that one's dimensions.
const TILES = 0;
const RUNS = TILES + 3;
const PRESENCE = RUNS + 3 * 4 * 4;
const LONE_FALLS = PRESENCE + 2 * 3 * 3;
const LONE_SLACK = LONE_FALLS + 4 * 4 * 3;
const LONE_COVER = LONE_SLACK + 4 * 5;
const LONE_RESCUE = LONE_COVER + 4 * 3 * 2;
const STRANDED = LONE_RESCUE + 2 * 2;
const PAIRED_SLACK = STRANDED + 2 * 2 * 2;
const PAIRED_PARTNERS = PAIRED_SLACK + 2 * 2 * 3;
const SECOND_PARTNERS = PAIRED_PARTNERS + 2 * 4;
const SAVED_RUNS = SECOND_PARTNERS + 2 * 4;
const SAVED_COLUMNS = SAVED_RUNS + 5 * 2 * 2;
const BARE_COLUMNS = SAVED_COLUMNS + 4 * 3;
const SAVED_LINKS = BARE_COLUMNS + 5 * 3;
const HEIGHTS = SAVED_LINKS + 2 * 3 * 3;
const TOTALS = HEIGHTS + 5 * 5;
const TOTAL_GRADES = 11;
export const FEATURES = TOTALS + 3 * TOTAL_GRADES;

/** A distance to a partner that is not there, or is out of reach. */
const FAR = 99;

/** The features that `describeColumn` found, as 16-bit numbers. */
export const found = memory.data(MAX_SIDE * 16 * 2, 2);
let foundCount = 0;

// The columns being described, and the rows of the saved colour in them.
let left: usize = 0;
let right: usize = 0;
let walls: u32 = 0;
let leftWalls: u32 = 0;
let rightWalls: u32 = 0;
/** The rows of the other colours that could be removed now. */
let loose: u32 = 0;
/** How many of the neighbours have tiles but none of the saved colour, and so may close. */
let bareSides = 0;

/** The feature of a colour that has `count` tiles on the whole board. */
export function totalFeature(color: i32, count: i32): i32 {
  const level = count <= 16 ? grade(count) : 4 + ((count + 5) >> 3);
  return TOTALS + roleOf(color) * TOTAL_GRADES + min(level, TOTAL_GRADES - 1);
}

/** Fills `found`, and says how many features there are. Left and right are treated alike. */
export function describeColumn(leftColumn: usize, column: usize, rightColumn: usize): i32 {
  foundCount = 0;
  const height = heightOf(column);
  if (height == 0) return 0;

  left = leftColumn;
  right = rightColumn;
  walls = rowsOf(column, SAVED);
  leftWalls = rowsOf(left, SAVED);
  rightWalls = rowsOf(right, SAVED);
  const leftHeight = heightOf(left);
  const rightHeight = heightOf(right);
  bareSides = i32(leftHeight > 0 && !leftWalls) + i32(rightHeight > 0 && !rightWalls);
  loose = 0;
  for (let color = SECOND; color < colors; color++) {
    const rows = rowsOf(column, color);
    loose |= rows & (rowsOf(left, color) | rowsOf(right, color) | (rows << 1) | (rows >> 1));
  }

  const overHigher = min(grade(max(height - max(leftHeight, rightHeight), 0)), 4);
  note(HEIGHTS + overHigher * 5 + min(grade(max(height - min(leftHeight, rightHeight), 0)), 4));
  describeWalls(height);
  for (let color = 0; color < colors; color++) {
    const rows = rowsOf(column, color);
    if (rows) describeColor(color, rows, rowsOf(left, color), rowsOf(right, color));
  }
  return foundCount;
}

/** The saved colour ends as one block if all is cleared from under it and no column lacks it. */
function describeWalls(height: i32): void {
  if (!walls) {
    note(
      BARE_COLUMNS + (min(grade(height), 5) - 1) * 3 + i32(leftWalls != 0) + i32(rightWalls != 0),
    );
    return;
  }
  note(SAVED_COLUMNS + (min(grade(popcnt(walls)), 4) - 1) * 3 + bareSides);
  if (leftWalls) describeLink(leftWalls);
  if (rightWalls) describeLink(rightWalls);
}

function describeLink(sideWalls: u32): void {
  const lowest = <i32>ctz(walls);
  const sideLowest = <i32>ctz(sideWalls);
  const step = min(abs(lowest - sideLowest), 2);
  const slack = min((min(lowest, sideLowest) + 1) >> 1, 2);
  note(SAVED_LINKS + (i32((walls & sideWalls) != 0) * 3 + step) * 3 + slack);
}

function describeColor(color: i32, rows: u32, leftRows: u32, rightRows: u32): void {
  const role = roleOf(color);
  if (role != SAVED) {
    const sides = i32(leftRows != 0) + i32(rightRows != 0);
    note(PRESENCE + (i32(role == OTHER) * 3 + min<i32>(popcnt(rows), 3) - 1) * 3 + sides);
  }
  // Runs, less half their contacts, is about the number of blocks.
  for (let rest = rows; rest;) {
    const run = rest & ~(rest + (rest & -rest));
    const contacts = countRuns(run & leftRows) + countRuns(run & rightRows);
    note(RUNS + (role * 4 + min<i32>(popcnt(run), 4) - 1) * 4 + min(contacts, 3));
    if (role == SAVED) {
      const slack = min(grade(popcnt(under(ctz(run)) & ~walls)), 4);
      note(SAVED_RUNS + (slack * 2 + i32(contacts > 0)) * 2 + i32(rest == rows));
    }
    rest ^= run;
  }
  for (let rest = rows; rest; rest &= rest - 1) {
    note(TILES + role);
    if (role != SAVED) describeTile(role, ctz(rest), rows, leftRows, rightRows);
  }
}

function describeTile(role: i32, row: i32, rows: u32, leftRows: u32, rightRows: u32): void {
  const tile: u32 = 1 << row;
  const floor = <i32>popcnt(walls & under(row));
  const slack = row - floor;

  const leftAbove = partnerFall(row, leftRows, leftWalls);
  const rightAbove = partnerFall(row, rightRows, rightWalls);
  const leftBelow = ownFall(row, floor, leftRows);
  const rightBelow = ownFall(row, floor, rightRows);
  const up = gapAbove(row, rows);
  const down = gapBelow(row, rows);
  const sideways =
    i32(leftAbove < FAR) + i32(rightAbove < FAR) + i32(leftBelow < FAR) + i32(rightBelow < FAR);
  const partners = min(sideways + i32(up != 0) + i32(down != 0), 3);

  const isPaired = (loose & tile) != 0;
  if (role == SECOND) note(SECOND_PARTNERS + i32(isPaired) * 4 + partners);
  if (isPaired) {
    const isStacked = i32((((rows << 1) | (rows >> 1)) & tile) != 0);
    const isFlanked = i32(((leftRows | rightRows) & tile) != 0);
    note(PAIRED_SLACK + (isStacked * 2 + isFlanked) * 3 + min((slack + 1) >> 1, 2));
    note(PAIRED_PARTNERS + isStacked * 4 + partners);
    return;
  }

  const fall = min(leftBelow, rightBelow);
  note(
    LONE_FALLS +
      (gradeFall(min(leftAbove, rightAbove)) * 4 + gradeFall(fall)) * 3 +
      gradeGaps(up, down),
  );
  note(LONE_SLACK + partners * 5 + min(grade(slack), 4));
  const looseUnder = <i32>popcnt(loose & under(row));
  note(LONE_COVER + (partners * 3 + min<i32>(popcnt(walls >> row), 2)) * 2 + i32(looseUnder > 0));
  const gapIsLoose = (up != 0 && !(up & ~loose)) || (down != 0 && !(down & ~loose));
  note(LONE_RESCUE + i32(gapIsLoose) * 2 + i32(looseUnder >= fall));
  if (partners > 0) return;
  const isWalledOff = ((rows ^ tile) | leftRows | rightRows) != 0;
  note(STRANDED + (i32(walls != 0) * 2 + i32(bareSides > 0)) * 2 + i32(isWalledOff));
}

/** How far the next partner above `row`, in a neighbouring column, must fall to it. */
function partnerFall(row: i32, sideRows: u32, sideWalls: u32): i32 {
  const higher = sideRows & ~upTo(row);
  const partner = <i32>ctz(higher);
  const canFall = i32(higher != 0) & i32(<i32>popcnt(sideWalls & under(partner)) <= row);
  return select(partner - row, FAR, canFall);
}

/** How far a tile must fall to the next partner below it in a neighbouring column. */
function ownFall(row: i32, floor: i32, sideRows: u32): i32 {
  const partner = 31 - <i32>clz(sideRows & under(row));
  return select(row - partner, FAR, partner >= floor);
}

/** The rows between `row` and the next of `rows` above it: none if a wall is among them. */
function gapAbove(row: i32, rows: u32): u32 {
  const higher = rows & ~upTo(row);
  const gap = under(ctz(higher)) & ~upTo(row);
  return select<u32>(0, gap, gap & walls);
}

function gapBelow(row: i32, rows: u32): u32 {
  const lower = rows & under(row);
  const gap = under(row) & ~upTo(31 - clz(lower));
  return select<u32>(0, gap, gap & walls);
}

// Shifts count modulo 32, so `under(32)` is no row and `upTo(-1)` is all of them. That is what
// leaves no gap where there is no tile to end it.
function under(row: i32): u32 {
  return (1 << row) - 1;
}

function upTo(row: i32): u32 {
  return (2 << row) - 1;
}

function countRuns(rows: u32): i32 {
  return popcnt(rows & ~(rows >> 1));
}

function heightOf(column: usize): i32 {
  let rows: u32 = 0;
  for (let color = 0; color < colors; color++) rows |= rowsOf(column, color);
  return popcnt(rows);
}

/** 0, 1 and 2 as they are; then 3 for up to 4, 4 for up to 8, and so on. */
function grade(count: i32): i32 {
  return select(33 - clz(count - 1), 0, count);
}

/** 0 to 3, for one row, two, more, and out of reach. */
function gradeFall(rows: i32): i32 {
  return min(rows, 3) - 1 + i32(rows == FAR);
}

/** 0 to 2, for a gap of one row, a wider one, and none. */
function gradeGaps(up: u32, down: u32): i32 {
  if (popcnt(up) == 1 || popcnt(down) == 1) return 0;
  return up | down ? 1 : 2;
}

function note(feature: i32): void {
  store<u16>(found + foundCount++ * 2, feature);
}
