import { countBits, highestBit, lowestBit } from '../bits';
import type { Box, Picture } from '../geometry';
import { EMPTY_BOX } from '../geometry';
import { rowStart, wordsInRow, type Layout } from './layout';

export function countCells(words: Int32Array): number {
  let count = 0;
  for (let i = 0; i < words.length; i++) count += countBits(words[i]!);
  return count;
}

export function findBounds(words: Int32Array, layout: Layout): Box {
  const columns = new Int32Array(wordsInRow(layout));
  let [top, bottom] = [-1, -1];
  for (let row = 0; row < layout.height; row++) {
    const start = rowStart(layout, row);
    let any = 0;
    for (let i = 0; i < columns.length; i++) {
      columns[i]! |= words[start + i]!;
      any |= words[start + i]!;
    }
    if (any === 0) continue;
    if (top < 0) top = row;
    bottom = row;
  }
  if (top < 0) return EMPTY_BOX;

  const first = columns.findIndex(Boolean);
  let last = columns.length - 1;
  while (columns[last] === 0) last--;
  const left = 32 * first + lowestBit(columns[first]!);
  const right = 32 * last + highestBit(columns[last]!);
  return {
    x: BigInt(layout.left + left),
    y: BigInt(layout.top + top),
    width: BigInt(right - left + 1),
    height: BigInt(bottom - top + 1),
  };
}

/** Fills a picture whose pixels are lined up with the grid's top left corner. */
export function drawGrid(words: Int32Array, layout: Layout, picture: Picture): void {
  const { width, height, pixels, scale } = picture;
  // The pixel that holds the grid's corner. One too far to be exact is too far to be seen.
  const cornerX = Number(BigInt(layout.left) - picture.x) / scale;
  const cornerY = Number(BigInt(layout.top) - picture.y) / scale;
  const firstWord = Math.max(0, Math.floor((-cornerX * scale) / 32));
  const endWord = Math.min(wordsInRow(layout), Math.ceil(((width - cornerX) * scale) / 32));
  const pixelBits = Math.min(scale, 32);

  for (let y = Math.max(0, cornerY); y < height; y++) {
    const firstRow = (y - cornerY) * scale;
    const endRow = Math.min(layout.height, firstRow + scale);
    if (firstRow >= endRow) return;
    for (let word = firstWord; word < endWord; word++) {
      let cells = 0;
      for (let row = firstRow; row < endRow; row++) cells |= words[rowStart(layout, row) + word]!;
      while (cells !== 0) {
        const bit = lowestBit(cells);
        const x = cornerX + Math.floor((32 * word + bit) / scale);
        if (x >= 0 && x < width) pixels[y * width + x] = 1;
        // The other cells of this pixel have nothing to add.
        cells &= -2 << (bit | (pixelBits - 1));
      }
    }
  }
}
