import { gatherBits, highestBit, lowBits, lowestBit, spreadBits } from '../bits';
import { indexOf, TILE_SIDE, type Tiles } from '../tiles/tiles';
import type { Part } from './divide';
import { confine, fillMargin, type Edges } from './edges';
import {
  areaOf,
  enclose,
  grow,
  intersect,
  isEmpty,
  move,
  NOWHERE,
  toCells,
  type Rect,
} from './rect';
import { OVERRUN, type Frame, type Stepper } from './stepper';
import type { TileList } from './tile-list';

/** Nanoseconds: for a window, each cell of it, each plane of a tile there and back, and each step. */
export const WORK = { window: 15_000, clearing: 0.1, converting: 2000, step: 500 };

/** Part of a pattern, spread out to a byte for each cell, with room to run some generations. */
export class Window {
  /** About the nanoseconds that it has taken. */
  work: number;
  /** Its top left tile. */
  private readonly column: number;
  private readonly row: number;
  private readonly edges: Edges;
  private readonly own: Rect;
  private readonly frame: Frame;
  /** The frame's cells, four to a word. */
  private readonly quads: Int32Array;
  /** Around the cells of the latest generation, and of the one before it. */
  private bounds = NOWHERE;
  private earlier = NOWHERE;

  constructor(
    private readonly stepper: Stepper,
    edges: Edges,
    tiles: Tiles,
    { members, bounds, own }: Part,
    generations: number,
  ) {
    const { range, reach } = stepper;
    const reached = reach === Infinity ? edges.limits : grow(toCells(bounds), generations * reach);
    const room = grow(confine(edges, reached, grow(reached, range)), range + 1);
    const column = (this.column = Math.floor(room.left / TILE_SIDE));
    const row = (this.row = Math.floor(room.top / TILE_SIDE));
    const stride = TILE_SIDE * (Math.ceil((room.right + OVERRUN) / TILE_SIDE) - column);
    const rows = TILE_SIDE * (Math.ceil(room.bottom / TILE_SIDE) - row);
    const cells = stepper.reserve(stride, 2 * rows);
    this.frame = { cells, stride, from: 0, to: stride * rows, isOdd: false, parity: edges.parity };
    this.quads = new Int32Array(cells.buffer, cells.byteOffset, cells.length / 4);
    this.edges = { ...edges, limits: move(edges.limits, -TILE_SIDE * column, -TILE_SIDE * row) };
    this.own = toCells(move(own, -column, -row));
    this.work =
      WORK.window + stride * rows * WORK.clearing + members.length * tiles.planes * WORK.converting;
    for (const tile of members) this.readTile(tiles, tile);
  }

  /** Runs a generation, which has an odd or an even number. */
  step(isOdd: boolean): void {
    const { stepper, edges, frame, bounds } = this;
    const { range, reach } = stepper;
    // It takes in the cells of two generations ago, which have to be written over.
    const region =
      reach === Infinity
        ? edges.limits
        : enclose(confine(edges, grow(bounds, reach), grow(bounds, range)), this.earlier);
    if (isEmpty(region)) return;
    const seen = grow(region, range);
    fillMargin(frame, edges, seen);
    frame.isOdd = isOdd;
    this.earlier = bounds;
    this.bounds = stepper.step(frame, region);
    [frame.from, frame.to] = [frame.to, frame.from];
    this.work += WORK.step + areaOf(seen) * stepper.work;
  }

  /** Adds the tiles that are its own and have cells. */
  writeTo(output: TileList): void {
    const kept = intersect(this.bounds, this.own);
    if (isEmpty(kept)) return;
    for (let top = kept.top & -TILE_SIDE; top < kept.bottom; top += TILE_SIDE) {
      for (let left = kept.left & -TILE_SIDE; left < kept.right; left += TILE_SIDE) {
        this.writeTile(output, left, top, kept);
      }
    }
  }

  private readTile(tiles: Tiles, tile: number): void {
    const { quads, frame } = this;
    const left = TILE_SIDE * (tiles.places[2 * tile]! - this.column);
    const top = TILE_SIDE * (tiles.places[2 * tile + 1]! - this.row);
    let columns = 0;
    let rows = 0;
    for (let plane = 0; plane < tiles.planes; plane++) {
      for (let y = 0; y < TILE_SIDE; y++) {
        let bits = tiles.words[indexOf(tiles, tile, plane, y)]!;
        if (bits === 0) continue;
        columns |= bits;
        rows |= 1 << y;
        for (let at = ((top + y) * frame.stride + left) >> 2; bits !== 0; at++, bits >>>= 4) {
          quads[at]! |= spreadBits(bits) << plane;
        }
      }
    }
    if (rows === 0) return;
    this.bounds = enclose(this.bounds, {
      left: left + lowestBit(columns),
      top: top + lowestBit(rows),
      right: left + highestBit(columns) + 1,
      bottom: top + highestBit(rows) + 1,
    });
  }

  private writeTile(output: TileList, left: number, top: number, kept: Rect): void {
    const { quads, frame } = this;
    const first = Math.max(0, kept.left - left);
    const end = Math.min(TILE_SIDE, kept.right - left);
    const columns = lowBits(end - first) << first;
    let any = 0;
    for (let y = Math.max(top, kept.top); y < Math.min(top + TILE_SIDE, kept.bottom); y++) {
      const start = (frame.from + y * frame.stride + left) >> 2;
      for (let plane = 0; plane < output.planes; plane++) {
        let bits = 0;
        for (let i = first >> 2; 4 * i < end; i++) {
          bits |= gatherBits(quads[start + i]! >> plane) << (4 * i);
        }
        any |= output.words[indexOf(output, output.count, plane, y)] = bits & columns;
      }
    }
    if (any !== 0) output.add(this.column + left / TILE_SIDE, this.row + top / TILE_SIDE);
  }
}
