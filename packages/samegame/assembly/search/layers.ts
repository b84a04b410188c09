// The boards of a pass, in layers by how many tiles are gone, so that like is compared with like.
// Each layer keeps the `width` best that it is offered.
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
}

export function boardOf(node: Node): usize {
  return changetype<usize>(node) + offsetof<Node>();
}

const sizes = memory.data(MAX_LAYERS * 4, 4);

let width = 0;
let nodeBytes = 0;
let nodes: usize = 0;
/** For each layer, a binary heap with the worst on top. A key is a rating, then a node's index. */
let heaps: usize = 0;

/** Whether some layer has had to turn a board away. */
export let overflowed = false;

export function layersBytes(count: i32, layerWidth: i32, boardBytes: i32): i32 {
  return count * layerWidth * (offsetof<Node>() + boardBytes + 8);
}

export function resetLayers(at: usize, count: i32, layerWidth: i32, boardBytes: i32): void {
  width = layerWidth;
  nodeBytes = offsetof<Node>() + boardBytes;
  nodes = at;
  heaps = nodes + count * width * nodeBytes;
  overflowed = false;
  memory.fill(sizes, 0, MAX_LAYERS * 4);
}

export function sizeOf(layer: i32): i32 {
  return load<i32>(sizes + layer * 4);
}

export function nodeAt(layer: i32, index: i32): Node {
  return changetype<Node>(nodes + (layer * width + index) * nodeBytes);
}

/** The index of a node to fill in for a board of this rating, or -1 if it is not good enough. */
export function admit(layer: i32, rating: i32): i32 {
  const heap = heaps + layer * width * 8;
  const size = sizeOf(layer);
  const key = (<i64>rating) << 32;
  if (size < width) {
    store<i32>(sizes + layer * 4, size + 1);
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
