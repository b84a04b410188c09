export const TILE_SIDE = 32;

/** Squares of 32 × 32 cells, in any order. They count from an origin that their owner knows. */
export interface Tiles {
  readonly planes: number;
  /** The column and the row of each tile. */
  readonly places: Int32Array;
  /**
   * For each tile and each of its bit planes, a word for each row. Its lowest bit is its west end.
   */
  readonly words: Int32Array;
}

export const countOf = ({ places }: Tiles): number => places.length >> 1;

/**
 * Where a row's word is, by the lowest five bits of `row`. Rows eight apart share a SIMD vector.
 */
export const indexOf = ({ planes }: Tiles, tile: number, plane: number, row: number): number =>
  (tile * planes + plane) * TILE_SIDE + 4 * (row & 7) + ((row >> 3) & 3);

/** The cells of a row that are not dead. */
export function readRow(tiles: Tiles, tile: number, row: number): number {
  let cells = 0;
  for (let plane = 0; plane < tiles.planes; plane++) {
    cells |= tiles.words[indexOf(tiles, tile, plane, row)]!;
  }
  return cells;
}

/** Gives the cells in `mask` the bits that `bitsOf` has for each plane. */
export function writeRow(
  tiles: Tiles,
  tile: number,
  row: number,
  mask: number,
  bitsOf: (plane: number) => number,
): void {
  for (let plane = 0; mask !== 0 && plane < tiles.planes; plane++) {
    const at = indexOf(tiles, tile, plane, row);
    tiles.words[at] = (tiles.words[at]! & ~mask) | (bitsOf(plane) & mask);
  }
}

export function haveSameWords({ words }: Tiles, other: Tiles): boolean {
  for (let i = 0; i < words.length; i++) if (words[i] !== other.words[i]) return false;
  return true;
}
