import { tooLittleMemory } from '../allocate';
import { countOf, haveSameWords, TILE_SIDE, type Tiles } from '../tiles/tiles';
import { divide, type Part } from './divide';
import { confine, type Edges } from './edges';
import { areaOf, grow, toCells } from './rect';
import type { Stepper } from './stepper';
import { TileList } from './tile-list';
import { Window, WORK } from './window';

/** What stays the same from one state to the next. */
export interface Setting {
  readonly stepper: Stepper;
  readonly edges: Edges;
  readonly maxMemory: number;
}

/** The nanoseconds between two reports. */
const WORK_A_PIECE = 20_000_000;

/** Windows that share a pattern run for as long as it takes a change to travel this many cells. */
const TRAVEL = TILE_SIDE;

/** A window that has all of it runs longer: so many generations, or until it may have grown so far. */
const ALONE = { generations: 240, growth: 128 };

/** A tile's plane takes 128 bytes, in two rounds, in the mark of a cycle and in room to spare. */
const TILES_A_MEGABYTE = 1600;

/** Runs `count` generations from `start`, and reports after each bounded piece of work. */
export function* runTiles(
  setting: Setting,
  tiles: Tiles,
  start: bigint,
  count: bigint,
): Generator<{ tiles: Tiles; elapsed: bigint }, void> {
  let mark: { tiles: Tiles; elapsed: bigint } | undefined;
  let work = 0;
  for (let elapsed = 0n; elapsed < count;) {
    const round = planRound(setting, tiles, Number(count - elapsed));
    const ran = runRound(setting, tiles, round, Number((start + elapsed) & 1n));
    tiles = ran.tiles;
    elapsed += BigInt(round.generations);

    // Brent's method skips whole cycles. They must be even, since a rule may alternate.
    if (mark && (elapsed - mark.elapsed) % 2n === 0n && areSame(tiles, mark.tiles)) {
      elapsed = count - ((count - elapsed) % (elapsed - mark.elapsed));
    }
    if (!mark || elapsed >= 2n * mark.elapsed) mark = { tiles, elapsed };

    work += ran.work;
    if (work < WORK_A_PIECE && elapsed < count) continue;
    work = 0;
    yield { tiles, elapsed };
  }
}

/** The generations between one spreading out of the tiles and the next, and the windows for them. */
interface Round {
  readonly generations: number;
  readonly parts: readonly Part[];
}

function planRound({ stepper, edges }: Setting, tiles: Tiles, left: number): Round {
  const { range, reach, work } = stepper;
  const limit = (generations: number) => Math.max(1, Math.min(left, Math.floor(generations)));
  if (countOf(tiles) === 0 && reach < Infinity) return { generations: limit(2), parts: [] };

  const canCut = (end: number) => reach < Infinity && (!edges.wrap || end === Infinity);
  const cuts = { x: canCut(edges.limits.right), y: canCut(edges.limits.bottom) };
  const shared = limit(TRAVEL / range);
  const parts = divide(tiles, Math.ceil((shared * range) / TILE_SIDE), cuts);
  if (parts.length > 1) return { generations: shared, parts };

  const reached = reach < Infinity ? grow(toCells(parts[0]!.bounds), ALONE.growth) : edges.limits;
  const room = confine(edges, reached, reached);
  const roomy = areaOf(room) === areaOf(edges.limits) ? Infinity : ALONE.growth / reach;
  const affordable = (2 * WORK_A_PIECE) / (areaOf(grow(room, range)) * work);
  return { generations: limit(Math.min(ALONE.generations, roomy, affordable)), parts };
}

function runRound(setting: Setting, tiles: Tiles, { generations, parts }: Round, parity: number) {
  const { stepper, edges } = setting;
  const { planes } = tiles;
  const output = new TileList(planes, 2 * countOf(tiles));
  let work = 0;
  for (const part of parts) {
    const window = new Window(stepper, edges, tiles, part, generations);
    for (let i = 0; i < generations; i++) window.step((parity + i) % 2 === 1);
    window.writeTo(output);
    checkTileCount(setting, output.count * planes);
    work += window.work;
  }
  return { tiles: output.finish(), work };
}

const areSame = (a: Tiles, b: Tiles) =>
  countOf(a) === countOf(b) &&
  a.places.every((place, i) => place === b.places[i]) &&
  haveSameWords(a, b);

/** Throws if an endless universe has more planes of tiles than its memory allows. */
export function checkTileCount({ edges, maxMemory }: Setting, count: number): void {
  if (count <= maxMemory * TILES_A_MEGABYTE || areaOf(edges.limits) < Infinity) return;
  throw tooLittleMemory(maxMemory);
}

/** The nanoseconds that one generation of a bounded grid takes at worst, run by itself. */
export function mostWork({ stepper, edges }: Setting, planes: number): number {
  const cells = areaOf(grow(edges.limits, stepper.range + TILE_SIDE / 2));
  return (
    WORK.window + cells * (2 * stepper.work + (planes * WORK.converting) / (TILE_SIDE * TILE_SIDE))
  );
}
