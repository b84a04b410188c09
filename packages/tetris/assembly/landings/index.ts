// The breadth-first search of `src/solver/placements.ts`, move for move, for any field and pieces.
//
// The field is a byte for each cell, row after row, with wall between the rows and under the last.
// A position is a rotation times `PLANE`, plus the cell of the top left of the piece's box. So
// every move adds a number to it, and one load says whether the piece fits there.

const PLANE = 8192;

/** A piece's table, in words. `src/solver/landing-tables.ts` fills it in. */
const enum Table {
  /** For each rotation, what leads to the first one with the same cells. */
  Twins = 0,
  CellCount = 4,
  /** The cells from a row to the next, those that a box may start at, and the first that a turn may lead to. */
  Stride = 5,
  Size = 6,
  Ceiling = 7,
  /** For each rotation, 36 words for its cells. */
  Cells = 8,
  /** For each rotation, its three turns. Each is a count, and then a jump and a `kick` for each try. */
  Turns = 152,
}
const CELL_WORDS = 36;
const TURN_WORDS = 65;

/** The three turns come first, in the order of the tables. */
const enum Move {
  Left = 3,
  Right = 4,
  SoftDrop = 5,
  None = 6,
}

/** What is known of a position. The bits above these are its landings so far, one for each `kick`. */
const BLOCKED = 1;
const SEEN = 2;
const LANDED = 4;

/** A step is the last of a route. These are the offsets of its fields. */
const enum Step {
  Position = 0,
  /** The index in `STEPS` of the one before. */
  Before = 2,
  /** The shifts and turns of the route, each of which may cost a lock restart. */
  Steers = 4,
  Move = 6,
  /** A byte that is 0 unless the move was a turn that could make a spin. */
  Kick = 7,
  Bytes = 8,
}

/** Input: 1 for a filled cell or a wall. */
export const FIELD = memory.data(PLANE, 16);
const KNOWN = memory.data(4 * PLANE, 16);
/** Output: the steps that the search went on from, and those that end in a landing. */
export const STEPS = memory.data(3 * PLANE * Step.Bytes, 16);
export const LANDINGS = memory.data(9 * PLANE * Step.Bytes, 16);
/** Input: the piece. */
export const TABLE = memory.data(4 * (Table.Turns + 12 * TURN_WORDS), 16);

let stride = 0;
let stepCount = 0;
let landingCount = 0;

/** Finds where the piece fits among the first `cells` of the field, and forgets the last search. */
function prepare(cells: i32): void {
  const count = word(Table.CellCount);
  for (let rotation = 0; rotation < 4; rotation++) {
    const known = KNOWN + rotation * PLANE;
    memory.fill(known, 0, cells + 16);
    for (let i = 0; i < count; i++) {
      const field = FIELD + word(Table.Cells + rotation * CELL_WORDS + i);
      for (let at = 0; at < cells; at += 16) {
        v128.store(known + at, v128.or(v128.load(known + at), v128.load(field + at)));
      }
    }
  }
}

/** Counts the landings, up to `enough`. Before the cell `surface`, a piece that has dropped only drops on. */
export function search(start: i32, kick: i32, surface: i32, enough: i32): i32 {
  stride = word(Table.Stride);
  prepare(word(Table.Size));
  stepCount = landingCount = 0;
  arrive(start, 0, 0, Move.None, kick);
  for (let index = 0; index < stepCount && landingCount < enough; index++) {
    const step = STEPS + index * Step.Bytes;
    const position = <i32>load<u16>(step, Step.Position);
    const steers = <i32>load<u16>(step, Step.Steers);
    if (load<u8>(step, Step.Move) != Move.SoftDrop || (position & (PLANE - 1)) >= surface) {
      for (let move = 0; move < Move.Left; move++) turn(position, index, steers + 1, move);
      if (isNew(position - 1)) arrive(position - 1, index, steers + 1, Move.Left, 0);
      else if (isResting(position - 1)) land(position - 1, index, steers + 1, Move.Left, 0);
      if (isNew(position + 1)) arrive(position + 1, index, steers + 1, Move.Right, 0);
      else if (isResting(position + 1)) land(position + 1, index, steers + 1, Move.Right, 0);
    }
    if (isNew(position + stride)) goOn(position + stride, index, steers, Move.SoftDrop);
  }
  return landingCount;
}

function turn(from: i32, before: i32, steers: i32, move: i32): void {
  const tries = Table.Turns + ((from / PLANE) * 3 + move) * TURN_WORDS;
  for (let at = tries + 1, end = at + 2 * word(tries); at < end; at += 2) {
    const position = from + word(at);
    if (!fits(position)) continue;
    if ((position & (PLANE - 1)) < word(Table.Ceiling)) return;
    if (isNew(position)) arrive(position, before, steers, move, word(at + 1));
    else if (isResting(position)) land(position, before, steers, move, word(at + 1));
    return;
  }
}

/** Takes in a new position, and the landing under it. */
function arrive(position: i32, before: i32, steers: i32, move: i32, kick: i32): void {
  goOn(position, before, steers, move);
  let landed = position;
  while (fits(landed + stride)) landed += stride;
  land(landed, before, steers, move, landed == position ? kick : 0);
}

function goOn(position: i32, before: i32, steers: i32, move: i32): void {
  store<u8>(KNOWN + position, load<u8>(KNOWN + position) | SEEN);
  write(STEPS + stepCount++ * Step.Bytes, position, before, steers, move, 0);
}

function land(position: i32, before: i32, steers: i32, move: i32, kick: i32): void {
  const cells = KNOWN + position + word(Table.Twins + position / PLANE);
  const known = <i32>load<u8>(cells);
  if (known & (LANDED << kick)) return;
  store<u8>(cells, known | (LANDED << kick));
  write(LANDINGS + landingCount++ * Step.Bytes, position, before, steers, move, kick);
}

function write(at: usize, position: i32, before: i32, steers: i32, move: i32, kick: i32): void {
  store<u16>(at, position, Step.Position);
  store<u16>(at, before, Step.Before);
  store<u16>(at, steers, Step.Steers);
  store<u8>(at, move, Step.Move);
  store<u8>(at, kick, Step.Kick);
}

function word(index: i32): i32 {
  return load<i32>(TABLE + 4 * index);
}

function fits(position: i32): bool {
  return (load<u8>(KNOWN + position) & BLOCKED) == 0;
}

function isNew(position: i32): bool {
  return (load<u8>(KNOWN + position) & (BLOCKED | SEEN)) == 0;
}

function isResting(position: i32): bool {
  return fits(position) && !fits(position + stride);
}
