import { GameError } from '@recreo/core';
import { allocate, copyWords } from '../allocate';
import { lowBits, WORD_VALUES } from '../bits';
import { checkNodeCount, LEAF_SIDE, Pool, type Node } from './pool';
import { QuadTable, RECORD_WORDS } from './tables';
import { CENTER_Y, MIN_LEVEL, type Tree } from './tree';

/** The most 16 × 16 tiles that listed cells may touch: a little more than the largest grid has. */
export const MAX_TILES = 1_200_000;

/** The farthest that a listed cell may be from the origin of its file. */
export const MAX_COORDINATE = 1e15;

/** Where a place keeps the quarters that are gathered into it. */
const QUARTERS_AT = 4;

/** Gathers cells, in any order, into a tree. No cell may be given two different states. */
export class TreeBuilder {
  /** The leaves touched so far, by their column and row. */
  private readonly places = new QuadTable();
  /** For each bit plane, the words of each leaf, at the same index as its place. */
  private planes = [copyWords(this.places.words)];
  private last = { column: 0, row: 0, place: -1 };

  /**
   * A caller that knows how large a pattern can usefully be lowers `maxTiles`, to stop early.
   * Cells that are in memory already need no limit at all.
   */
  constructor(private readonly maxTiles = MAX_TILES) {}

  /** Adds `length` cells in `state` from (x, y) eastwards, which `line` of a file asked for. */
  add(x: number, y: number, length: number, line: number, state = 1): void {
    const end = x + length;
    if (!(Math.max(-x, end - 1, Math.abs(y)) <= MAX_COORDINATE)) {
      throw new GameError('too-large', 'A cell lies more than 10^15 from the origin.', line);
    }
    if (length > this.maxTiles * LEAF_SIDE) throw this.tooManyTiles(line);

    while (x < end) {
      const column = Math.floor(x / LEAF_SIDE);
      const first = x - column * LEAF_SIDE;
      const count = Math.min(LEAF_SIDE - first, end - x);
      for (let plane = 0; state >> plane !== 0; plane++) {
        if ((state >> plane) & 1) this.addRow(column, y, plane, lowBits(count) << first);
      }
      if (this.places.size > this.maxTiles) throw this.tooManyTiles(line);
      x += count;
    }
  }

  /** Adds sixteen bits to one plane, from the cell (16 × `column`, y) eastwards. */
  addRow(column: number, y: number, plane: number, bits: number): void {
    const row = Math.floor((y - CENTER_Y) / LEAF_SIDE);
    const { last } = this;
    if (last.place < 0 || column !== last.column || row !== last.row) {
      last.column = column;
      last.row = row;
      last.place = findPlace(this.places, column, row);
    }
    if (plane >= this.planes.length || last.place >= this.planes[0]!.length) this.grow(plane + 1);
    const inLeaf = y - CENTER_Y - row * LEAF_SIDE;
    this.planes[plane]![last.place + (inLeaf & 7)]! |= bits << (2 * (inLeaf & 8));
  }

  /** Gathers the squares four by four, until only those around the centre are left. */
  toTree(pool = new Pool(this.planes.length)): Tree {
    this.grow(pool.planes);
    let { places } = this;
    const words = new Int32Array(pool.planes * RECORD_WORDS);
    let squareAt = (place: number): Node => {
      for (let i = 0; i < words.length; i++) words[i] = this.planes[i >> 3]![place + (i & 7)]!;
      return pool.leaf(words);
    };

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
      if (this.maxTiles !== Infinity) checkNodeCount((gathered += places.size));

      places = parents;
      squareAt = (place) => pool.branchOf((which) => parents.words[place + QUARTERS_AT + which]!);
      if (isLast) return { pool, root: squareAt(0), level };
    }
  }

  private grow(count: number): void {
    const { length } = this.places.words;
    this.planes = Array.from({ length: Math.max(count, this.planes.length) }, (_, plane) => {
      const old = this.planes[plane];
      if (!old) return allocate(Int32Array, length);
      return old.length === length ? old : copyWords(old, length);
    });
  }

  private tooManyTiles(line: number): GameError {
    if (this.maxTiles < MAX_TILES) {
      return new GameError('out-of-bounds', 'The pattern is larger than the grid.', line);
    }
    const message = `The live cells cover more than ${MAX_TILES} tiles of 16 × 16. Only a macrocell can hold so many.`;
    return new GameError('too-large', message, line);
  }
}

/** The record for a column and a row, each of which takes two words. */
function findPlace(places: QuadTable, x: number, y: number): number {
  const lowX = x | 0;
  const lowY = y | 0;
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
