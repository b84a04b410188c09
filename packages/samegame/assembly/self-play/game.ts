// A greedy game, and what the network learns from it, by TD(λ).
//
// So weak a player would do best to nibble at the saved colour, and a strong search would not. So it
// takes that colour in one move of all its blocks, and pays for each one but the largest: a flaw.
// Flaws add up along the board, which makes them far easier to learn than the size of one block.
import { root } from '../search/beam';
import { columnAt, columns, loadBoard } from '../search/board';
import {
  countOf,
  FEWEST_SAVED,
  pointsOf,
  prospects,
  prospectsAfter,
  sum,
  measureBoard,
  TILE_COST,
  tiles,
  weigh,
} from '../search/estimate';
import { columnBytes, copyVectors, MAX_SIDE, SAVED, VECTOR_BYTES } from '../search/lanes';
import {
  block,
  collapse,
  columnsAfter,
  listMoves,
  MAX_MOVES,
  Move,
  moveAt,
  removable,
  writeBoardAfter,
} from '../search/moves';
import { pointsFor } from '../search/scoring';
import { addToGradient } from './gradient';

/** Each vector has a lane for each output. The board, of up to 16 rows and 8 colours, follows. */
@unmanaged
class Turn {
  /** The points of the move that leads here, and those that the network predicted after it. */
  gain: v128;
  predicted: v128;
  columns: i32;
}

/** A stray block has one flaw, and one for each tile up to this many. */
const FLAWED_TILES = 6;
/** With more flaws than this, taking the saved colour is not worth rating. */
const MOST_FLAWS = 24;

const BOARD_OFFSET = 3 * VECTOR_BYTES;
const TURN_BYTES = BOARD_OFFSET + MAX_SIDE * VECTOR_BYTES;
const turns = memory.data((MAX_MOVES + 1) * TURN_BYTES, VECTOR_BYTES);

/** How many moves the last game had. */
export let moves = 0;
let bestRating: f32 = 0;

/** Plays from `root` to the end, and gives the game's worth. */
export function playGame(rootColumns: i32): f32 {
  turnAt(0).columns = rootColumns;
  copyVectors(boardOf(turnAt(0)), root, rootColumns * columnBytes);
  let worth: f32 = 0;
  for (moves = 0; chooseMove(); moves++) worth += weigh(turnAt(moves + 1).gain);
  return worth + weigh(costOfLeftovers());
}

/** Adds the last game to the gradient. Outcomes count for `lambda`, against what was predicted. */
export function learnFromGame(lambda: f32): void {
  measureTurn(moves);
  let outcome = costOfLeftovers();
  for (let index = moves; index > 0; index--) {
    const turn = measureTurn(index);
    // The first and last outputs count against the board.
    const errors = f32x4.mul(f32x4.sub(prospects(), outcome), f32x4(-1, 1, 1, -1));
    if (turn.columns > 0) addToGradient(errors);
    const surprise = f32x4.mul(f32x4.sub(outcome, turn.predicted), f32x4.splat(lambda));
    outcome = f32x4.add(turn.gain, f32x4.add(turn.predicted, surprise));
  }
}

/** How many points the estimate of a board, made from the one before, is from one made afresh. */
export function driftAt(index: i32): f32 {
  const turn = measureTurn(index);
  return turn.columns == 0 ? 0 : sum(f32x4.abs(f32x4.sub(prospects(), turn.predicted)));
}

/** Fills the next turn with the best of the moves, and says whether there was any. */
function chooseMove(): bool {
  measureTurn(moves);
  const count = listMoves<u16>();
  const saved = countOf(SAVED);
  let largest = 0;
  // Every saved tile is taken for a lone one until its block is found.
  let flaws = saved * flawsOf(1);
  bestRating = -Infinity;
  for (let i = 0; i < count; i++) {
    const move = moveAt(i);
    if (move.color == SAVED && saved >= FEWEST_SAVED) {
      largest = max(largest, move.size);
      flaws += flawsOf(move.size) - move.size * flawsOf(1);
    } else {
      offer(move, pointsOf(move.color, pointsFor(move.size)));
    }
  }
  flaws -= flawsOf(largest);
  if (largest > 0 && (flaws <= MOST_FLAWS || bestRating == -Infinity)) {
    const cost: i32 = flaws * saved;
    offer(takeSaved(count), f32x4(-(<f32>cost), 0, 0, 0));
  }
  return count > 0;
}

function flawsOf(size: i32): i32 {
  return 1 + min(size, FLAWED_TILES);
}

/** A move, listed after the `count` real ones, that takes every block of the saved colour. */
function takeSaved(count: i32): Move {
  const last = moveAt(count - 1);
  const move = moveAt(count);
  move.color = SAVED;
  move.left = 0;
  move.right = columns - 1;
  move.patch = last.patch + last.patchColumns * columnBytes;
  for (let x = 0; x < columns; x++) {
    store<u32>(block + x * 4, i16x8.extract_lane_u(removable<u16>(columnAt(x)), 0));
  }
  collapse<u16>(move);
  return move;
}

function offer(move: Move, gain: v128): void {
  const predicted = prospectsAfter(move);
  const rating = weigh(f32x4.add(gain, predicted));
  if (rating <= bestRating) return;
  bestRating = rating;
  const turn = turnAt(moves + 1);
  turn.gain = gain;
  turn.predicted = predicted;
  turn.columns = columnsAfter(move);
  writeBoardAfter(move, boardOf(turn));
}

function costOfLeftovers(): v128 {
  return f32x4(0, 0, 0, -TILE_COST * <f32>tiles);
}

function measureTurn(index: i32): Turn {
  const turn = turnAt(index);
  loadBoard(boardOf(turn), turn.columns);
  measureBoard();
  return turn;
}

function turnAt(index: i32): Turn {
  return changetype<Turn>(turns + index * TURN_BYTES);
}

function boardOf(turn: Turn): usize {
  return changetype<usize>(turn) + BOARD_OFFSET;
}
