// All the tilings of a field, as the paths through one small graph. The empty cells are numbered up
// each column and from left to right, and each step covers the first that is left. What remains is
// then told by that cell and the few after it, so many paths meet, and no path is a dead end.
import { GameError } from '@recreo/core';
import type { Field } from './field';
import { cellsOfTile, type Tile } from './tiles';

/** A tile's cells must be among this many in a row, to be the bits of a small integer. */
const MAX_SPAN = 31;

/** Nodes and edges together, which keeps a graph under about 250 MB. */
const MAX_SIZE = 4_000_000;

/** The node at which every cell is covered. */
export const FULL = 0;
export const DEAD_END = -1;

export interface TilingGraph {
  /** It is `DEAD_END` if the field has no tiling. */
  readonly start: number;
  /** The edges of node n are those from `ends[n - 1]` up to `ends[n]`. */
  readonly ends: readonly number[];
  /** By edge: the tile that it lays, and the node that it leads to. */
  readonly tiles: readonly Tile[];
  readonly targets: readonly number[];
}

/** A tile, with a bit for each of its cells, counted from its first. */
interface Cover {
  readonly tile: Tile;
  readonly cells: number;
}

export function buildGraph(field: Field, available: readonly Tile[]): TilingGraph {
  const covers = coversByFirstCell(field, available);
  const known = covers.map(() => new Map<number, number>());
  const ends = [0];
  const tiles: Tile[] = [];
  const targets: number[] = [];
  let size = 0;

  /** The node for `covered`, whose bits are the cells from `from` on. Those before are all covered. */
  function nodeFor(from: number, covered: number): number {
    const skipped = 31 - Math.clz32(~covered & (covered + 1));
    const cell = from + skipped;
    if (cell === covers.length) return FULL;
    const ahead = covered >>> skipped;
    let node = known[cell]!.get(ahead);
    if (node === undefined) known[cell]!.set(ahead, (node = addNode(cell, ahead)));
    return node;
  }

  function addNode(cell: number, covered: number): number {
    if (++size + tiles.length > MAX_SIZE) throw tooOpen();
    const edges: [Tile, number][] = [];
    for (const { tile, cells } of covers[cell]!) {
      const target = cells & covered ? DEAD_END : nodeFor(cell, cells | covered);
      if (target !== DEAD_END) edges.push([tile, target]);
    }
    if (edges.length === 0) return DEAD_END;
    for (const [tile, target] of edges) {
      tiles.push(tile);
      targets.push(target);
    }
    return ends.push(tiles.length) - 1;
  }

  return { start: nodeFor(0, 0), ends, tiles, targets };
}

function coversByFirstCell({ rules, lines, rows }: Field, tiles: readonly Tile[]): Cover[][] {
  const covers: Cover[][] = [];
  const numbers: number[] = [];
  for (let x = 0; x < rules.columns; x++) {
    for (let y = 0; y < lines; y++) {
      if ((rows[y]! & (1 << x)) === 0) numbers[x * lines + y] = covers.push([]) - 1;
    }
  }
  for (const tile of tiles) {
    const own = cellsOfTile(tile).map(({ x, y }) => numbers[x * lines + y]!);
    const first = Math.min(...own);
    if (Math.max(...own) - first >= MAX_SPAN) throw tooOpen();
    covers[first]!.push({ tile, cells: own.reduce((bits, n) => bits | (1 << (n - first)), 0) });
  }
  return covers;
}

function tooOpen(): GameError {
  const message = 'The field has too many empty cells in a column to search: clear fewer lines.';
  return new GameError('too-large', message);
}
