// The boards of a pass, in layers by how many tiles are gone, so that like is compared with like.
// Each layer keeps the `capacity` best that it is offered.
import { MAX_SIDE } from './lanes';

const MAX_LAYERS = (MAX_SIDE * MAX_SIDE) / 2 + 1;

/** A board of the pass. Its columns follow it in memory. */
@unmanaged
export class Node {
  /** The board before this one, and the move from there. */
  previous: Node | null;
  cell: i32;
  score: i32;
  columns: i32;
  /** 1 until the pass has tried its moves, or has found that it need not. */
  isWaiting: i32;
}

export function boardOf(node: Node): usize {
  return changetype<usize>(node) + offsetof<Node>();
}

const sizes = memory.data(MAX_LAYERS * 4, 4);

let capacity = 0;
let nodeBytes = 0;
let nodes: usize = 0;
/** For each layer, a binary heap with the worst on top. A key is a rating, then a node's index. */
let heaps: usize = 0;

export function layersBytes(count: i32, layerCapacity: i32, boardBytes: i32): i32 {
  return count * layerCapacity * (offsetof<Node>() + boardBytes + 8);
}

export function resetLayers(at: usize, count: i32, layerCapacity: i32, boardBytes: i32): void {
  capacity = layerCapacity;
  nodeBytes = offsetof<Node>() + boardBytes;
  nodes = at;
  heaps = nodes + count * capacity * nodeBytes;
  memory.fill(sizes, 0, MAX_LAYERS * 4);
}

export function sizeOf(layer: i32): i32 {
  return load<i32>(sizes + layer * 4);
}

export function isFull(layer: i32): bool {
  return sizeOf(layer) == capacity;
}

export function nodeAt(layer: i32, index: i32): Node {
  return changetype<Node>(nodes + (layer * capacity + index) * nodeBytes);
}

/** The index of a node to fill in for a board of this rating, or -1 if it is not good enough. */
export function admit(layer: i32, rating: i32): i32 {
  const heap = heaps + layer * capacity * 8;
  const size = sizeOf(layer);
  const key = (<i64>rating) << 32;
  if (size < capacity) {
    store<i32>(sizes + layer * 4, size + 1);
    siftUp(heap, size, key | size);
    return size;
  }
  const worst = load<i64>(heap);
  if (key <= worst) return -1;
  const index = <i32>worst;
  siftDown(heap, size, key | index);
  return index;
}

/** Puts a layer in order, best first. Nothing more may be offered to it. */
export function sortLayer(layer: i32): void {
  const heap = heaps + layer * capacity * 8;
  for (let size = sizeOf(layer) - 1; size > 0; size--) {
    const last = load<i64>(heap + size * 8);
    store<i64>(heap + size * 8, load<i64>(heap));
    siftDown(heap, size, last);
  }
}

export function rankedNode(layer: i32, rank: i32): Node {
  return nodeAt(layer, load<i32>(heaps + (layer * capacity + rank) * 8));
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
function siftDown(heap: usize, size: i32, key: i64): void {
  let hole = 0;
  for (let child = 1; child < size; child = 2 * hole + 1) {
    const sibling = min(child + 1, size - 1);
    child += i32(load<i64>(heap + sibling * 8) < load<i64>(heap + child * 8));
    store<i64>(heap + hole * 8, load<i64>(heap + child * 8));
    hole = child;
  }
  siftUp(heap, hole, key);
}
