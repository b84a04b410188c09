// Lists the moves of the loaded board. A move holds only the columns that it changes: most lead to
// a board that was seen before or that is not worth keeping, and that board is never built.
import { columnAt, columns, hashWith, patches } from './board';
import { columnBytes, copyVectors, MAX_COLUMN_BYTES, MAX_SIDE, VECTOR_BYTES } from './lanes';

export const MAX_MOVES = (MAX_SIDE * MAX_SIDE) / 2;

@unmanaged
export class Move {
  /** Of the board after the move. */
  hash: u64;
  /** A tile of the block: its column times `MAX_SIDE`, plus its height. */
  cell: i32;
  color: i32;
  size: i32;
  /** The first and last columns of the block. */
  left: i32;
  right: i32;
  /** Those of them that keep a tile, as the move leaves them. */
  patch: usize;
  patchColumns: i32;
  /** Whether the search has yet to reach this board with so many points. */
  isNew: i32;
}

const moves = memory.data(MAX_MOVES * offsetof<Move>(), 8);
/** A board of the removable tiles that are in no move yet, with an empty column on each side. */
const unlisted = memory.data((MAX_SIDE + 2) * MAX_COLUMN_BYTES, VECTOR_BYTES) + MAX_COLUMN_BYTES;
/** The rows of the block being found, for each column. All zero between blocks. */
export const block = memory.data(MAX_SIDE * 4, 4);

export function moveAt(index: i32): Move {
  return changetype<Move>(moves + index * offsetof<Move>());
}

/** Finds every move, for `moveAt`, and says how many there are. */
export function listMoves<Lane>(): i32 {
  const boardBytes = columns * columnBytes;
  for (let at = 0; at < boardBytes + columnBytes; at += VECTOR_BYTES) {
    v128.store(unlisted + at, removable<Lane>(columnAt(0) + at));
  }

  let count = 0;
  let patch = patches;
  for (let x = 0; x < columns; x++) {
    for (let at = 0; at < columnBytes; at += VECTOR_BYTES) {
      const vector = unlisted + x * columnBytes + at;
      while (v128.any_true(v128.load(vector))) {
        const lane = ctz(v128.bitmask<Lane>(v128.ne<Lane>(v128.load(vector), v128.splat<Lane>(0))));
        const move = moveAt(count++);
        move.color = at / sizeof<Lane>() + lane;
        move.left = x;
        move.patch = patch;
        flood<Lane>(move);
        collapse<Lane>(move);
        patch += move.patchColumns * columnBytes;
      }
    }
  }
  return count;
}

/** How many columns have tiles after `move`. */
export function columnsAfter(move: Move): i32 {
  return columns - (move.right + 1 - move.left) + move.patchColumns;
}

/** The column that is at `x` after `move`. */
export function columnAfter(move: Move, x: i32): usize {
  const index = x - move.left;
  const kept = columnAt(select(x, move.right + 1 + index - move.patchColumns, index < 0));
  return select(move.patch + index * columnBytes, kept, <u32>index < <u32>move.patchColumns);
}

/** Writes the whole board after `move`. */
export function writeBoardAfter(move: Move, to: usize): void {
  const leftBytes = move.left * columnBytes;
  const patchBytes = move.patchColumns * columnBytes;
  const rightBytes = (columns - move.right - 1) * columnBytes;
  copyVectors(to, columnAt(0), leftBytes);
  copyVectors(to + leftBytes, move.patch, patchBytes);
  copyVectors(to + leftBytes + patchBytes, columnAt(move.right + 1), rightBytes);
}

/** The tiles of the vector at `at` that touch one of their colour. */
export function removable<Lane>(at: usize): v128 {
  const tiles = v128.load(at);
  const sides = v128.or(v128.load(at - columnBytes), v128.load(at + columnBytes));
  const ends = v128.or(v128.shl<Lane>(tiles, 1), v128.shr<Lane>(tiles, 1));
  return v128.and(tiles, v128.or(sides, ends));
}

/**
 * Moves the lowest block of the move's colour and first column from `unlisted` to `block`. It goes
 * right whenever it can, so the columns to the right of `x` never have anything left to follow.
 */
function flood<Lane>(move: Move): void {
  const lanes = unlisted + move.color * sizeof<Lane>();
  const left = move.left;
  const height = ctz<u32>(load<Lane>(lanes + left * columnBytes));
  let right = left;
  let reached: u32 = 1 << height;
  for (let x = left; x >= left;) {
    const lane = lanes + x * columnBytes;
    const tiles: u32 = load<Lane>(lane);
    const runs = spread(reached, tiles);
    const rows = load<u32>(block + x * 4) | runs;
    store<Lane>(lane, tiles ^ runs);
    store<u32>(block + x * 4, rows);
    right = max(right, x);

    const onRight = rows & load<Lane>(lane + columnBytes);
    reached = onRight ? onRight : rows & load<Lane>(lane - columnBytes);
    x += onRight ? 1 : -1;
  }
  move.cell = left * MAX_SIDE + height;
  move.right = right;
}

/** The vertical runs of `tiles` that hold one of `seeds`. */
export function spread(seeds: u32, tiles: u32): u32 {
  // The carry of an addition climbs a whole run at once. There is no such trick downwards.
  let runs = seeds | (tiles & ~(tiles + seeds));
  for (let lower = (runs >> 1) & tiles & ~runs; lower; lower = (lower >> 1) & tiles) runs |= lower;
  return runs;
}

/** Takes `block` out of its columns, and writes those that keep a tile to the move's patch. */
export function collapse<Lane>(move: Move): void {
  let to = move.patch;
  let kept = 0;
  let size = 0;
  for (let x = move.left; x <= move.right; x++) {
    const rows = load<u32>(block + x * 4);
    store<u32>(block + x * 4, 0);
    size += popcnt(rows);
    let hasTiles = false;
    for (let at = 0; at < columnBytes; at += VECTOR_BYTES) {
      const tiles = dropRows<Lane>(v128.load(columnAt(x) + at), rows);
      v128.store(to + at, tiles);
      hasTiles = hasTiles || v128.any_true(tiles);
    }
    if (!hasTiles) continue;
    to += columnBytes;
    kept++;
  }
  move.size = size;
  move.patchColumns = kept;
  move.hash = hashWith(move.left, move.right, move.patch, kept);
}

export function dropRows<Lane>(tiles: v128, rows: u32): v128 {
  for (; rows; rows = (rows & (rows - 1)) >> 1) {
    const underneath = v128.splat<Lane>(<Lane>((rows - 1) & ~rows));
    tiles = v128.bitselect(tiles, v128.shr<Lane>(tiles, 1), underneath);
  }
  return tiles;
}
