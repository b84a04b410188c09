import { countBits, highestBit, lowestBit } from '../bits';
import { EMPTY_BOX, type Box, type Picture, type Point } from '../geometry';

export const TILE_SIDE = 32;

/** Squares of 32 × 32 cells, in any order. They count from an origin that their owner knows. */
export interface Tiles {
  readonly planes: number;
  /** The column and the row of each tile. */
  readonly places: Int32Array;
  /** For each tile and bit plane, a word for each row, whose lowest bit is its west end. */
  readonly words: Int32Array;
}

export const countOf = ({ places }: Tiles): number => places.length >> 1;

/** Which of a plane's words has row `row % 32`. In each half, rows four apart share a SIMD vector. */
export const wordOfRow = (row: number): number => (row & 16) + 4 * (row & 3) + ((row >> 2) & 3);

export const indexOf = ({ planes }: Tiles, tile: number, plane: number, row: number): number =>
  (tile * planes + plane) * TILE_SIDE + wordOfRow(row);

/** The cells of a row that are not dead. */
function readRow(tiles: Tiles, tile: number, row: number): number {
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

export function countTileCells({ planes, words }: Tiles): number {
  const tileWords = planes * TILE_SIDE;
  let count = 0;
  for (let start = 0; start < words.length; start += tileWords) {
    for (let i = start; i < start + TILE_SIDE; i++) {
      let cells = words[i]!;
      for (let at = i + TILE_SIDE; at < start + tileWords; at += TILE_SIDE) cells |= words[at]!;
      count += countBits(cells);
    }
  }
  return count;
}

export function findTileBounds(tiles: Tiles, origin: Point<number>): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let tile = 0; tile < countOf(tiles); tile++) {
    const x = TILE_SIDE * tiles.places[2 * tile]!;
    const y = TILE_SIDE * tiles.places[2 * tile + 1]!;
    if (x >= left && y >= top && x + TILE_SIDE <= right && y + TILE_SIDE <= bottom) continue;

    let columns = 0;
    let rows = 0;
    for (let row = 0; row < TILE_SIDE; row++) {
      const cells = readRow(tiles, tile, row);
      columns |= cells;
      if (cells !== 0) rows |= 1 << row;
    }
    if (rows === 0) continue;
    left = Math.min(left, x + lowestBit(columns));
    right = Math.max(right, x + highestBit(columns) + 1);
    top = Math.min(top, y + lowestBit(rows));
    bottom = Math.max(bottom, y + highestBit(rows) + 1);
  }
  if (left > right) return EMPTY_BOX;
  return {
    x: BigInt(origin.x + left),
    y: BigInt(origin.y + top),
    width: BigInt(right - left),
    height: BigInt(bottom - top),
  };
}

/** Fills a picture whose pixels are lined up with `origin`. */
export function drawTiles(tiles: Tiles, origin: Point<number>, picture: Picture): void {
  const { width, height, pixels, scale } = picture;
  // The pixel that holds the origin. One too far to be exact is too far to be seen.
  const originX = Number(BigInt(origin.x) - picture.x) / scale;
  const originY = Number(BigInt(origin.y) - picture.y) / scale;
  const pixelSide = Math.min(scale, TILE_SIDE);
  const shift = lowestBit(pixelSide);
  const tilePixels = TILE_SIDE >> shift;
  const showsStates = tiles.planes > 1 && scale === 1;

  function drawTile(tile: number, left: number, top: number): void {
    for (let y = Math.max(0, -top); y < Math.min(tilePixels, height - top); y++) {
      let cells = 0;
      for (let row = y << shift; row < (y + 1) << shift; row++) cells |= readRow(tiles, tile, row);
      while (cells !== 0) {
        const column = lowestBit(cells);
        const x = left + (column >> shift);
        if (x >= 0 && x < width) {
          pixels[(top + y) * width + x] = showsStates ? stateAt(tiles, tile, column, y) : 1;
        }
        // The other cells of this pixel have nothing to add.
        cells &= -2 << (column | (pixelSide - 1));
      }
    }
  }

  for (let tile = 0; tile < countOf(tiles); tile++) {
    const left = originX + Math.floor((TILE_SIDE * tiles.places[2 * tile]!) / scale);
    const top = originY + Math.floor((TILE_SIDE * tiles.places[2 * tile + 1]!) / scale);
    if (left >= width || top >= height || left <= -tilePixels || top <= -tilePixels) continue;
    drawTile(tile, left | 0, top | 0);
  }
}

function stateAt(tiles: Tiles, tile: number, column: number, row: number): number {
  let state = 0;
  for (let plane = 0; plane < tiles.planes; plane++) {
    state |= ((tiles.words[indexOf(tiles, tile, plane, row)]! >>> column) & 1) << plane;
  }
  return state;
}
