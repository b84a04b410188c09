// Counts sequences of placements, depth first. The last piece's are counted without being made.
import { generate } from '../moves/generator';
import { BOARD_BYTES, COLUMNS, footprintOf, VECTOR, WORD } from '../moves/geometry';
import { place } from '../moves/place';

export { FOOTPRINTS } from '../moves/geometry';

const MAX_DEPTH = 10;

/** Input: a byte for each piece. */
export const QUEUE = memory.data(MAX_DEPTH);
/** Input: the board to start from. The boards of the deeper levels follow it. */
export const BOARDS = memory.data(<i32>((MAX_DEPTH + 1) * BOARD_BYTES), 16);
/** For each level, where its piece can rest. */
export const RESTING = memory.data(<i32>(MAX_DEPTH * 4 * BOARD_BYTES), 16);

/** The sequences of placements of the pieces from `level` to `last`. */
export function count(level: i32, last: i32): f64 {
  const board = BOARDS + level * BOARD_BYTES;
  const resting = RESTING + level * 4 * BOARD_BYTES;
  const piece = load<u8>(QUEUE + level);
  const rotations = generate(board, piece, resting);
  if (level == last) return countBits(resting, resting + rotations * BOARD_BYTES);

  let total: f64 = 0;
  for (let rotation = 0; rotation < rotations; rotation++) {
    for (let x = 0; x < COLUMNS; x++) {
      let heights = load<i32>(resting + rotation * BOARD_BYTES + x * WORD);
      for (; heights != 0; heights &= heights - 1) {
        place(board, footprintOf(piece, rotation), x, ctz(heights), board + BOARD_BYTES);
        total += count(level + 1, last);
      }
    }
  }
  return total;
}

function countBits(start: usize, end: usize): i32 {
  let bits: i64 = 0;
  for (let at = start; at < end; at += VECTOR) {
    bits += popcnt(load<i64>(at)) + popcnt(load<i64>(at, 8));
  }
  return <i32>bits;
}
