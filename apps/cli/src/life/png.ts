import type { Picture } from '@recreo/life';
import { encode } from 'fast-png';
import { colorOf } from './colors';

/** Cells on black, with each of the picture's pixels drawn as a square of `zoom`. */
export function encodePng(picture: Picture, zoom: number, states: number): Uint8Array {
  const width = picture.width * zoom;
  const height = picture.height * zoom;
  const depth = states > 2 ? 8 : 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const data = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    const source = Math.floor(y / zoom) * picture.width;
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const state = picture.pixels[source + Math.floor(x / zoom)]!;
      data[y * rowBytes + (bit >> 3)]! |= state << (8 - depth - (bit & 7));
    }
  }
  const palette = Array.from({ length: states }, (_, state) => colorOf(state, states));
  return encode({ width, height, data, depth, channels: 1, ...(states > 2 && { palette }) });
}
