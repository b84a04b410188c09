import { GameError } from '@recreo/core';
import { allocate } from '../allocate';
import { MAX_TILED_LEVEL } from '../tiles/convert';
import { countOf, haveSameWords, TILE_SIDE, type Tiles } from '../tiles/tiles';
import { divide } from './divide';
import type { Edges } from './edges';
import { areaOf, grow } from './rect';
import type { Stepper } from './stepper';
import { Window, WORK, type Output } from './window';

/** What stays the same from one state to the next. */
export interface Setting {
  readonly stepper: Stepper;
  readonly edges: Edges;
  readonly maxMemory: number;
}

/** The nanoseconds between two reports. */
const WORK_A_PIECE = 20_000_000;

/** A round is as many generations as it takes a change to travel this many cells. */
const TRAVEL = 64;

/** A grid with joined edges is never cut, so its rounds need only be short enough to find cycles. */
const UNCUT_ROUND = 240;

/** A tile's plane takes 128 bytes, in two rounds, in the mark of a cycle and in room to spare. */
const TILES_A_MEGABYTE = 1600;

/** Runs `count` generations from `start`, and reports after each bounded piece of work. */
export function* runTiles(
  setting: Setting,
  tiles: Tiles,
  start: bigint,
  count: bigint,
): Generator<{ tiles: Tiles; elapsed: bigint }, void> {
  const longest = BigInt(roundOf(setting));
  let mark: { tiles: Tiles; elapsed: bigint } | undefined;
  let work = 0;
  for (let elapsed = 0n; elapsed < count;) {
    const generations = count - elapsed < longest ? count - elapsed : longest;
    const round = runRound(setting, tiles, Number(generations), Number((start + elapsed) & 1n));
    tiles = round.tiles;
    elapsed += generations;

    // Brent's method skips whole cycles. They must be even, since a rule may alternate.
    if (mark && (elapsed - mark.elapsed) % 2n === 0n && areSame(tiles, mark.tiles)) {
      elapsed = count - ((count - elapsed) % (elapsed - mark.elapsed));
    }
    if (!mark || elapsed >= 2n * mark.elapsed) mark = { tiles, elapsed };

    work += round.work;
    if (work < WORK_A_PIECE && elapsed < count) continue;
    work = 0;
    yield { tiles, elapsed };
  }
}

/** The generations in a round. On a large grid they are fewer, so as to report often enough. */
function roundOf({ stepper, edges }: Setting): number {
  const area = areaOf(edges.limits);
  const travel = TRAVEL / stepper.range;
  if (area === Infinity) return Math.max(1, Math.floor(travel));
  const affordable = (4 * WORK_A_PIECE) / (area * stepper.work);
  return Math.max(1, Math.floor(Math.min(affordable, edges.wrap ? UNCUT_ROUND : travel)));
}

function runRound(setting: Setting, tiles: Tiles, generations: number, parity: number) {
  const { stepper, edges } = setting;
  const { planes } = tiles;
  const fills = stepper.reach === Infinity;
  if (countOf(tiles) === 0 && !fills) return { tiles, work: 0 };

  const room = 2 * countOf(tiles) + 1;
  const output: Output = {
    planes,
    places: allocate(Int32Array, 2 * room),
    words: allocate(Int32Array, room * planes * TILE_SIDE),
    count: 0,
  };
  const canCut = (end: number) => !fills && (!edges.wrap || end === Infinity);
  const cuts = { x: canCut(edges.limits.right), y: canCut(edges.limits.bottom) };
  let work = 0;
  for (const part of divide(tiles, Math.ceil((generations * stepper.range) / TILE_SIDE), cuts)) {
    const window = new Window(stepper, edges, tiles, part, generations);
    for (let i = 0; i < generations; i++) window.step((parity + i) % 2 === 1);
    window.writeTo(output);
    checkTileCount(setting, output.count * planes);
    work += window.work;
  }
  const places = output.places.subarray(0, 2 * output.count);
  const words = output.words.subarray(0, output.count * planes * TILE_SIDE);
  return { tiles: { planes, places, words }, work };
}

const areSame = (a: Tiles, b: Tiles) =>
  countOf(a) === countOf(b) &&
  a.places.every((place, i) => place === b.places[i]) &&
  haveSameWords(a, b);

/** Throws if an endless universe has more planes of tiles than its memory allows. */
export function checkTileCount({ edges, maxMemory }: Setting, count: number): void {
  if (count <= maxMemory * TILES_A_MEGABYTE || areaOf(edges.limits) < Infinity) return;
  const message = `One generation of this pattern takes more than the ${maxMemory} MB allowed.`;
  throw new GameError('over-budget', message);
}

/** Throws if a tree is too wide for its tiles to be numbered. */
export function checkReach(level: number): void {
  if (level <= MAX_TILED_LEVEL) return;
  const message = `Under this rule or on this grid, a pattern runs only within 2^${MAX_TILED_LEVEL - 1} cells of the origin.`;
  throw new GameError('too-large', message);
}

/** The nanoseconds that one generation of a bounded grid takes at worst, run by itself. */
export function mostWork({ stepper, edges }: Setting, planes: number): number {
  const cells = areaOf(grow(edges.limits, stepper.range + TILE_SIDE / 2));
  return (
    WORK.window + cells * (2 * stepper.work + (planes * WORK.converting) / (TILE_SIDE * TILE_SIDE))
  );
}
