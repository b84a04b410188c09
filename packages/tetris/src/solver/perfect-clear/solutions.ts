import { checkChoice, checkOptions, checkSize } from '@recreo/core/authoring';
import { boardAfter } from '../../board';
import { checkQueue } from '../../deal';
import { cellsOf, shapeOf } from '../../pieces';
import { spawnPiece } from '../../spawn';
import type { Board, Piece, Pose } from '../../types';
import { fewestKeys, withHold, type Finesse } from '../finesse/route';
import type { Placement } from '../placements';
import { checkField, checkRules, type Field } from './field';
import { checkProgress, checkShard, CLEAR_OPTIONS, type ClearOptions } from './options';
import { findSequence, toOrder } from './orders';
import { createSearch } from './search';
import { cellsOfTile, heightOf, type Tile } from './tiles';

const MAX_LIMIT = 100_000;

/** What `perfectClears` is given. */
export interface PerfectClearOptions<Letter extends string = Piece> extends ClearOptions {
  /** The pieces to come. The first is the active piece, at its spawn, and may be held. */
  readonly queue: string;
  /** The piece in the hold. */
  readonly held?: Letter | null;
  /** The most ways to give, up to 100,000: 1,000 by default. The search ends once it has them. */
  readonly limit?: number;
}

/** One piece of a perfect clear. Its keys and actions begin with `hold` where they must. */
export interface ClearPlacement<Letter extends string = Piece>
  extends Pick<Placement, 'cells'>, Finesse {
  /** The stack before it. */
  readonly board: Board;
  /** Where the piece is when it locks. */
  readonly pose: Pose<Letter>;
}

/** One way to clear a field. */
export interface PerfectClear<Letter extends string = Piece> {
  /** The rows as they would be if none were cleared, with each piece's letter on its cells. */
  readonly board: Board;
  /** In the order in which they are played. They are the pages that `formatFumen` takes. */
  readonly placements: readonly ClearPlacement<Letter>[];
}

/**
 * The ways to clear a field with a queue and the hold. Those that put the same pieces on the same
 * cells in another order are one way.
 */
export function perfectClears<Letter extends string = Piece>(
  options: PerfectClearOptions<NoInfer<Letter>>,
): PerfectClear<Letter>[];
export function perfectClears(options: PerfectClearOptions<string>): PerfectClear<string>[] {
  const given = checkOptions(options, [...CLEAR_OPTIONS, 'queue', 'held', 'limit']);
  const rules = checkRules(given.variant);
  const queue = checkQueue(rules, given.queue, 'invalid-options');
  const held = checkChoice('held', given.held ?? null, [
    null,
    ...(rules.hold ? rules.letters : []),
  ]);
  const letters = (held ?? '') + queue;
  const field = checkField(rules, given, letters.length);
  const limit = checkSize('limit', given.limit ?? 1000, MAX_LIMIT);
  const onProgress = checkProgress(given.onProgress);

  const pieces = Array.from(letters, (letter) => rules.letters.indexOf(letter));
  const order = toOrder(field, pieces);
  const found: PerfectClear<string>[] = [];
  createSearch(field, checkShard(given.shard))(order, {
    visit(tiling) {
      const tiles = findSequence(tiling, order)?.map((index) => tiling.tiles[index]!);
      const clear = tiles && play(field, tiles, queue, held);
      if (clear) found.push(clear);
      return found.length === limit;
    },
    report: onProgress,
  });
  return found;
}

/** Places the tiles in turn. It gives nothing if one needs more lock restarts than the rules allow. */
function play(
  field: Field,
  tiles: readonly Tile[],
  queue: string,
  held: string | null,
): PerfectClear<string> | undefined {
  const { rules } = field;
  const holds = findHolds(field, tiles, queue, held);
  const placements: ClearPlacement<string>[] = [];
  let { board } = field;
  for (const [index, tile] of tiles.entries()) {
    const piece = rules.letters[tile.piece]!;
    const cells = cellsOf(rules, poseOf(field, tile, tiles.slice(index)));
    const route = fewestKeys({ rules, board, active: spawnPiece(rules, board, piece)! }, { cells });
    if (!route) return undefined;
    const { pose, ...keys } = route;
    placements.push({ board, pose, cells, ...(holds[index] ? withHold(keys) : keys) });
    board = boardAfter(rules, board, pose);
  }
  return { board: draw(field, tiles), placements };
}

/** For each tile, whether its piece comes by a hold. */
function findHolds({ rules }: Field, tiles: readonly Tile[], queue: string, held: string | null) {
  let next = 0;
  return tiles.map(({ piece }) => {
    const active = queue[next++];
    // After a finite queue, the held piece comes out by itself.
    if (active === rules.letters[piece] || (!active && rules.finiteQueue)) return false;
    if (held === null) next++;
    held = active ?? '';
    return true;
  });
}

/** A pose that covers a tile, once every row that has none of the `unplaced` tiles is cleared. */
function poseOf({ rules }: Field, tile: Tile, unplaced: readonly Tile[]): Pose<string> {
  const open = unplaced.reduce((bits, { rows }) => bits | rows, 0);
  const pose = { piece: rules.letters[tile.piece]!, rotation: tile.alike[0]!.rotation };
  const { bottom, left } = shapeOf(rules, pose);
  return { ...pose, row: rules.rows - 1 - heightOf(tile, open) - bottom, column: tile.x - left };
}

function draw({ rules, board, lines }: Field, tiles: readonly Tile[]): Board {
  const rows = Array.from({ length: lines }, (_, y) => Array.from(board.at(-1 - y) ?? ''));
  for (const tile of tiles) {
    for (const { x, y } of cellsOfTile(tile)) rows[y]![x] = rules.letters[tile.piece]!;
  }
  return rows.map((row) => row.join('')).reverse();
}
