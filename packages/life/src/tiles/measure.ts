import { countBits, highestBit, lowestBit } from '../bits';
import { EMPTY_BOX, type Box, type Point } from '../geometry';
import { countOf, readRow, TILE_SIDE, type Tiles } from './tiles';

export function countCells({ planes, words }: Tiles): number {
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

export function findBounds(tiles: Tiles, origin: Point<number>): Box {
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
