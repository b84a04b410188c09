import { bitLength, cellsBelow, planesFor, powerOfTwo } from '../bits';
import type { Point } from '../geometry';
import {
  checkNodeCount,
  EMPTY,
  LEAF_LEVEL,
  LEAF_SIDE,
  NE,
  NW,
  Pool,
  SE,
  SW,
  type Node,
} from './pool';
import {
  CENTER_Y,
  copyTree,
  cornerOf,
  expand,
  listLayers,
  MIN_LEVEL,
  trim,
  type Tree,
} from './tree';

/** The tree with one cell in this state. */
export function setCell(tree: Tree, cell: Point<bigint>, state: number): Tree {
  const { pool } = tree;
  const y = Number((cell.y - BigInt(CENTER_Y)) & 15n);
  const bitIn = (row: number) => (row === y ? 1 << Number(cell.x & 15n) : 0);
  return editLeaf(tree, cell, (leaf) =>
    pool.leafOf((row, plane) => {
      const others = pool.planeRow(leaf, row, plane) & ~bitIn(row);
      return (state >> plane) & 1 ? others | bitIn(row) : others;
    }),
  );
}

/** The tree with a change to the leaf that holds `cell`. */
export function editLeaf(tree: Tree, cell: Point<bigint>, change: (leaf: Node) => Node): Tree {
  const wide = expand(tree, Math.max(bitLength(cell.x), bitLength(cell.y)) + 1);
  const { pool } = wide;
  const corner = cornerOf(wide);
  const x = cell.x - corner.x;
  const y = cell.y - corner.y;

  function edit(node: Node, level: number): Node {
    if (level === LEAF_LEVEL) return change(node);
    const holder = bitOf(x, level - 1) + 2 * bitOf(y, level - 1);
    return pool.branchOf((which) =>
      which === holder ? edit(pool.quarter(node, which), level - 1) : pool.quarter(node, which),
    );
  }
  return trim({ ...wide, root: edit(wide.root, wide.level) });
}

/** The cells of `added` laid over those of `tree`, in the pool of `tree` unless that is empty. */
export function unite(tree: Tree, added: Tree): Tree {
  if (tree.root === EMPTY) return added;
  const { pool } = tree;
  const adopted = copyTree(added, pool);
  const level = Math.max(tree.level, added.level);
  const unions = new Map<Node, Node>();

  function union(a: Node, b: Node): Node {
    if (a === EMPTY || b === EMPTY || a === b) return a || b;
    if (a < EMPTY) {
      return pool.leafOf(
        (y, plane) => (pool.planeRow(a, y, plane) & ~pool.row(b, y)) | pool.planeRow(b, y, plane),
      );
    }
    // A branch of the two is a ready-made key for the pair.
    return remember(unions, pool.join(a, b, EMPTY, EMPTY), () =>
      pool.branchOf((which) => union(pool.quarter(a, which), pool.quarter(b, which))),
    );
  }
  return { pool, root: union(expand(tree, level).root, expand(adopted, level).root), level };
}

/** The tree moved by `offset`, at a cost that follows its distinct squares and not its cells. */
export function translate(tree: Tree, offset: Point<bigint>): Tree {
  if (offset.x === 0n && offset.y === 0n) return tree;
  const reach = Math.max(tree.level, bitLength(offset.x) + 1, bitLength(offset.y) + 1);
  const { pool, root, level } = expand(tree, reach + 2);
  // The answer is a window on that root, half as wide, with its corner here.
  const x = powerOfTwo(reach) - offset.x;
  const y = powerOfTwo(reach) - offset.y;
  const windows = new Map<Node, Node>();

  function cutLeaf(node: Node): Node {
    const left = Number(x & 15n);
    const top = Number(y & 15n);
    return pool.leafOf((row, plane) => {
      const [west, east] = top + row < 16 ? [NW, NE] : [SW, SE];
      const half = (which: number) =>
        pool.planeRow(pool.quarter(node, which), (top + row) & 15, plane);
      return (half(west) | (half(east) << 16)) >>> left;
    });
  }

  function cutBranch(node: Node, level: number): Node {
    const left = bitOf(x, level - 2);
    const top = bitOf(y, level - 2);
    const sixteenth = (column: number, row: number) =>
      pool.quarter(pool.quarter(node, (column >> 1) + (row & 2)), (column & 1) + 2 * (row & 1));
    return pool.branchOf((which) => {
      const column = left + (which & 1);
      const row = top + (which >> 1);
      const around = pool.branchOf((part) => sixteenth(column + (part & 1), row + (part >> 1)));
      return cut(around, level - 1);
    });
  }

  function cut(node: Node, level: number): Node {
    if (node === EMPTY) return EMPTY;
    checkNodeCount(pool.size);
    return remember(windows, node, () =>
      level === MIN_LEVEL ? cutLeaf(node) : cutBranch(node, level),
    );
  }
  return trim({ pool, root: cut(root, level), level: level - 1 });
}

const bitOf = (value: bigint, position: number) => Number((value >> BigInt(position)) & 1n);

function remember(memo: Map<Node, Node>, key: Node, compute: () => Node): Node {
  let node = memo.get(key);
  if (node === undefined) checkNodeCount(memo.set(key, (node = compute())).size);
  return node;
}

/** The highest state of any cell, which is 0 in an empty tree. */
export function highestState(tree: Tree): number {
  const { pool } = tree;
  if (pool.planes === 1) return tree.root === 0 ? 0 : 1;
  let highest = 0;
  for (const leaf of listLayers(tree)[0]!.keys()) {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const bitsOf = (plane: number) => pool.planeRow(leaf, y, plane);
      while (cellsBelow(highest + 1, pool.planes, bitsOf) !== -1) highest++;
    }
  }
  return highest;
}

/** The tree in the planes of a rule of `states`. Cells in a state that it lacks die. */
export function fitStates(tree: Tree, states: number): Tree {
  const source = tree.pool;
  const planes = planesFor(states);
  if (source.planes === planes && highestState(tree) < states) return tree;

  const pool = new Pool(planes);
  const root = pool.copyFrom(source, tree.root, (leaf) =>
    pool.leafOf((y, plane) => {
      const bitsOf = (from: number) => (from < source.planes ? source.planeRow(leaf, y, from) : 0);
      return bitsOf(plane) & cellsBelow(states, source.planes, bitsOf);
    }),
  );
  return trim({ pool, root, level: tree.level });
}
