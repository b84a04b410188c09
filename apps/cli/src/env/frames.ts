// A frame is a letter for its kind, the length of its body in four bytes, and that body. All numbers
// are little-endian. Blocking calls take a fraction of a stream's time for each frame.
import { readSync, writevSync } from 'node:fs';
import { UserError } from '../common/errors';

/** A frame's letter and its body. */
export type Frame<Body> = readonly [kind: string, body: Body];

const STDIN = 0;
const STDOUT = 1;
const HEADER_BYTES = 5;

/** Room for the states of many long episodes. Four letters of text, read as a length, are more. */
const MAX_REQUEST_BYTES = 2 ** 28;

/** The requests on standard input. Each body lasts until the next is read. */
export function* readFrames(): Generator<Frame<Buffer>> {
  let buffer = Buffer.alloc(2 ** 16);
  let start = 0;
  let end = 0;

  /** Reads until there are so many bytes from `start`, unless the input ends first. */
  function has(length: number): boolean {
    if (end - start >= length) return true;
    const roomy = length > buffer.length ? Buffer.alloc(length) : buffer;
    end = start < end ? buffer.copy(roomy, 0, start, end) : 0;
    start = 0;
    buffer = roomy;
    for (let count = 1; end < length && count > 0; end += count) {
      count = readSync(STDIN, buffer, end, buffer.length - end, null);
    }
    return end >= length;
  }

  while (has(HEADER_BYTES)) {
    const length = HEADER_BYTES + buffer.readUInt32LE(start + 1);
    if (length > MAX_REQUEST_BYTES)
      throw new UserError('The input is not in the frames of recreo env.');
    if (!has(length)) break;
    yield [
      String.fromCharCode(buffer[start]!),
      buffer.subarray(start + HEADER_BYTES, start + length),
    ];
    start += length;
  }
  if (start < end) throw new UserError('The input ends in the middle of a frame.');
}

const header = Buffer.alloc(HEADER_BYTES);

/** If the pipe has no room for all of a frame, gives a promise to wait for before changing its arrays. */
export function send([kind, arrays]: Frame<NodeJS.ArrayBufferView[]>):
  Promise<unknown> | undefined {
  const length = arrays.reduce((sum, array) => sum + array.byteLength, 0);
  header[0] = kind.charCodeAt(0);
  header.writeUInt32LE(length, 1);
  const pieces = [header, ...arrays];
  const written = writeWhatFits(pieces);
  if (written === HEADER_BYTES + length) return undefined;
  const bytes = Buffer.concat(
    pieces.map((it) => Buffer.from(it.buffer, it.byteOffset, it.byteLength)),
  );
  return new Promise((done) => process.stdout.write(bytes.subarray(written), done));
}

/** The stream is left to wait for a full pipe, and to report a broken one. */
function writeWhatFits(pieces: NodeJS.ArrayBufferView[]): number {
  try {
    return writevSync(STDOUT, pieces);
  } catch {
    return 0;
  }
}
