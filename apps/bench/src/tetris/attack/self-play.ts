// Positions to learn from, each with the value that a search gives it. The next position is taken
// from within that search, often deep in it: those are the ones that the network is asked about,
// and where its mistakes would otherwise go uncorrected.
import type { Random } from '@recreo/core';
import { PIECES, type Piece } from '@recreo/tetris';
import { toColumns, type Kernel, type Root } from './internals';

/** The features of a position and of its mirror image, and what both are worth. */
export interface Example {
  readonly features: readonly [Uint16Array, Uint16Array];
  readonly value: number;
}

/** How hard to search. */
export interface Effort {
  readonly layers: number;
  readonly width: number;
}

const COLUMNS = 10;
/** The piece in play and the preview. */
const KNOWN = 6;
const SEARCHES_A_GAME = 120;
const LOSS = -40;
const MIRRORED: Readonly<Record<Piece, Piece>> = {
  I: 'I',
  O: 'O',
  T: 'T',
  S: 'Z',
  Z: 'S',
  J: 'L',
  L: 'J',
};

/** The odds of going on from any node of the beam, and not from the best line. */
const STRAY = 0.1;
/** The share of games with garbage, and the odds of an attack after each search in one. */
const WITH_GARBAGE = 0.3;
const ATTACKED = 0.15;

/** The examples of one game. */
export function* playGame(
  kernel: Kernel,
  effort: Effort,
  random: Random,
): Generator<Example, void> {
  const { start, addEveryMove, deepen, follow, sizeOf } = kernel.exports;
  const pieces = random.shuffle([...PIECES]);
  const hasGarbage = random.float() < WITH_GARBAGE;
  let root: Root = {
    columns: toColumns([]),
    spare: pieces.shift()!,
    backToBack: false,
    combo: 0,
    incoming: 0,
  };

  for (let search = 0; search < SEARCHES_A_GAME; search++) {
    if (pieces.length < KNOWN) pieces.push(...random.shuffle([...PIECES]));
    kernel.setQueue(pieces.slice(0, KNOWN), pieces.slice(KNOWN));
    const features = [describe(kernel, mirror(root)), describe(kernel, root)] as const;
    start(effort.width, 0);
    addEveryMove();
    if (sizeOf(0) === 0) {
      yield { features, value: LOSS };
      return;
    }
    const last = deepen(effort.layers);
    yield { features, value: Math.max(LOSS, kernel.node(last, follow(last, last)).score) };

    const layer = random.int(2) === 0 ? 0 : random.int(last + 1);
    const index = random.float() < STRAY ? random.int(sizeOf(layer)) : follow(last, layer);
    const node = kernel.node(layer, index);
    if (node.isLost) return;
    pieces.splice(0, layer + 1);
    root = hasGarbage && random.float() < ATTACKED ? addGarbage(node, random) : node;
  }
}

function describe(kernel: Kernel, root: Root): Uint16Array {
  kernel.setRoot(root);
  return kernel.features().slice();
}

function mirror(root: Root): Root {
  const columns = root.columns.slice();
  columns.subarray(0, COLUMNS).reverse();
  return { ...root, columns, spare: MIRRORED[root.spare!] };
}

function addGarbage(root: Root, random: Random): Root {
  const rows = 1 + random.int(5);
  const hole = random.int(COLUMNS);
  const columns = root.columns.map(
    (column, x) => (column << rows) | (x === hole ? 0 : (1 << rows) - 1),
  );
  return { ...root, columns };
}
