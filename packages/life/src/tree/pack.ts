// A tree as a short string, for patterns and saves. It is a list of numbers: the root's level, and
// then for each level from the leaves up, how many squares it has and what each holds. A leaf holds
// rows, and a branch the numbers of its quarters in the level below, so nothing can refer forward.
// With states above 1, the list begins with 0 and the number of bit planes, and a leaf holds the
// rows of each plane in turn.
import { GameError, type ErrorCode } from '@recreo/core';
import { MAX_PLANES, planesFor } from '../bits';
import { TextBuilder } from '../text';
import { highestState } from './edit';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, Pool, QUARTERS, type Node } from './pool';
import { checkLevel, listLayers, MIN_LEVEL, trim, type Tree } from './tree';

/** A number is written five bits to a digit, lowest first. The upper 32 digits say "more follow". */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const MORE = 32;
const DIGIT_BITS = 5;
const MAX_BITS = 30;

/** No root has this level. */
const HAS_PLANES = 0;

/** Equal cells give equal strings. */
export function pack(tree: Tree): string {
  const text = new TextBuilder(Infinity);
  const write = (value: number) => {
    for (; value >= MORE; value >>= DIGIT_BITS) text.add(DIGITS.charAt(MORE + (value % MORE)));
    text.add(DIGITS.charAt(value));
  };

  const { pool } = tree;
  const planes = planesFor(highestState(tree) + 1);
  if (planes > 1) [HAS_PLANES, planes].forEach(write);
  write(tree.level);
  listLayers(tree).forEach((layer, i, layers) => {
    write(layer.size);
    const below = layers[i - 1];
    for (const node of layer.keys()) {
      if (below) for (const q of QUARTERS) write(below.get(pool.quarter(node, q)) ?? 0);
      else for (let i = 0; i < planes * LEAF_SIDE; i++) write(pool.planeRow(node, i & 15, i >> 4));
    }
  });
  return text.toString();
}

/** The tree that `pack` wrote, in a pool of its own. Any other text throws with `code`. */
export function unpack(text: string, code: ErrorCode): Tree {
  let at = 0;
  const corrupt = () => new GameError(code, `The packed cells are corrupt at character ${at}.`);
  const values = new Int8Array(128).fill(-1);
  for (let i = 0; i < DIGITS.length; i++) values[DIGITS.charCodeAt(i)] = i;

  function read(max: number): number {
    for (let value = 0, shift = 0; shift < MAX_BITS && at < text.length; shift += DIGIT_BITS) {
      const digit = values[text.charCodeAt(at++)] ?? -1;
      value |= (digit % MORE) << shift;
      if (digit < 0 || value > max) break;
      if (digit < MORE) return value;
    }
    throw corrupt();
  }

  const first = read(Infinity);
  const planes = first === HAS_PLANES ? read(MAX_PLANES) : 1;
  if (planes === 0) throw corrupt();
  const level = first === HAS_PLANES ? read(Infinity) : first;
  checkLevel(level);

  const pool = new Pool(planes);
  const rows = new Int32Array(planes * LEAF_SIDE);
  function readLeaf(): Node {
    for (let y = 0; y < rows.length; y++) rows[y] = read(0xffff);
    return pool.leafOf((y, plane) => rows[plane * LEAF_SIDE + y]!);
  }

  let layer: Node[] = [];
  for (let reached = LEAF_LEVEL; reached <= level; reached++) {
    const below = layer;
    const readBranch = () => pool.branchOf(() => below[read(below.length - 1)]!);
    layer = [EMPTY];
    for (let left = read(reached === level ? 1 : text.length); left > 0; left--) {
      layer.push(reached === LEAF_LEVEL ? readLeaf() : readBranch());
    }
  }
  if (level < MIN_LEVEL || at < text.length) throw corrupt();
  return trim({ pool, root: layer.at(-1)!, level });
}
