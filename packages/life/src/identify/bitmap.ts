import { copyWords } from '../allocate';
import { highestBit, lowestBit } from '../bits';
import type { Box } from '../geometry';
import { countOf, TILE_SIDE, wordOfRow, type Tiles } from '../tiles/tiles';
import type { Position } from './cells';

/** Cells this far apart have a neighbour in common, and so may act on each other. */
export const REACH = 2;

/** Every cell must be within this distance of the origin, or two tiles would have one key. */
export const MAX_DISTANCE = 67_108_864;

const keyOf = (column: number, row: number) => column * (MAX_DISTANCE / 16) + row;

/** Some of the 32 cells from (x, y) eastwards, where x is a multiple of 32. The lowest bit is the first. */
export interface Segment extends Position {
  readonly bits: number;
}

export function cellsOf(segments: readonly Segment[]): Position[] {
  const cells: Position[] = [];
  for (const { x, y, bits } of segments) {
    for (let rest = bits; rest !== 0; rest &= rest - 1) cells.push({ x: x + lowestBit(rest), y });
  }
  return cells;
}

/** The smallest box around segments that have one cell or more among them. */
export function boxAround(segments: readonly Segment[]): Box<number> {
  let left = MAX_DISTANCE;
  let top = MAX_DISTANCE;
  let right = -MAX_DISTANCE;
  let bottom = -MAX_DISTANCE;
  for (const { x, y, bits } of segments) {
    if (bits === 0) continue;
    left = Math.min(left, x + lowestBit(bits));
    right = Math.max(right, x + highestBit(bits));
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** A set of cells, as tiles of bits. */
export class Bitmap {
  private words: Int32Array = new Int32Array(16 * TILE_SIDE);
  /** Where each tile's words start. The first words are for all that are missing, and stay empty. */
  private readonly starts = new Map<number, number>();
  private readonly places: Position[] = [];
  /** The last look-up, which is most often the next one too. */
  private lastKey = 0;
  private lastStart = 0;

  add({ x, y }: Position): void {
    const at = this.reserve(x >> 5, y >> 5) + wordOfRow(y);
    this.words[at]! |= 1 << x;
  }

  /** Adds the live cells of tiles that have one plane to each of `sets`. */
  static addTiles(tiles: Tiles, sets: readonly Bitmap[]): void {
    const { places, words } = tiles;
    for (let tile = 0; tile < countOf(tiles); tile++) {
      const from = tile * TILE_SIDE;
      if (isEmpty(words, from)) continue;
      for (const set of sets) {
        const to = set.reserve(places[2 * tile]!, places[2 * tile + 1]!);
        const own = set.words;
        for (let i = 0; i < TILE_SIDE; i++) own[to + i]! |= words[from + i]!;
      }
    }
  }

  has({ x, y }: Position): boolean {
    return (this.words[this.wordAt(x, y)]! & (1 << x)) !== 0;
  }

  /** The bits of a segment that are in the set. */
  read({ x, y, bits }: Segment): number {
    return this.words[this.wordAt(x, y)]! & bits;
  }

  /** Empties the set into clusters, of which no two have cells within `REACH` of each other. */
  takeClusters(): Segment[][] {
    const clusters: Segment[][] = [];
    this.places.forEach((place, tile) => {
      for (let row = 0; row < TILE_SIDE; row++) {
        const at = (tile + 1) * TILE_SIDE + wordOfRow(row);
        for (let bits; (bits = this.words[at]!) !== 0;) {
          clusters.push(
            this.takeCluster(TILE_SIDE * place.x, TILE_SIDE * place.y + row, bits & -bits),
          );
        }
      }
    });
    return clusters;
  }

  private takeCluster(left: number, top: number, first: number): Segment[] {
    const cluster: Segment[] = [];
    this.take(left, top, spread(first), cluster);
    // The loop also reaches the segments that it appends.
    for (const { x, y, bits } of cluster) {
      const near = spread(bits);
      const west = (bits << 31) | (bits << 30);
      const east = (bits >>> 31) | (bits >>> 30);
      for (let row = y - REACH; row <= y + REACH; row++) this.take(x, row, near, cluster);
      for (let row = y - REACH; west !== 0 && row <= y + REACH; row++)
        this.take(x - TILE_SIDE, row, west, cluster);
      for (let row = y - REACH; east !== 0 && row <= y + REACH; row++)
        this.take(x + TILE_SIDE, row, east, cluster);
    }
    return cluster;
  }

  /** Moves those cells of a segment that are in the set to `cluster`. */
  protected take(x: number, y: number, mask: number, cluster: Segment[]): void {
    const at = this.wordAt(x, y);
    const bits = this.words[at]! & mask;
    if (bits === 0) return;
    this.words[at]! ^= bits;
    cluster.push({ x, y, bits });
  }

  protected remove({ x, y }: Position): void {
    this.words[this.wordAt(x, y)]! &= ~(1 << x);
  }

  private wordAt(x: number, y: number): number {
    const key = keyOf(x >> 5, y >> 5);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastStart = this.starts.get(key) ?? 0;
    }
    return this.lastStart + wordOfRow(y);
  }

  private reserve(column: number, row: number): number {
    const key = keyOf(column, row);
    let start = this.starts.get(key);
    if (start === undefined) {
      start = TILE_SIDE * this.places.push({ x: column, y: row });
      this.starts.set(key, start);
      if (start === this.words.length) this.words = copyWords(this.words, 2 * start);
    }
    this.lastKey = key;
    return (this.lastStart = start);
  }
}

/** The bits within `REACH` of these. */
const spread = (bits: number) => bits | (bits << 1) | (bits << 2) | (bits >>> 1) | (bits >>> 2);

/** Most tiles are, since spaceships leave a row of them behind. */
function isEmpty(words: Int32Array, start: number): boolean {
  let any = 0;
  for (let at = start; at < start + TILE_SIDE; at += 4) {
    any |= words[at]! | words[at + 1]! | words[at + 2]! | words[at + 3]!;
  }
  return any === 0;
}
