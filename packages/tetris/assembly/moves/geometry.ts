// The pieces and their kicks, as tables that `src/solver/geometry.ts` fills in.
//
// A board is a word for each of its 10 columns, in which bit y is the cell y rows above the floor,
// and then two words of wall: three vectors. A piece's position is that of its leftmost column and
// its lowest row, so that two rotations with the same cells (the I, S and Z have them) agree.

export const COLUMNS = 10;
export const WORD: usize = 4;
export const VECTOR: usize = 16;
export const BOARD_BYTES: usize = 3 * VECTOR;

/** A slot is a rotation and a column, as an offset in bytes. The gaps take kicks through a wall. */
export const ROTATION_STRIDE: usize = 24 * WORD;

/** A footprint is a piece in one rotation. These are the offsets of its fields. */
export const enum Footprint {
  /** How many of the piece's rotations differ. */
  Distinct = 0,
  SpawnColumn = 4,
  /** For each of four cells, its column in bytes and its row. */
  Cells = 16,
  /** A mask for each column, with 12 empty words before and 8 after, to be loaded at any offset. */
  Profile = 96,
  /** The two turns that lead into it. Each is a count, and then that many kicks. */
  Turns = 144,
  Bytes = 560,
}

/** A kick is what it adds to a slot, and the rows that it goes up and down. */
export const KICK_BYTES: usize = 3 * WORD;
export const TURN_BYTES: usize = 208;

/** Input: the footprints of the seven pieces. */
export const FOOTPRINTS = memory.data(7 * 4 * Footprint.Bytes, 16);

export function footprintOf(piece: i32, rotation: i32): usize {
  return FOOTPRINTS + (piece * 4 + rotation) * Footprint.Bytes;
}
