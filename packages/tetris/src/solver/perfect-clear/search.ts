// A perfect clear is a tiling of the field whose tiles can be placed in an order that the queue
// allows. Going through tilings meets each way once, where a search by moves would meet it in every
// order, and would spend most of its time on stacks that no pieces could finish.
import type { Field } from './field';
import { isInShard, type Shard } from './options';
import { numberCombinations } from './orders';
import { tilesOf, type Tile } from './tiles';
import { Tiling } from './tiling';
import { buildGraph, DEAD_END, FULL, type TilingGraph } from './tiling-graph';

/** A power of two. */
const MAX_CACHE_SIZE = 1_048_576;
const STEPS_A_REPORT = 16_384;

export interface Visitor {
  /** Looks at a tiling, which is good only during the call. It gives `true` to end the search. */
  visit(tiling: Tiling): boolean;
  /** Is told now and then about what share of the tilings it has seen. */
  report(done: number): void;
}

/** Shows a visitor each tiling that can be made of some of these `pieces`. */
export type Search = (pieces: readonly number[], visitor: Visitor) => void;

/** Tilings with no split tile come first: they are few, and far more of them can be played. */
export function createSearch(field: Field, shard: Shard): Search {
  const tiles = tilesOf(field);
  const wholeTiles = tiles.filter((tile) => !isSplit(tile));
  const whole = buildGraph(field, wholeTiles);
  let every: TilingGraph | undefined;
  return (pieces, visitor) => {
    const hasEnded = walk(field, shard, whole, pieces, {
      ...visitor,
      report: () => visitor.report(0),
    });
    if (hasEnded) return;
    every ??= buildGraph(field, tiles);
    const visit = (tiling: Tiling) => tiling.tiles.some(isSplit) && visitor.visit(tiling);
    walk(field, shard, every, pieces, { ...visitor, visit });
  };
}

/** Gives whether the visitor ended it. */
function walk(
  field: Field,
  shard: Shard,
  graph: TilingGraph,
  pieces: readonly number[],
  visitor: Visitor,
) {
  const { start, ends, tiles, targets } = graph;
  const tiling = new Tiling(field);

  const left = field.rules.letters.map((_, piece) => pieces.filter((it) => it === piece).length);
  const { weights, combinations } = numberCombinations(left);
  /** Nodes from which the pieces that are left make no tiling. A new entry may replace an old one. */
  const exhausted = new Float64Array(Math.min(MAX_CACHE_SIZE, ends.length * combinations));
  /** Rises wherever a path is given up for another reason than a lack of pieces. */
  let finds = 0;
  let steps = 0;
  /** After a few tiles there are enough edges to share out evenly. */
  const dealtAfter = Math.min(3, field.pieces - 1);

  /** The paths from `node` are a `share` of them all, and `done` came before. */
  function extend(node: number, used: number, done: number, share: number): boolean {
    if (node === FULL) {
      finds++;
      return visitor.visit(tiling);
    }
    const key = node * combinations + used;
    const slot = key & (MAX_CACHE_SIZE - 1);
    if (exhausted[slot] === key) return false;
    if (++steps % STEPS_A_REPORT === 0) visitor.report(done);

    const findsBefore = finds;
    const isDealt = tiling.tiles.length === dealtAfter;
    const first = ends[node - 1]!;
    const part = share / (ends[node]! - first);
    for (let edge = first; edge < ends[node]!; edge++) {
      const tile = tiles[edge]!;
      if (left[tile.piece] === 0) continue;
      if (
        (isDealt && !isInShard(shard, edge)) ||
        (isSplit(tile) && isDeadlocked(tile, tiling.tiles))
      ) {
        finds++;
        continue;
      }
      left[tile.piece]!--;
      tiling.lay(tile);
      const before = done + (edge - first) * part;
      if (extend(targets[edge]!, used + weights[tile.piece]!, before, part)) return true;
      tiling.lift();
      left[tile.piece]!++;
    }
    if (finds === findsBefore) exhausted[slot] = key;
    return false;
  }

  return start !== DEAD_END && extend(start, 0, 0, 1);
}

const isSplit = ({ gaps }: Tile) => gaps !== 0;

/** Two tiles that each lie in a row which must be cleared before the other can never be placed. */
const isDeadlocked = (tile: Tile, others: readonly Tile[]) =>
  others.some(({ rows, gaps }) => (rows & tile.gaps) !== 0 && (gaps & tile.rows) !== 0);
