// The best nodes at each depth. The layer that is being filled keeps a heap with its worst on top.
import { COLUMNS, WORD } from '../moves/geometry';
import { copyNode, Node } from './node';

const MAX_LAYERS = 8;
const MAX_WIDTH = 4096;
const SEEN_BITS = 14;

const LAYERS = memory.data(MAX_LAYERS * MAX_WIDTH * Node.Bytes, 64);
const SIZES = memory.data(MAX_LAYERS * 4, 4);
/** Each entry is a score and the index of its node. */
const HEAP = memory.data(MAX_WIDTH * 8, 8);
/** Each entry is the hash of a position and its score. A newer one takes the place of an older. */
const SEEN = memory.data(8 << SEEN_BITS, 8);

let layer = 0;
let width = 0;
let size = 0;
/** `SEEN` is cleared for each layer, so only as much of it is used as the width calls for. */
let seenBits = 0;

export function nodeAt(depth: i32, index: i32): usize {
  return LAYERS + (depth * MAX_WIDTH + index) * Node.Bytes;
}

export function sizeOf(depth: i32): i32 {
  return load<i32>(SIZES + depth * 4);
}

/** Empties a layer, which `offer` then fills with at most `most` nodes. */
export function openLayer(depth: i32, most: i32): void {
  layer = depth;
  width = most;
  size = 0;
  seenBits = min(35 - clz(most), SEEN_BITS);
  store<i32>(SIZES + depth * 4, 0);
  memory.fill(SEEN, 0, 8 << seenBits);
}

/** Keeps a copy of a node if it is among the best, and the same position has not done as well. */
export function offer(node: usize): void {
  const score = load<f32>(node, Node.Score);
  if (size == width && score <= load<f32>(HEAP)) return;
  const hash = hashOf(node);
  const entry = SEEN + <usize>(hash >>> (64 - seenBits)) * 8;
  const check = (<i32>(hash >>> 16)) | 1;
  if (load<i32>(entry) == check && load<f32>(entry, 4) >= score) return;
  store<i32>(entry, check);
  store<f32>(entry, score, 4);

  const index = size < width ? size : load<i32>(HEAP, 4);
  copyNode(node, nodeAt(layer, index));
  const at = size < width ? siftUp(size++, score) : siftDown(score);
  store<f32>(HEAP + at * 8, score);
  store<i32>(HEAP + at * 8, index, 4);
  store<i32>(SIZES + layer * 4, size);
}

/** The index of the node with the highest score in a layer. */
export function bestOf(depth: i32): i32 {
  let best = 0;
  for (let i = 1; i < sizeOf(depth); i++) {
    if (load<f32>(nodeAt(depth, i), Node.Score) > load<f32>(nodeAt(depth, best), Node.Score))
      best = i;
  }
  return best;
}

function hashOf(node: usize): u64 {
  let hash = <u64>load<u32>(node, Node.Spare);
  for (let at: usize = 0; at < <usize>COLUMNS * WORD; at += 8) {
    hash = (rotl<u64>(hash, 29) ^ load<u64>(node + at)) * 0x9e3779b97f4a7c15;
  }
  return hash;
}

/** Makes room for a new entry, from the end of the heap, and returns its place. */
function siftUp(at: i32, score: f32): i32 {
  while (at > 0 && scoreAt((at - 1) >> 1) > score) {
    store<u64>(HEAP + at * 8, load<u64>(HEAP + ((at - 1) >> 1) * 8));
    at = (at - 1) >> 1;
  }
  return at;
}

/** Makes room for an entry that replaces the top one, and returns its place. */
function siftDown(score: f32): i32 {
  let at = 0;
  for (let child = 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && scoreAt(child + 1) < scoreAt(child)) child++;
    if (scoreAt(child) >= score) break;
    store<u64>(HEAP + at * 8, load<u64>(HEAP + child * 8));
    at = child;
  }
  return at;
}

function scoreAt(at: i32): f32 {
  return load<f32>(HEAP + at * 8);
}
