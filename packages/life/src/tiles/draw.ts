import { lowestBit } from '../bits';
import type { Picture, Point } from '../geometry';
import { countOf, indexOf, readRow, TILE_SIDE, type Tiles } from './tiles';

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
