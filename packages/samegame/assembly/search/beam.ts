// One pass of beam search, which can stop and go on between any two boards. Each layer holds more
// boards than it can try. The novel ones are tried first, and the rest if there is room.
import { hashFrom, loadBoard, mix } from './board';
import { countOf, estimateAfter, mostAfter, measureBoard, tiles } from './estimate';
import { guidePointsAfter, measureGuide } from './guide';
import {
  colors,
  columnBytes,
  copyVectors,
  isTall,
  MAX_COLUMN_BYTES,
  MAX_SIDE,
  VECTOR_BYTES,
} from './lanes';
import {
  admit,
  boardOf,
  isFull,
  layersBytes,
  Node,
  nodeAt,
  rankedNode,
  resetLayers,
  sizeOf,
  sortLayer,
} from './layers';
import { columnsAfter, listMoves, MAX_MOVES, Move, moveAt, writeBoardAfter } from './moves';
import { forgetColumns, noteColumns, resetColumns } from './novelty';
import { bonus, deductionFor, pointsFor } from './scoring';
import { markReached, resetSeen, seenBytes, wasReached } from './seen';

/** Ratings are kept as whole numbers, this many to a point. */
const RATINGS_PER_POINT: f32 = 256;

/** A layer tries this many moves for each unit of width, so it takes more boards late in a game. */
const MOVES_PER_WIDTH = 20;
/** Loading a board takes about as long as trying this many moves. */
const MOVES_PER_BOARD = 2;

/** Where the caller writes the board to start from. */
export const root = memory.data(MAX_SIDE * MAX_COLUMN_BYTES, VECTOR_BYTES);

/** The cells of the best game's moves, last first. */
export const bestCells = memory.data(MAX_MOVES * 4, 4);
export let bestLength = 0;
/** The points won from the root by the best game, or the score to beat until there is one. */
export let bestScore = 0;

/** Whether the pass may have left out a board for lack of room. */
export let overflowed = false;

let rootTiles = 0;
let width = 0;
let layer = 0;
/** Counts through the layer twice: for its novel boards, and then for the rest. */
let cursor = 0;
/** The layer's boards that wait no longer, and the moves that it has tried. */
let taken = 0;
let effort = 0;
let salt: u64 = 0;
let noisePerUnit: f32 = 0;

/** The memory that a pass needs, past the module's own. */
export function passBytes(capacity: i32, columns: i32, tileCount: i32): i32 {
  return layersBytes(layerOf(tileCount) + 1, capacity, columns * columnBytes) + seenBytes(capacity);
}

/** Has each rating moved by up to `points`, as `seed` and the board decide. */
export function setNoise(points: f32, seed: i32): void {
  salt = mix(seed);
  noisePerUnit = points / <f32>i32.MAX_VALUE;
}

/** Loads `root`, for `favorPair`. */
export function loadRoot(columns: i32): void {
  loadBoard(root, columns);
}

/** Starts from `root`. Each layer holds `capacity` boards, of which about `beamWidth` are tried. */
export function startPass(
  beamWidth: i32,
  capacity: i32,
  columns: i32,
  tileCount: i32,
  scoreToBeat: i32,
): void {
  const layers = (__heap_base + VECTOR_BYTES - 1) & -VECTOR_BYTES;
  const seen = layers + layersBytes(layerOf(tileCount) + 1, capacity, columns * columnBytes);
  resetLayers(layers, layerOf(tileCount) + 1, capacity, columns * columnBytes);
  resetSeen(seen, capacity);
  resetColumns();
  layer = cursor = taken = effort = bestLength = 0;
  overflowed = false;
  width = beamWidth;
  rootTiles = tileCount;
  bestScore = scoreToBeat;

  const node = nodeAt(0, admit(0, 0));
  node.previous = null;
  node.score = 0;
  node.columns = columns;
  node.isWaiting = 1;
  copyVectors(boardOf(node), root, columns * columnBytes);
}

export function isPassOver(): bool {
  return layer > layerOf(rootTiles);
}

/** Goes on until it has tried `budget` moves or the pass is over, and says how many it tried. */
export function runPass(budget: i32): i32 {
  let tried = 0;
  while (tried < budget && !isPassOver()) {
    const size = sizeOf(layer);
    if (cursor == 2 * size || effort >= width * MOVES_PER_WIDTH) {
      nextLayer();
      continue;
    }
    const mustBeNovel = cursor < size && size > width;
    const node = rankedNode(layer, cursor < size ? cursor : cursor - size);
    cursor++;
    if (!node.isWaiting) continue;
    loadBoard(boardOf(node), node.columns);
    // A better way to this board may have been found while it waited.
    const isOutdone = wasReached(hashFrom(0), node.score + 1);
    if (!isOutdone && mustBeNovel && !noteColumns()) continue;
    node.isWaiting = 0;
    taken++;
    if (!isOutdone) tried += isTall ? expand<u32>(node) : expand<u16>(node);
  }
  return tried;
}

function nextLayer(): void {
  overflowed = overflowed || isFull(layer) || taken < sizeOf(layer);
  layer++;
  cursor = taken = effort = 0;
  if (isPassOver()) return;
  sortLayer(layer);
  forgetColumns();
}

/** Tries every move of `node`, whose board is loaded, and says how many there are. */
function expand<Lane>(node: Node): i32 {
  const count = listMoves<Lane>();
  effort += count + MOVES_PER_BOARD;
  // A loop of its own, so that the processor waits for all these cache misses at once.
  for (let i = 0; i < count; i++) {
    const move = moveAt(i);
    move.isNew = i32(!wasReached(move.hash, node.score + pointsFor(move.size)));
  }
  measureBoard();
  measureGuide();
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
  const rating = <i32>(
    ((<f32>(score + guidePointsAfter(move)) + estimateAfter(move) + noise) * RATINGS_PER_POINT)
  );
  const target = layerOf(rootTiles - tiles + move.size);
  const index = admit(target, rating);
  if (index < 0) return;

  const node = nodeAt(target, index);
  node.previous = from;
  node.cell = move.cell;
  node.score = score;
  node.columns = columnsAfter(move);
  node.isWaiting = 1;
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

/** The bonus or the deduction for ending on the measured board. */
function endingPoints(): i32 {
  let points = tiles == 0 ? bonus : 0;
  for (let color = 0; color < colors; color++) points -= deductionFor(countOf(color));
  return points;
}
