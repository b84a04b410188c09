// The breadth-first search of `src/solver/placements.ts`, move for move, for any field and pieces.
//
// The field is a byte for each cell, row after row, with wall between the rows and under the last.
// A position is a rotation times `PLANE`, plus the cell of the top left of the piece's box. So
// every move adds a number to it, and one load says whether the piece fits there.

const PLANE_BITS = 13;
const PLANE = 1 << PLANE_BITS;

/** A piece's table, in words. `src/solver/landing-tables.ts` fills it in. */
const enum Table {
  /** For each rotation, what leads to the first one with the same cells. */
  Twins = 0,
  CellCount = 4,
  /** The cells from a row to the next, those that a box may start at, and the first that a turn may lead to. */
  Stride = 5,
  Size = 6,
  Ceiling = 7,
  /** Without spins, a known position has no new landing. */
  CanSpin = 8,
  /** For each rotation, 36 words for its cells. */
  Cells = 9,
  /** For each rotation, its three turns. Each is a count, and then a jump and a `kick` for each try. */
  Turns = 153,
}
const CELL_WORDS = 36;
const TURN_WORDS = 65;

/** The three turns come first, in the order of the tables. */
const enum Move {
  None = 0,
  Clockwise = 1,
  Left = 4,
  Right = 5,
  SoftDrop = 6,
}

/**
 * A route is a number whose last digit in base 8 is its last move. A run of soft drops is one move,
 * after a digit in base 128 for its rows. Past 2 ** 53, it is too long to be read.
 */
const MOVES: f64 = 8;
const ROWS: f64 = 128;

/** What is known of a position. The bits above these are its landings so far, one for each `kick`. */
const BLOCKED = 1;
const SEEN = 2;
const LANDED = 4;

/** A step is a position, and the way there. These are the offsets of its fields. */
const enum Step {
  Route = 0,
  Position = 8,
  /** The shifts and turns of the route, each of which may cost a lock restart. */
  Steers = 10,
  /** 0 unless the last move was a turn that could make a spin. */
  Kick = 12,
  Move = 14,
  Bytes = 16,
}

/** Input: 1 for a filled cell or a wall. */
export const FIELD = memory.data(PLANE, 16);
const KNOWN = memory.data(4 * PLANE, 16);
/** The steps that the search goes on from. */
const STEPS = memory.data(3 * PLANE * Step.Bytes, 16);
/** Output: the steps that end in a landing. */
export const LANDINGS = memory.data(4 * PLANE * Step.Bytes, 16);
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
    const offsets = Table.Cells + rotation * CELL_WORDS;
    for (let at = 0; at < cells; at += 64) {
      // Four vectors at a time, so that each offset is loaded once for all of them.
      let a = i32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let i = 0; i < count; i++) {
        const field = FIELD + at + word(offsets + i);
        a = v128.or(a, v128.load(field));
        b = v128.or(b, v128.load(field, 16));
        c = v128.or(c, v128.load(field, 32));
        d = v128.or(d, v128.load(field, 48));
      }
      v128.store(known + at, a);
      v128.store(known + at, b, 16);
      v128.store(known + at, c, 32);
      v128.store(known + at, d, 48);
    }
  }
}

/** Counts the landings. Before the cell `surface`, a piece that has dropped only drops on. */
export function search(start: i32, kick: i32, surface: i32): i32 {
  stride = word(Table.Stride);
  prepare(word(Table.Size));
  stepCount = landingCount = 0;
  arrive(start, 0, 0, Move.None, kick);
  for (let index = 0; index < stepCount; index++) {
    const step = STEPS + index * Step.Bytes;
    const route = load<f64>(step, Step.Route);
    const position = <i32>load<u16>(step, Step.Position);
    const steers = <i32>load<u16>(step, Step.Steers);
    const hasDropped = load<u16>(step, Step.Move) == Move.SoftDrop;
    if (!hasDropped || (position & (PLANE - 1)) >= surface)
      steer(position, route * MOVES, steers + 1);
    if (isNew(position + stride)) {
      const dropped = hasDropped ? route + MOVES : (route * ROWS + 1) * MOVES + Move.SoftDrop;
      goOn(position + stride, dropped, steers, Move.SoftDrop);
    }
  }
  return landingCount;
}

/** Tries each turn and shift. `route` lacks only its last digit. */
function steer(from: i32, route: f64, steers: i32): void {
  const canSpin = word(Table.CanSpin) != 0;
  let tries = Table.Turns + (from >> PLANE_BITS) * 3 * TURN_WORDS;
  for (let move = Move.Clockwise; move < Move.Left; move++, tries += TURN_WORDS) {
    for (let at = tries + 1, end = at + 2 * word(tries); at < end; at += 2) {
      const to = from + word(at);
      if (!fits(to)) continue;
      if ((to & (PLANE - 1)) < word(Table.Ceiling)) break;
      if (isNew(to)) arrive(to, route + move, steers, move, word(at + 1));
      else if (canSpin && !fits(to + stride)) land(to, route + move, steers, word(at + 1));
      break;
    }
  }
  for (let move = Move.Left, to = from - 1; move < Move.SoftDrop; move++, to += 2) {
    if (isNew(to)) arrive(to, route + move, steers, move, 0);
    else if (canSpin && fits(to) && !fits(to + stride)) land(to, route + move, steers, 0);
  }
}

/** Takes in a new position, and the landing under it. */
function arrive(position: i32, route: f64, steers: i32, move: i32, kick: i32): void {
  goOn(position, route, steers, move);
  let landed = position;
  while (fits(landed + stride)) landed += stride;
  land(landed, route, steers, landed == position ? kick : 0);
}

function goOn(position: i32, route: f64, steers: i32, move: i32): void {
  store<u8>(KNOWN + position, load<u8>(KNOWN + position) | SEEN);
  const step = STEPS + stepCount++ * Step.Bytes;
  write(step, position, route, steers);
  store<u16>(step, move, Step.Move);
}

function land(position: i32, route: f64, steers: i32, kick: i32): void {
  const cells = KNOWN + position + word(Table.Twins + (position >> PLANE_BITS));
  const known = <i32>load<u8>(cells);
  if (known & (LANDED << kick)) return;
  store<u8>(cells, known | (LANDED << kick));
  const step = LANDINGS + landingCount++ * Step.Bytes;
  write(step, position, route, steers);
  store<u16>(step, kick, Step.Kick);
}

function write(step: usize, position: i32, route: f64, steers: i32): void {
  store<f64>(step, route, Step.Route);
  store<u16>(step, position, Step.Position);
  store<u16>(step, steers, Step.Steers);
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
