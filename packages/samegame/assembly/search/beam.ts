// One pass of beam search, which can stop and go on between any two boards.
import { hashFrom, loadBoard, mix } from './board';
import { tallyAfter, tallyBoard } from './features';
import {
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
  closeLayer,
  layersBytes,
  Node,
  nodeAt,
  OPEN_LAYERS,
  resetLayers,
  sizeOf,
} from './layers';
import {
  columnsAfter,
  listMoves,
  MAX_MOVES,
  Move,
  moveAt,
  pointsFor,
  writeBoardAfter,
} from './moves';
import { estimate } from './network';
import { markReached, resetSeen, seenBytes, wasReached } from './seen';
import { CLEAR_BONUS, groupFeatures, hasMove, summarize, tiles, totalStake } from './summary';

/** Ratings are whole numbers of this fraction of a point. */
const RATINGS_PER_POINT: f32 = 256;

const NO_STEP = -1;

/** Where the caller writes the board to start from. */
export const root = memory.data(MAX_SIDE * MAX_COLUMN_BYTES, VECTOR_BYTES);

/** The cells of the best game's moves, last first. */
export const bestCells = memory.data(MAX_MOVES * 4, 4);
export let bestLength = 0;
/** The points won from the root by the best game, or the score to beat until there is one. */
export let bestScore = 0;

/** For each board that was expanded, the step before it and the cell of the move between them. */
let trail: usize = 0;
let steps = 0;

let rootTiles = 0;
let layer = 0;
let nextIndex = 0;
let salt: u64 = 0;
let noisePerUnit: f32 = 0;

/** The memory that a pass needs, past the module's own. */
export function passBytes(width: i32, columns: i32, tileCount: i32): i32 {
  const trailBytes = (tileCount / 2 + 1) * width * 8;
  return layersBytes(width, columns * columnBytes) + seenBytes(width) + trailBytes;
}

/** Starts from `root`. Each rating is moved by up to `noise` points, as `seed` has it. */
export function startPass(
  width: i32,
  columns: i32,
  tileCount: i32,
  scoreToBeat: i32,
  seed: i32,
  noise: f32,
): void {
  const layers = (__heap_base + 63) & ~63;
  const seen = layers + layersBytes(width, columns * columnBytes);
  resetLayers(layers, width, columns * columnBytes);
  resetSeen(seen, width);
  trail = seen + seenBytes(width);
  steps = layer = nextIndex = bestLength = 0;
  rootTiles = tileCount;
  bestScore = scoreToBeat;
  salt = mix(seed);
  noisePerUnit = noise / <f32>i32.MAX_VALUE;

  const node = nodeAt(0, admit(0, 0));
  node.previous = NO_STEP;
  node.score = 0;
  node.columns = columns;
  copyVectors(boardOf(node), root, columns * columnBytes);
}

export function isPassOver(): bool {
  return layer > rootTiles / 2;
}

/** Goes on until it has tried `budget` moves or the pass is over, and says how many it tried. */
export function runPass(budget: i32): i32 {
  let tried = 0;
  while (tried < budget && !isPassOver()) {
    if (nextIndex < sizeOf(layer)) {
      const node = nodeAt(layer, nextIndex++);
      tried += isTall ? expand<u32>(node) : expand<u16>(node);
    } else {
      closeLayer(layer++);
      nextIndex = 0;
    }
  }
  return tried;
}

function expand<Lane>(node: Node): i32 {
  loadBoard(boardOf(node), node.columns);
  // A better way to this board was found while it waited.
  if (wasReached(hashFrom(0), node.score + 1)) return 0;

  const step = steps++;
  store<i32>(trail + step * 8, node.previous);
  store<i32>(trail + step * 8, node.cell, 4);

  const count = listMoves<Lane>();
  // A loop of its own, so that the processor waits for all these cache misses at once.
  for (let i = 0; i < count; i++) {
    const move = moveAt(i);
    move.isNew = i32(!wasReached(move.hash, node.score + pointsFor(move.size)));
  }
  tallyBoard<Lane>();
  for (let i = 0; i < count; i++) {
    const move = moveAt(i);
    if (move.isNew) tryMove<Lane>(move, step, node.score + pointsFor(move.size));
  }
  return count;
}

function tryMove<Lane>(move: Move, step: i32, score: i32): void {
  const columns = columnsAfter(move);
  if (columns == 0) return endGame(move, step, score + CLEAR_BONUS);

  markReached(move.hash, score);
  const tally = tallyAfter<Lane>(move);
  summarize<Lane>(tally, columns);
  if (!hasMove) return endGame(move, step, score);
  if (score + totalStake <= bestScore) return;

  groupFeatures<Lane>(tally);
  const noise = <f32>(<i32>mix(move.hash ^ salt)) * noisePerUnit;
  const rating = <i32>((<f32>score + estimate() + noise) * RATINGS_PER_POINT);
  // A move takes two tiles or more, so it always leads to a later layer.
  const target = min((rootTiles - tiles) >> 1, layer + OPEN_LAYERS - 1);
  const index = admit(target, rating);
  if (index < 0) return;

  const node = nodeAt(target, index);
  node.previous = step;
  node.cell = move.cell;
  node.score = score;
  node.columns = columns;
  writeBoardAfter(move, boardOf(node));
}

function endGame(last: Move, step: i32, score: i32): void {
  if (score <= bestScore) return;
  bestScore = score;
  store<i32>(bestCells, last.cell);
  for (bestLength = 1; step > 0; step = load<i32>(trail + step * 8)) {
    store<i32>(bestCells + bestLength++ * 4, load<i32>(trail + step * 8, 4));
  }
}
