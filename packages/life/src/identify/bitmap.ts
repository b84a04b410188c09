import { copyWords } from '../allocate';
import { lowestBit } from '../bits';
import { countOf, TILE_SIDE, wordOfRow, type Tiles } from '../tiles/tiles';
import type { Cells, Position } from './cells';

/** Cells this far apart have a neighbour in common, and so may act on each other. */
export const REACH = 2;

/** Every cell must be within this distance of the origin, or two tiles would have one key. */
export const MAX_DISTANCE = 67_108_864;

const keyOf = (column: number, row: number) => column * (MAX_DISTANCE / 16) + row;

/** A set of cells, as tiles of bits. */
export class Bitmap {
  private words: Int32Array = new Int32Array(16 * TILE_SIDE);
  /** Where each tile's words start. The first words are for all that are missing, and stay empty. */
  private readonly starts = new Map<number, number>();
  private readonly places: Position[] = [];

  add({ x, y }: Position): void {
    const at = this.reserve(x >> 5, y >> 5) + wordOfRow(y);
    this.words[at]! |= 1 << x;
  }

  /** Adds the live cells of tiles that have one plane. */
  addTiles(tiles: Tiles): void {
    const { places, words } = tiles;
    for (let tile = 0; tile < countOf(tiles); tile++) {
      const from = tile * TILE_SIDE;
      if (isEmpty(words, from)) continue;
      const to = this.reserve(places[2 * tile]!, places[2 * tile + 1]!);
      const own = this.words;
      for (let i = 0; i < TILE_SIDE; i++) own[to + i]! |= words[from + i]!;
    }
  }

  has(x: number, y: number): boolean {
    return ((this.words[this.wordAt(x, y)]! >>> x) & 1) === 1;
  }

  /** Empties the set into clusters, of which no two have cells within `REACH` of each other. */
  takeClusters(): Cells[] {
    const clusters: Cells[] = [];
    this.places.forEach((place, tile) => {
      for (let row = 0; row < TILE_SIDE; row++) {
        const at = (tile + 1) * TILE_SIDE + wordOfRow(row);
        while (this.words[at] !== 0) {
          const x = TILE_SIDE * place.x + lowestBit(this.words[at]!);
          const cluster: Position[] = [];
          this.takeAround(x, TILE_SIDE * place.y + row, cluster);
          // The loop also reaches the cells that it appends.
          for (const cell of cluster) this.takeAround(cell.x, cell.y, cluster);
          clusters.push(cluster);
        }
      }
    });
    return clusters;
  }

  /** Moves the cells within `REACH` of (x, y) to `cluster`. */
  protected takeAround(x: number, y: number, cluster: Position[]): void {
    const { words } = this;
    for (let left = (x - REACH) & -TILE_SIDE; left <= x + REACH; left += TILE_SIDE) {
      const mask =
        (-1 << Math.max(0, x - REACH - left)) & (-1 >>> Math.max(0, left + 31 - x - REACH));
      let start = this.startOf(left, y - REACH);
      for (let row = y - REACH; row <= y + REACH; row++) {
        if (row % TILE_SIDE === 0) start = this.startOf(left, row);
        const at = start + wordOfRow(row);
        for (let bits = words[at]! & mask; bits !== 0; bits &= bits - 1) {
          cluster.push({ x: left + lowestBit(bits), y: row });
        }
        words[at]! &= ~mask;
      }
    }
  }

  protected remove(x: number, y: number): void {
    this.words[this.wordAt(x, y)]! &= ~(1 << x);
  }

  private wordAt(x: number, y: number): number {
    return this.startOf(x, y) + wordOfRow(y);
  }

  private startOf(x: number, y: number): number {
    return this.starts.get(keyOf(x >> 5, y >> 5)) ?? 0;
  }

  private reserve(column: number, row: number): number {
    const key = keyOf(column, row);
    let start = this.starts.get(key);
    if (start === undefined) {
      start = TILE_SIDE * this.places.push({ x: column, y: row });
      this.starts.set(key, start);
      if (start === this.words.length) this.words = copyWords(this.words, 2 * start);
    }
    return start;
  }
}

/** Most tiles are, since spaceships leave a row of them behind. */
function isEmpty(words: Int32Array, start: number): boolean {
  let any = 0;
  for (let at = start; at < start + TILE_SIDE; at += 4) {
    any |= words[at]! | words[at + 1]! | words[at + 2]! | words[at + 3]!;
  }
  return any === 0;
}
