// A tile is a piece as it lies in the field with no row cleared. If rows between its own were cleared
// before it came, it is split there.
import type { Field } from './field';
import { footprintsOf, type Footprint } from './reach';

export interface Tile {
  /** An index in the rules' `letters`. */
  readonly piece: number;
  /** The rotations that cover its cells. */
  readonly alike: readonly Footprint[];
  /** Its leftmost column. */
  readonly x: number;
  /** For each of its rows from the lowest up, the row of the field that it lies in. */
  readonly ys: readonly number[];
  /** For each of those, the bits of its cells. */
  readonly cells: readonly number[];
  /** A bit for each of those rows. */
  readonly rows: number;
  /** A bit for each row between them, which must be cleared before it can be placed. */
  readonly gaps: number;
}

/** Every tile that covers only empty cells of the field. */
export function tilesOf({ rules, lines, rows: filled }: Field): Tile[] {
  const tiles: Tile[] = [];

  function spread(piece: number, alike: readonly Footprint[], x: number, ys: number[]): void {
    const { rows } = alike[0]!;
    if (ys.length === rows.length) {
      const own = ys.reduce((bits, y) => bits | (1 << y), 0);
      const spanned = (2 << ys.at(-1)!) - (1 << ys[0]!);
      const cells = rows.map((bits) => bits << x);
      tiles.push({ piece, alike, x, ys, cells, rows: own, gaps: spanned ^ own });
      return;
    }
    for (let y = (ys.at(-1) ?? -1) + 1; y < lines; y++) {
      if ((filled[y]! & (rows[ys.length]! << x)) === 0) spread(piece, alike, x, [...ys, y]);
    }
  }

  rules.letters.forEach((letter, piece) => {
    for (const alike of footprintsOf(rules, letter)) {
      for (let x = 0; x + alike[0]!.width <= rules.columns; x++) spread(piece, alike, x, []);
    }
  });
  return tiles;
}

export function cellsOfTile({ x: left, ys, cells }: Tile): { x: number; y: number }[] {
  const found = [];
  for (const [i, bits] of cells.entries()) {
    for (let x = left; bits >> x !== 0; x++) if (bits & (1 << x)) found.push({ x, y: ys[i]! });
  }
  return found;
}

/** How far above the floor a tile lies, when only the rows that have a bit in `open` are left. */
export function heightOf({ ys }: Tile, open: number): number {
  let height = 0;
  for (let y = 0; y < ys[0]!; y++) height += (open >> y) & 1;
  return height;
}
