// HashLife for rule tables. A cell costs a walk down the rule's decision tree, far more than a bit
// in a circuit does, so leaves are small: 4 × 4 states, which fill the key of a record.
import { setBaseCase } from '../hashlife/recursion';
import { Branch, RECORDS } from '../hashlife/table';
import { learn } from './host';

export { computeResult, advance, allowanceLeft, wasInterrupted } from '../hashlife/recursion';
export { grow, join, recordCount, recordsAddress, reindex, start } from '../hashlife/table';

/** Two generations of 8 × 8 cells, and the leaf in their centre. */
const STRIDE = 8;
const BLOCK = memory.data(64, 64);
const NEXT = memory.data(64, 64);
const CENTER = memory.data(16, 16);

/** How far from a cell each input of the tree lies. */
const OFFSETS = memory.data(9 * 4, 4);

let tree: usize = 0;
let root = 0;
let inputs = 0;

setBaseCase(3, runLeaves, centerOfLeaves);

/** Says where the decision tree is, as src/tables/decisions.ts describes it. */
export function setTree(address: usize, rootNode: i32): void {
  tree = address;
  root = rootNode;
}

export function addInput(offset: i32): void {
  store<i32>(4 * inputs++, offset, OFFSETS);
}

/** The centre of a branch of four leaves, one or two generations on. */
function runLeaves(node: i32, generations: i32): i32 {
  const address = Branch.address(node);
  const nw = Branch.quarters(-load<i32>(address, RECORDS));
  const ne = Branch.quarters(-load<i32>(address, RECORDS + 4));
  const sw = Branch.quarters(-load<i32>(address, RECORDS + 8));
  const se = Branch.quarters(-load<i32>(address, RECORDS + 12));
  v128.store(BLOCK, v128.shuffle<i32>(nw, ne, 0, 4, 1, 5));
  v128.store(BLOCK + 16, v128.shuffle<i32>(nw, ne, 2, 6, 3, 7));
  v128.store(BLOCK + 32, v128.shuffle<i32>(sw, se, 0, 4, 1, 5));
  v128.store(BLOCK + 48, v128.shuffle<i32>(sw, se, 2, 6, 3, 7));

  if (generations == 2) stepSquare(BLOCK + STRIDE + 1, 6, NEXT + STRIDE + 1, STRIDE);
  stepSquare((generations == 2 ? NEXT : BLOCK) + 2 * STRIDE + 2, 4, CENTER, 4);
  return -Branch.find(v128.load(CENTER));
}

function stepSquare(from: usize, side: i32, to: usize, toStride: i32): void {
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const cell = from + y * STRIDE + x;
      let node = decide(decide(decide(root, cell, 0), cell, 1), cell, 2);
      if (inputs > 3) node = decide(decide(node, cell, 3), cell, 4);
      if (inputs > 5) node = decide(decide(node, cell, 5), cell, 6);
      if (inputs > 7) node = decide(decide(node, cell, 7), cell, 8);
      store<u8>(to + y * toStride + x, node ? node - 1 : learn(cell));
    }
  }
}

function decide(node: i32, cell: usize, input: i32): i32 {
  return load<i32>(tree + 4 * (node + load<u8>(cell + load<i32>(4 * input, OFFSETS))));
}

/** The leaf in the middle of four. */
function centerOfLeaves(nw: i32, ne: i32, sw: i32, se: i32): i32 {
  const north = v128.shuffle<i16>(
    Branch.quarters(-nw),
    Branch.quarters(-ne),
    5,
    12,
    7,
    14,
    0,
    0,
    0,
    0,
  );
  const south = v128.shuffle<i16>(
    Branch.quarters(-sw),
    Branch.quarters(-se),
    1,
    8,
    3,
    10,
    0,
    0,
    0,
    0,
  );
  return -Branch.find(v128.shuffle<i64>(north, south, 0, 2));
}
