// The search of the attacking bot: a beam search with a layer for each known piece. A placement is
// rewarded with the rows that it sends, less a charge for a tall stack, and a line of play is
// scored by its discounted rewards plus what a network expects of its last position.
import { generate } from '../moves/generator';
import { BOARD_BYTES, COLUMNS, footprintOf, WORD } from '../moves/geometry';
import { place } from '../moves/place';
import { bestOf, nodeAt, offer, openLayer, sizeOf } from './beam';
import { listFeatures } from './features';
import { applyAttack, Spin, spinAt } from './lock';
import { evaluate } from './network';
import { heightOf, Node, NO_PIECE, T_PIECE } from './node';

export { FOOTPRINTS } from '../moves/geometry';
export { bestOf, nodeAt, sizeOf } from './beam';
export { FEATURE_COUNT, FEATURES } from './features';
export { ATTACK_TABLE } from './lock';
export { WEIGHTS } from './network';

const DISCOUNT: f32 = 0.98;
/** Taken from every reward, which changes no choice and keeps the values near 0. */
const USUAL_ATTACK: f32 = 0.8;
/** Each piece is charged this times the square of the rows by which the stack is too tall. */
const HEIGHT_CHARGE: f32 = 0.015;
const SAFE_HEIGHT = 11;
const FIELD_HEIGHT = 20;
const LOSS: f32 = -40;

/** Input: the position to start from. */
export const ROOT = memory.data(Node.Bytes, 16);
/** Input: for the root and then each layer, the next piece and the waits for a T and an I, in bytes. */
export const OUTLOOK = memory.data(9 * 4);

const CHILD = memory.data(Node.Bytes, 16);
const RESTING = memory.data(<i32>(4 * BOARD_BYTES), 16);

let depth = 0;
let width = 0;
let margin = 0;
/** What a reward at `depth` counts for. */
let weight: f32 = 1;

/** Starts a search that keeps `most` nodes in each layer, and judges every stack `taller` rows higher. */
export function start(most: i32, taller: i32): void {
  depth = 0;
  width = most;
  margin = taller;
  weight = 1;
  openLayer(0, most);
}

/** Offers a first move, under the number `move`. `bias` is added to its reward. */
export function addMove(
  move: i32,
  piece: i32,
  rotation: i32,
  x: i32,
  y: i32,
  spin: Spin,
  spare: i32,
  bias: f32,
): void {
  store<f32>(ROOT, bias, Node.Gain);
  scoreChild(ROOT, move, place(ROOT, footprintOf(piece, rotation), x, y, CHILD), spin, spare);
}

/** Offers every first move that the move generator finds. */
export function addEveryMove(): void {
  store<f32>(ROOT, 0, Node.Gain);
  expand(ROOT, 0);
}

/** Goes on to `layers` in all, or until every line is lost. Returns the last that has a node. */
export function deepen(layers: i32): i32 {
  while (depth + 1 < layers) {
    openLayer(++depth, depth + 1 < layers ? width : 1);
    weight *= DISCOUNT;
    for (let i = 0; i < sizeOf(depth - 1); i++) {
      const node = nodeAt(depth - 1, i);
      if (!load<u8>(node, Node.IsLost)) expand(node, i);
    }
    if (sizeOf(depth) == 0) return depth - 1;
  }
  return depth;
}

/** The index in layer `to` of the line that is best in layer `last`. In layer -1, its first move. */
export function follow(last: i32, to: i32): i32 {
  let index = bestOf(last);
  for (let layer = last; layer > to; layer--) index = load<u16>(nodeAt(layer, index), Node.Parent);
  return index;
}

/** Lists the features of the root, for training, and returns their number. */
export function describeRoot(): i32 {
  return listFeatures(ROOT, topOf(ROOT), load<u8>(OUTLOOK, 1), load<u8>(OUTLOOK, 2));
}

function expand(node: usize, index: i32): void {
  const next = <i32>load<u8>(OUTLOOK + depth * 4);
  const spare = <i32>load<u8>(node, Node.Spare);
  placeEverywhere(node, index, next, spare);
  if (spare != NO_PIECE && spare != next) placeEverywhere(node, index, spare, next);
}

function placeEverywhere(node: usize, index: i32, piece: i32, spare: i32): void {
  const rotations = generate(node, piece, RESTING);
  for (let rotation = 0; rotation < rotations; rotation++) {
    for (let x = 0; x < COLUMNS; x++) {
      let heights = load<i32>(RESTING + rotation * BOARD_BYTES + x * WORD);
      for (; heights != 0; heights &= heights - 1) {
        const y = ctz(heights);
        const lines = place(node, footprintOf(piece, rotation), x, y, CHILD);
        // A spin that clears nothing is worth nothing in a match.
        const spin = piece == T_PIECE && lines > 0 ? spinAt(node, rotation, x, y) : Spin.None;
        scoreChild(node, index, lines, spin, spare);
      }
    }
  }
}

/** Scores `CHILD`, whose board has just been made from that of `parent`, and offers it. */
function scoreChild(parent: usize, index: i32, lines: i32, spin: Spin, spare: i32): void {
  v128.store(CHILD, v128.load(parent, Node.Gain), Node.Gain);
  store<u16>(CHILD, index, Node.Parent);
  store<u8>(CHILD, spare, Node.Spare);
  const height = topOf(CHILD);
  const attack = applyAttack(CHILD, lines, spin, height == 0);

  const risen = <i32>load<u8>(CHILD, Node.Risen);
  const top = height + risen + load<u8>(CHILD, Node.Incoming) + margin;
  const excess = max(top - SAFE_HEIGHT, 0);
  const reward = <f32>attack - USUAL_ATTACK - HEIGHT_CHARGE * <f32>(excess * excess);
  const gain = load<f32>(parent, Node.Gain) + weight * reward;
  const isLost = height + risen > FIELD_HEIGHT + 2 || spawnHeight() + risen >= FIELD_HEIGHT;
  const outlook = OUTLOOK + (depth + 1) * 4;
  const value = isLost
    ? LOSS
    : evaluate(listFeatures(CHILD, top, load<u8>(outlook, 1), load<u8>(outlook, 2)));
  store<f32>(CHILD, gain, Node.Gain);
  store<f32>(CHILD, gain + weight * DISCOUNT * value, Node.Score);
  store<u8>(CHILD, i32(isLost), Node.IsLost);
  offer(CHILD);
}

function topOf(board: usize): i32 {
  let filled: u64 = 0;
  for (let at: usize = 0; at < <usize>COLUMNS * WORD; at += 8) filled |= load<u64>(board + at);
  return heightOf(<i32>(filled | (filled >> 32)));
}

/** The height of the four columns over which pieces appear. */
function spawnHeight(): i32 {
  const middle = CHILD + 3 * WORD;
  return heightOf(
    load<i32>(middle) | load<i32>(middle, 4) | load<i32>(middle, 8) | load<i32>(middle, 12),
  );
}
