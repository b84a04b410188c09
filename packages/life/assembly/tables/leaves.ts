// HashLife's base case. A cell costs a walk down the rule's decision tree, far more than a bit in a
// circuit does, so a leaf has only 4 × 4 states.
import { learn } from './host';
import { Square } from './squares';

/** Two generations of 8 × 8 cells. */
const STRIDE = 8;
const BLOCK = memory.data(64, 64);
const NEXT = memory.data(64, 64);

/** How far from a cell each input of the tree lies. */
const OFFSETS = memory.data(9 * 4, 4);

let tree: usize = 0;
let root = 0;
let inputs = 0;

/** Says where the decision tree is, as src/tables/decisions.ts describes it. */
export function setTree(address: usize, rootNode: i32): void {
  tree = address;
  root = rootNode;
}

export function addInput(offset: i32): void {
  store<i32>(4 * inputs++, offset, OFFSETS);
}

/** Writes the key of the leaf in the centre of four, one or two generations on. */
export function runLeaves(key: usize, generations: i32, to: usize): void {
  const nw = Square.key(load<i32>(key));
  const ne = Square.key(load<i32>(key, 4));
  const sw = Square.key(load<i32>(key, 8));
  const se = Square.key(load<i32>(key, 12));
  v128.store(BLOCK, v128.shuffle<i32>(nw, ne, 0, 4, 1, 5));
  v128.store(BLOCK + 16, v128.shuffle<i32>(nw, ne, 2, 6, 3, 7));
  v128.store(BLOCK + 32, v128.shuffle<i32>(sw, se, 0, 4, 1, 5));
  v128.store(BLOCK + 48, v128.shuffle<i32>(sw, se, 2, 6, 3, 7));

  if (generations == 2) stepSquare(BLOCK + STRIDE + 1, 6, NEXT + STRIDE + 1, STRIDE);
  stepSquare((generations == 2 ? NEXT : BLOCK) + 2 * STRIDE + 2, 4, to, 4);
}

/** Four cells walk down the tree together, since each step must wait for the one before it. */
function stepSquare(from: usize, side: i32, to: usize, toStride: i32): void {
  for (let y = 0; y < side; y += 2) {
    for (let x = 0; x < side; x += 2) {
      const cell = from + y * STRIDE + x;
      const words = tree;
      let nw = root;
      let ne = root;
      let sw = root;
      let se = root;
      for (let at = OFFSETS, end = at + 4 * inputs; at < end; at += 4) {
        const input = cell + load<i32>(at);
        nw = load<i32>(words + 4 * (nw + load<u8>(input)));
        ne = load<i32>(words + 4 * (ne + load<u8>(input, 1)));
        sw = load<i32>(words + 4 * (sw + load<u8>(input, STRIDE)));
        se = load<i32>(words + 4 * (se + load<u8>(input, STRIDE + 1)));
      }
      const next = to + y * toStride + x;
      store<u8>(next, nw ? nw - 1 : learn(cell));
      store<u8>(next + 1, ne ? ne - 1 : learn(cell + 1));
      store<u8>(next + toStride, sw ? sw - 1 : learn(cell + STRIDE));
      store<u8>(next + toStride + 1, se ? se - 1 : learn(cell + STRIDE + 1));
    }
  }
}
