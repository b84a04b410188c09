// One pass of beam search, which can stop and go on between any two boards.
import { hashFrom, loadBoard, mix } from './board';
import { countOf, estimateAfter, mostAfter, surveyBoard, tiles } from './estimate';
import {
  colors,
  columnBytes,
  copyVectors,
  isTall,
  MAX_COLUMN_BYTES,
  MAX_SIDE,
  VECTOR_BYTES,
} from './lanes';
import { admit, boardOf, layersBytes, Node, nodeAt, resetLayers, sizeOf } from './layers';
import { columnsAfter, listMoves, MAX_MOVES, Move, moveAt, writeBoardAfter } from './moves';
import { bonus, deductionFor, pointsFor } from './scoring';
import { markReached, resetSeen, seenBytes, wasReached } from './seen';

/** Ratings are kept as whole numbers, this many to a point. */
const RATINGS_PER_POINT: f32 = 256;

/** Where the caller writes the board to start from. */
export const root = memory.data(MAX_SIDE * MAX_COLUMN_BYTES, VECTOR_BYTES);

/** The cells of the best game's moves, last first. */
export const bestCells = memory.data(MAX_MOVES * 4, 4);
export let bestLength = 0;
/** The points won from the root by the best game, or the score to beat until there is one. */
export let bestScore = 0;

let rootTiles = 0;
let layer = 0;
let nextIndex = 0;
let salt: u64 = 0;
let noisePerUnit: f32 = 0;

/** The memory that a pass needs, past the module's own. */
export function passBytes(width: i32, columns: i32, tileCount: i32): i32 {
  return layersBytes(layerOf(tileCount) + 1, width, columns * columnBytes) + seenBytes(width);
}

/** Has each rating moved by up to `points`, as `seed` and the board decide. */
export function setNoise(points: f32, seed: i32): void {
  salt = mix(seed);
  noisePerUnit = points / <f32>i32.MAX_VALUE;
}

/** Starts from `root`. */
export function startPass(width: i32, columns: i32, tileCount: i32, scoreToBeat: i32): void {
  const layers = (__heap_base + VECTOR_BYTES - 1) & -VECTOR_BYTES;
  const seen = layers + layersBytes(layerOf(tileCount) + 1, width, columns * columnBytes);
  resetLayers(layers, layerOf(tileCount) + 1, width, columns * columnBytes);
  resetSeen(seen, width);
  layer = nextIndex = bestLength = 0;
  rootTiles = tileCount;
  bestScore = scoreToBeat;

  const node = nodeAt(0, admit(0, 0));
  node.previous = null;
  node.score = 0;
  node.columns = columns;
  copyVectors(boardOf(node), root, columns * columnBytes);
}

export function isPassOver(): bool {
  return layer > layerOf(rootTiles);
}

/** Goes on until it has tried `budget` moves or the pass is over, and says how many it tried. */
export function runPass(budget: i32): i32 {
  let tried = 0;
  while (tried < budget && !isPassOver()) {
    if (nextIndex < sizeOf(layer)) {
      const node = nodeAt(layer, nextIndex++);
      tried += isTall ? expand<u32>(node) : expand<u16>(node);
    } else {
      layer++;
      nextIndex = 0;
    }
  }
  return tried;
}

function expand<Lane>(node: Node): i32 {
  loadBoard(boardOf(node), node.columns);
  // A better way to this board was found while it waited.
  if (wasReached(hashFrom(0), node.score + 1)) return 0;

  const count = listMoves<Lane>();
  // A loop of its own, so that the processor waits for all these cache misses at once.
  for (let i = 0; i < count; i++) {
    const move = moveAt(i);
    move.isNew = i32(!wasReached(move.hash, node.score + pointsFor(move.size)));
  }
  surveyBoard();
  if (count == 0) endGame(node);
  for (let i = 0; i < count; i++) {
    const move = moveAt(i);
    if (move.isNew) tryMove(move, node, node.score + pointsFor(move.size));
  }
  return count;
}

function tryMove(move: Move, from: Node, score: i32): void {
  markReached(move.hash, score);
  if (score + mostAfter(move) <= bestScore) return;

  const noise = <f32>(<i32>mix(move.hash ^ salt)) * noisePerUnit;
  const rating = <i32>((<f32>score + estimateAfter(move) + noise) * RATINGS_PER_POINT);
  const target = layerOf(rootTiles - tiles + move.size);
  const index = admit(target, rating);
  if (index < 0) return;

  const node = nodeAt(target, index);
  node.previous = from;
  node.cell = move.cell;
  node.score = score;
  node.columns = columnsAfter(move);
  writeBoardAfter(move, boardOf(node));
}

/** A move takes two tiles or more, so it always leads to a later layer. */
function layerOf(tilesGone: i32): i32 {
  return tilesGone >> 1;
}

function endGame(last: Node): void {
  // A root with no move has had its bonus or deduction already.
  const score = last.previous ? last.score + endingPoints() : 0;
  if (score <= bestScore) return;
  bestScore = score;
  bestLength = 0;
  for (let node = last; node.previous; node = changetype<Node>(node.previous)) {
    store<i32>(bestCells + bestLength++ * 4, node.cell);
  }
}

/** The bonus or the deduction for ending on the surveyed board. */
function endingPoints(): i32 {
  let points = tiles == 0 ? bonus : 0;
  for (let color = 0; color < colors; color++) points -= deductionFor(countOf(color));
  return points;
}
