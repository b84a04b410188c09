import { createReadStream, type Stats } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { GameError } from '@recreo/core';
import { aboutFile, checkNotInput as checkNotSame } from '@recreo/simulate/internal';
import writeFileAtomic from 'write-file-atomic';
import { asUsageError, usageError } from './errors';
import { printable } from './output';

export { aboutFile };

/** The most that `readInput` takes by default, which is what the engines' readers take. */
export const MAX_INPUT_BYTES = 64 * 2 ** 20;

/** What a file is written from: all of it at once, or a piece at a time. */
export type Contents = string | Uint8Array | AsyncIterable<string>;

/** What messages call the input at `path`. */
export const inputName = (path: string): string => (path === '-' ? 'standard input' : path);

/** The bytes of a file, or of standard input for `-`, as they come. */
export const openInput = (path: string): Readable =>
  path === '-' ? process.stdin : createReadStream(path);

/** Reads a file, or standard input for `-`, and parses it. An error from either names the file. */
export function readInput<T>(
  path: string,
  parse: (bytes: Uint8Array) => T,
  maxBytes = MAX_INPUT_BYTES,
): Promise<T> {
  return aboutFile(inputName(path), async () => {
    const chunks: Buffer[] = [];
    let size = 0;
    // Counted on the way, since a pipe has no size to ask for.
    for await (const chunk of openInput(path) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes)
        throw new GameError('too-large', `It is larger than the limit of ${maxBytes} bytes.`);
      chunks.push(chunk);
    }
    return parse(Buffer.concat(chunks));
  });
}

/** Writes a file whole or not at all, or standard output for `-`. */
export async function writeOutput(path: string, data: Contents): Promise<void> {
  if (path === '-') return writeStandardOutput(data);
  await aboutFile(path, async () => {
    const old = await statOf(path);
    // A device or a named pipe is written to, not replaced.
    if (old && !old.isFile()) return writeFile(path, data);
    await checkTarget(path, old);
    // The library takes no stream, so the data goes into its draft before it syncs and renames that.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- it does await this hook.
    await writeFileAtomic(path, '', { tmpfileCreated: (draft) => writeFile(draft, data) });
  });
}

/** Fails now if `writeOutput` could not write `path`. Call it before long work. */
export async function checkWritable(path: string): Promise<void> {
  if (path !== '-') await aboutFile(path, async () => checkTarget(path, await statOf(path)));
}

/** Fails if `output` is one of the `inputs` under any name, such as a link, or `-` redirected. */
export async function checkNotInput(output: string, inputs: readonly string[]): Promise<void> {
  if (output === '-') return;
  const sources = inputs.map((input) => (input === '-' ? 0 : input));
  await checkNotSame(output, sources).catch((error: unknown) => {
    throw asUsageError(error);
  });
}

/** Where a long run puts its results. */
export interface ResultFlags {
  readonly output?: string | undefined;
  readonly json?: boolean | undefined;
}

/** Fails now if a long run could not write its `--output`, or would replace one of `inputs`. */
export async function checkOutput(
  { output, json }: ResultFlags,
  inputs: readonly string[],
): Promise<void> {
  if (output === undefined) return;
  if (output === '-' && json) throw usageError('--json and --output - both need standard output.');
  await checkNotInput(output, inputs);
  await checkWritable(output);
}

/** Whether something is already at `path`. */
export const exists = async (path: string): Promise<boolean> => (await statOf(path)) !== undefined;

const statOf = (path: string) => stat(path).catch(() => undefined);

async function writeStandardOutput(data: Contents): Promise<void> {
  const pieces = typeof data === 'string' || data instanceof Uint8Array ? [data] : data;
  for await (const piece of pieces) {
    const safe = typeof piece === 'string' ? printable(piece) : piece;
    await new Promise((written) => process.stdout.write(safe, written));
  }
}

async function checkTarget(path: string, old: Stats | undefined): Promise<void> {
  if (old?.isDirectory()) throw new GameError('invalid-file', 'It is a folder.');
  await access(old ? path : dirname(path), constants.W_OK);
}
