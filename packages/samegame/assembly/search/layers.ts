// The boards that wait to be expanded, in layers by how many tiles are gone. Each layer keeps the
// `width` best that it is offered. Only a few layers are open at once, so they share a ring.
import { VECTOR_BYTES } from './lanes';

export const OPEN_LAYERS = 8;

/** A waiting board. Its columns follow it in memory. */
@unmanaged
export class Node {
  /** Where the trail has the board before this one, and the move from there. */
  previous: i32;
  cell: i32;
  score: i32;
  columns: i32;
}

export function boardOf(node: Node): usize {
  return changetype<usize>(node) + offsetof<Node>();
}

const sizes = memory.data(OPEN_LAYERS * 4, VECTOR_BYTES);

let width = 0;
let nodeBytes = 0;
let nodes: usize = 0;
/** For each layer, a binary heap with the worst on top. A key is a rating, then a node's index. */
let heaps: usize = 0;

/** Whether some layer has had to turn a board away. */
export let overflowed = false;

export function layersBytes(layerWidth: i32, boardBytes: i32): i32 {
  return OPEN_LAYERS * layerWidth * (offsetof<Node>() + boardBytes + 8);
}

export function resetLayers(at: usize, layerWidth: i32, boardBytes: i32): void {
  width = layerWidth;
  nodeBytes = offsetof<Node>() + boardBytes;
  nodes = at;
  heaps = nodes + OPEN_LAYERS * width * nodeBytes;
  overflowed = false;
  memory.fill(sizes, 0, OPEN_LAYERS * 4);
}

export function sizeOf(layer: i32): i32 {
  return load<i32>(sizes + placeOf(layer) * 4);
}

export function closeLayer(layer: i32): void {
  store<i32>(sizes + placeOf(layer) * 4, 0);
}

export function nodeAt(layer: i32, index: i32): Node {
  return changetype<Node>(nodes + (placeOf(layer) * width + index) * nodeBytes);
}

/** The index of a node to fill in for a board of this rating, or -1 if it is not good enough. */
export function admit(layer: i32, rating: i32): i32 {
  const heap = heaps + placeOf(layer) * width * 8;
  const size = sizeOf(layer);
  const key = (<i64>rating) << 32;
  if (size < width) {
    store<i32>(sizes + placeOf(layer) * 4, size + 1);
    siftUp(heap, size, key | size);
    return size;
  }
  overflowed = true;
  const worst = load<i64>(heap);
  if (key <= worst) return -1;
  const index = <i32>worst;
  siftDown(heap, key | index);
  return index;
}

function placeOf(layer: i32): i32 {
  return layer & (OPEN_LAYERS - 1);
}

function siftUp(heap: usize, hole: i32, key: i64): void {
  while (hole > 0) {
    const parent = (hole - 1) >> 1;
    if (load<i64>(heap + parent * 8) <= key) break;
    store<i64>(heap + hole * 8, load<i64>(heap + parent * 8));
    hole = parent;
  }
  store<i64>(heap + hole * 8, key);
}

/** Replaces the top. The hole sinks to a leaf first, which takes no branch that is hard to guess. */
function siftDown(heap: usize, key: i64): void {
  let hole = 0;
  for (let child = 1; child < width; child = 2 * hole + 1) {
    const sibling = min(child + 1, width - 1);
    child += i32(load<i64>(heap + sibling * 8) < load<i64>(heap + child * 8));
    store<i64>(heap + hole * 8, load<i64>(heap + child * 8));
    hole = child;
  }
  siftUp(heap, hole, key);
}
