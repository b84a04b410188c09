import { GameError } from '@recreo/core';
import { lowBits } from '../bits';
import { checkNodeCount, LEAF_SIDE, Pool, type Node } from './pool';
import { QuadTable, RECORD_WORDS } from './tables';
import { CENTER_Y, MIN_LEVEL, type Tree } from './tree';

/** The most 16 × 16 tiles that listed cells may touch: a little more than the largest grid has. */
export const MAX_TILES = 1_200_000;

/** The farthest that a listed cell may be from the origin of its file. */
export const MAX_COORDINATE = 1e15;

const WORD_VALUES = 4_294_967_296;

/** Where a place keeps the quarters that are gathered into it. */
const QUARTERS_AT = 4;

/** Gathers runs of live cells, in any order, into a tree. */
export class Sketch {
  /** The tiles touched so far, by their column and row. */
  private readonly places = new QuadTable();
  /** The cells of each tile, as the words of a leaf, at the same index as its place. */
  private tiles = new Int32Array(this.places.words.length);

  /** Adds `length` live cells from (x, y) eastwards, which `line` of a file asked for. */
  add(x: number, y: number, length: number, line: number): void {
    const end = x + length;
    if (!(Math.max(-x, end - 1, Math.abs(y)) <= MAX_COORDINATE)) {
      throw new GameError('too-large', 'A cell lies more than 10^15 from the origin.', line);
    }
    const tileRow = Math.floor((y - CENTER_Y) / LEAF_SIDE);
    const row = y - CENTER_Y - tileRow * LEAF_SIDE;
    if (length > MAX_TILES * LEAF_SIDE) throw tooManyTiles(line);

    while (x < end) {
      const tileColumn = Math.floor(x / LEAF_SIDE);
      const column = x - tileColumn * LEAF_SIDE;
      const count = Math.min(LEAF_SIDE - column, end - x);
      const place = findPlace(this.places, tileColumn, tileRow);
      if (this.places.size > MAX_TILES) throw tooManyTiles(line);
      if (place >= this.tiles.length) this.grow();
      this.tiles[place + (row & 7)]! |= lowBits(count) << (column + 2 * (row & 8));
      x += count;
    }
  }

  /** Gathers the squares four by four, until only those around the centre are left. */
  toTree(): Tree {
    const pool = new Pool();
    let { places } = this;
    let squareAt = (place: number): Node => pool.leaf(this.tiles, place, 1);

    for (let level = MIN_LEVEL, gathered = 0; ; level++) {
      const isLast = everyPlace(places, (x, y) => (x === 0 || x === -1) && (y === 0 || y === -1));
      // The root straddles the centre, where every other square has a corner on it.
      const nudge = isLast ? 1 : 0;
      const parents = new QuadTable();
      everyPlace(places, (x, y, place) => {
        const parent = findPlace(parents, Math.floor((x + nudge) / 2), Math.floor((y + nudge) / 2));
        const which = ((x + nudge) & 1) + 2 * ((y + nudge) & 1);
        parents.words[parent + QUARTERS_AT + which] = squareAt(place);
        return true;
      });
      checkNodeCount((gathered += places.size));

      places = parents;
      squareAt = (place) => pool.branchOf((which) => parents.words[place + QUARTERS_AT + which]!);
      if (isLast) return { pool, root: squareAt(0), level };
    }
  }

  private grow(): void {
    const tiles = new Int32Array(this.places.words.length);
    tiles.set(this.tiles);
    this.tiles = tiles;
  }
}

function tooManyTiles(line: number): GameError {
  const message = `The live cells cover more than ${MAX_TILES} tiles of 16 × 16. Only a macrocell can hold so many.`;
  return new GameError('too-large', message, line);
}

/** The record for a column and a row, each of which takes two words. */
function findPlace(places: QuadTable, x: number, y: number): number {
  const [lowX, lowY] = [x | 0, y | 0];
  return places.intern(lowX, ((x - lowX) / WORD_VALUES) | 0, lowY, ((y - lowY) / WORD_VALUES) | 0);
}

function everyPlace(
  { words, size }: QuadTable,
  test: (x: number, y: number, place: number) => boolean,
): boolean {
  for (let at = 0; at < size * RECORD_WORDS; at += RECORD_WORDS) {
    const x = words[at]! + words[at + 1]! * WORD_VALUES;
    const y = words[at + 2]! + words[at + 3]! * WORD_VALUES;
    if (!test(x, y, at)) return false;
  }
  return true;
}
