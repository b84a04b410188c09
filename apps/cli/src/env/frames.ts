// A frame is a letter for its kind, the length of its body in four bytes, and that body. All numbers
// are little-endian.
import { readSync } from 'node:fs';
import { UserError } from '../common/errors';

/** A frame's letter and its body. */
export type Frame<Body> = readonly [kind: string, body: Body];

const STDIN = 0;
const HEADER_BYTES = 5;

/** Room for the states of many long episodes. Four letters of text, read as a length, are more. */
const MAX_REQUEST_BYTES = 2 ** 28;

/** Waits until the arrays are written, since the next step changes them. */
export function send([kind, arrays]: Frame<ArrayBufferView[]>): Promise<unknown> {
  const pieces = arrays.map((it) => Buffer.from(it.buffer, it.byteOffset, it.byteLength));
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const header = Buffer.alloc(HEADER_BYTES, kind);
  header.writeUInt32LE(length, 1);
  return new Promise((written) => {
    process.stdout.cork();
    for (const piece of [header, ...pieces.slice(0, -1)]) process.stdout.write(piece);
    process.stdout.write(pieces.at(-1)!, written);
    process.stdout.uncork();
  });
}

/** Blocking reads, which take a fraction of a stream's time for each request. */
export function readFrame(): Frame<Buffer> | undefined {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  if (readSync(STDIN, header, 0, 1, null) === 0) return undefined;
  const length = fill(header.subarray(1)).readUInt32LE();
  if (length > MAX_REQUEST_BYTES)
    throw new UserError('The input is not in the frames of recreo env.');
  return [header.toString('latin1', 0, 1), fill(Buffer.allocUnsafeSlow(length))];
}

function fill(buffer: Buffer): Buffer {
  for (let filled = 0; filled < buffer.length;) {
    const count = readSync(STDIN, buffer, filled, buffer.length - filled, null);
    if (count === 0) throw new UserError('The input ends in the middle of a frame.');
    filled += count;
  }
  return buffer;
}
