import { allocate, copyWords } from '../allocate';
import type { Locator } from '../grid/write';
import { countOf, TILE_SIDE, type Tiles } from '../tiles/tiles';

/** Tiles that are being added to. There is always a blank one after the last. */
export class TileList implements Tiles {
  places: Int32Array;
  words: Int32Array;
  count = 0;

  constructor(
    readonly planes: number,
    room: number,
  ) {
    this.places = allocate(Int32Array, 2 * (room + 1));
    this.words = allocate(Int32Array, (room + 1) * planes * TILE_SIDE);
  }

  /** Puts the blank tile at this place, with whatever has been written in it. */
  add(column: number, row: number): number {
    this.places[2 * this.count] = column;
    this.places[2 * this.count + 1] = row;
    if (2 * (this.count + 1) === this.places.length) {
      this.places = copyWords(this.places, 2 * this.places.length);
      this.words = copyWords(this.words, 2 * this.words.length);
    }
    return this.count++;
  }

  finish(): Tiles {
    const { planes, count } = this;
    const words = this.words.subarray(0, count * planes * TILE_SIDE);
    return { planes, places: this.places.subarray(0, 2 * count), words };
  }
}

/** Lets `change` write in a copy of the tiles, which gains any that it asks for. */
export function editTiles(before: Tiles, change: (tiles: Tiles, tileAt: Locator) => void): Tiles {
  const list = new TileList(before.planes, countOf(before));
  const numbers = new Map<string, number>();
  function find(column: number, row: number): number {
    const key = `${column} ${row}`;
    if (!numbers.has(key)) numbers.set(key, list.add(column, row));
    return numbers.get(key)!;
  }
  for (let i = 0; i < before.places.length; i += 2) find(before.places[i]!, before.places[i + 1]!);
  list.words.set(before.words);
  change(list, (x, y) => find(Math.floor(x / TILE_SIDE), Math.floor(y / TILE_SIDE)));
  const after = list.finish();
  return after.words.some((word, i) => word !== (before.words[i] ?? 0)) ? after : before;
}
