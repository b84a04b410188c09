// A PNG of one bit a pixel, which is all that a universe needs.
import { deflateSync } from 'node:zlib';
import type { Picture } from '@recreo/life';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BIT_DEPTH = 1;
const GREYSCALE = 0;
const CRC_POLYNOMIAL = 0xedb88320;

/** White cells on black, with each of the picture's pixels drawn as a square of `zoom`. */
export function encodePng({ width, height, pixels }: Picture, zoom: number): Uint8Array {
  // Each row begins with the number of its filter, which stays 0 for none.
  const rowBytes = 1 + Math.ceil((width * zoom) / 8);
  const rows = Buffer.alloc(rowBytes * height * zoom);
  for (let y = 0; y < height * zoom; y++) {
    const source = Math.floor(y / zoom) * width;
    for (let x = 0; x < width * zoom; x++) {
      rows[y * rowBytes + 1 + (x >> 3)]! |= pixels[source + Math.floor(x / zoom)]! << (7 - (x & 7));
    }
  }
  const header = [
    word(width * zoom),
    word(height * zoom),
    Buffer.of(BIT_DEPTH, GREYSCALE, 0, 0, 0),
  ];
  return Buffer.concat([
    Buffer.from(SIGNATURE),
    chunk('IHDR', Buffer.concat(header)),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.of()),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** `zlib.crc32` came only with Node 20.15. */
function crc32(bytes: Buffer): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (CRC_POLYNOMIAL & -(crc & 1));
  }
  return ~crc >>> 0;
}
