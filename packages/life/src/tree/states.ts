import { cellsBelow, planesFor } from '../planes';
import { LEAF_SIDE, Pool } from './pool';
import { listLayers, trim, type Tree } from './tree';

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

/**
 * The tree in as many planes as a rule of `states` has. Cells in a state that it lacks are dead.
 */
export function fitStates(tree: Tree, states: number): Tree {
  const source = tree.pool;
  const planes = planesFor(states);
  if (source.planes === planes && highestState(tree) < states) return tree;

  const pool = new Pool(planes);
  const root = pool.adopt(source, tree.root, (leaf) =>
    pool.leafOf((y, plane) => {
      const bitsOf = (from: number) => (from < source.planes ? source.planeRow(leaf, y, from) : 0);
      return bitsOf(plane) & cellsBelow(states, source.planes, bitsOf);
    }),
  );
  return trim({ pool, root, level: tree.level });
}
