// A narrow beam search that keeps its tree, and what the network learns from it: each board should
// have foreseen the best that the search found under it. At width 1 this is TD(λ).
//
// So weak a search would do best to nibble at the saved colour, and a strong one would not. So it
// may touch that colour only when nothing else is left, and is paid for the share that it gathered.
import { root } from '../search/beam';
import { loadBoard } from '../search/board';
import {
  TILE_COST,
  countOf,
  pointsOf,
  prospects,
  prospectsAfter,
  sum,
  surveyBoard,
  tiles,
} from '../search/estimate';
import { columnBytes, copyVectors, MAX_SIDE, SAVED, VECTOR_BYTES } from '../search/lanes';
import { columnsAfter, listMoves, Move, moveAt, writeBoardAfter } from '../search/moves';
import { pointsFor } from '../search/scoring';
import { addToGradient, countFeatures } from './gradient';

/** Each vector has a lane for each output. The board, of up to 16 rows and 8 colours, follows. */
@unmanaged
class Branch {
  /** The points of the move that leads here. */
  gain: v128;
  /** The points to come, as the network foresaw them and as the best of the moves gives them. */
  foreseen: v128;
  found: v128;
  hash: u64;
  parent: i32;
  columns: i32;
  score: i32;
  rating: f32;
  /** Whether `found` is the verdict on a board with no move but those of the saved colour. */
  isSettled: bool;
}

/** With fewer tiles than this, the saved colour is played like any other. */
const FEWEST_SAVED = 20;

const MAX_BRANCHES = 16_384;
const BOARD_OFFSET = 5 * VECTOR_BYTES;
const BRANCH_BYTES = BOARD_OFFSET + MAX_SIDE * VECTOR_BYTES;
const branches = memory.data(MAX_BRANCHES * BRANCH_BYTES, VECTOR_BYTES);

export let treeSize = 0;
/** The points of the tree's best game, without the bonus, and the tiles that it leaves. */
export let bestPoints = 0;
export let bestLeft = 0;

/** Searches from `root`, with a `width` of up to 64. */
export function growTree(columns: i32, width: i32): void {
  const trunk = branchAt(0);
  trunk.columns = columns;
  trunk.score = 0;
  copyVectors(boardOf(trunk), root, columns * columnBytes);
  treeSize = 1;
  bestPoints = -1;
  for (let index = 0; index < treeSize;) {
    for (const nextLayer = treeSize; index < nextLayer; index++) expand(index, nextLayer, width);
  }
}

function expand(index: i32, nextLayer: i32, width: i32): void {
  const branch = survey(index);
  const count = listMoves<u16>();
  const saved = countOf(SAVED) >= FEWEST_SAVED ? countOf(SAVED) : 0;
  let largest: Move | null = null;
  let isStuck = true;
  branch.found = f32x4(0, 0, 0, -Infinity);
  branch.isSettled = false;
  for (let i = 0; i < count; i++) {
    const move = moveAt(i);
    if (saved == 0 || move.color != SAVED) {
      isStuck = false;
      offer(index, move, nextLayer, width);
    } else if (!largest || move.size > largest.size) {
      largest = move;
    }
  }
  if (!isStuck) return;

  const gathered = largest ? <f32>largest.size / <f32>saved : 0;
  branch.found = f32x4(<f32>pointsFor(saved) * gathered, 0, 0, -TILE_COST * <f32>(tiles - saved));
  branch.isSettled = true;
  if (largest) return offer(index, largest, nextLayer, width);
  if (branch.score <= bestPoints) return;
  bestPoints = branch.score;
  bestLeft = tiles;
}

/** Adds the tree to the gradient. Outcomes count for `lambda`, against what was foreseen. */
export function learnFromTree(lambda: f32): void {
  for (let index = treeSize - 1; index > 0; index--) {
    const branch = survey(index);
    // The last output counts against the board.
    const errors = f32x4.mul(f32x4.sub(prospects(), branch.found), f32x4(1, 1, 1, -1));
    if (branch.columns > 0) addToGradient(errors);

    const surprise = f32x4.sub(branch.found, branch.foreseen);
    const value = f32x4.add(branch.foreseen, f32x4.mul(surprise, f32x4.splat(lambda)));
    report(branch.parent, f32x4.add(branch.gain, value));
  }
}

/** Leaves the features of one of the tree's boards in `inputs`. */
export function lookAt(index: i32): void {
  survey(index);
  countFeatures();
}

/** Gives `move` a branch in the layer that begins at `start`, if it is among the `width` best. */
function offer(parent: i32, move: Move, start: i32, width: i32): void {
  const gain = pointsOf(move.color, pointsFor(move.size));
  const foreseen = prospectsAfter(move);
  const score = branchAt(parent).score + pointsFor(move.size);
  const rating = <f32>score + sum(foreseen);

  const index = rivalOf(move, start, width);
  const branch = branchAt(index);
  if (index == treeSize) treeSize++;
  else if (rating > branch.rating) report(branch.parent, f32x4.add(branch.gain, branch.foreseen));
  else return report(parent, f32x4.add(gain, foreseen));

  branch.gain = gain;
  branch.foreseen = foreseen;
  branch.hash = move.hash;
  branch.parent = parent;
  branch.columns = columnsAfter(move);
  branch.score = score;
  branch.rating = rating;
  writeBoardAfter(move, boardOf(branch));
}

/** The branch that has the same board, or else a free one, or else the worst. */
function rivalOf(move: Move, start: i32, width: i32): i32 {
  let worst = start;
  for (let index = start; index < treeSize; index++) {
    if (branchAt(index).hash == move.hash) return index;
    if (branchAt(index).rating < branchAt(worst).rating) worst = index;
  }
  return treeSize - start < width ? treeSize : worst;
}

/** Tells a branch what one of its moves is worth. */
function report(index: i32, value: v128): void {
  const branch = branchAt(index);
  if (!branch.isSettled && sum(value) > sum(branch.found)) branch.found = value;
}

/** How many points the estimate of a board, made from its parent's, is from one made afresh. */
export function driftAt(index: i32): f32 {
  const branch = survey(index);
  return branch.columns == 0 ? 0 : sum(f32x4.abs(f32x4.sub(prospects(), branch.foreseen)));
}

function survey(index: i32): Branch {
  const branch = branchAt(index);
  loadBoard(boardOf(branch), branch.columns);
  surveyBoard();
  return branch;
}

function branchAt(index: i32): Branch {
  return changetype<Branch>(branches + index * BRANCH_BYTES);
}

function boardOf(branch: Branch): usize {
  return changetype<usize>(branch) + BOARD_OFFSET;
}
