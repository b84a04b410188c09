import { randomUUID } from 'node:crypto';
import { createReadStream, fstatSync, rmSync, type Stats } from 'node:fs';
import { access, constants, open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { onExit } from 'signal-exit';
import { explain, usageError, UserError } from './errors';
import { printable } from './output';

/** The most that `readInput` takes by default, which is what the engines' readers take. */
export const MAX_INPUT_BYTES = 64 * 2 ** 20;

/** What a file is written from: all of it at once, or a piece at a time. */
export type Contents = string | Uint8Array | AsyncIterable<string>;

/** A failure that already names its file. */
class FileError extends UserError {}

/** What messages call the input at `path`. */
export const inputName = (path: string): string => (path === '-' ? 'standard input' : path);

/** The bytes of a file, or of standard input for `-`, as they come. */
export const openInput = (path: string): Readable =>
  path === '-' ? process.stdin : createReadStream(path);

/** Runs `work`, and puts the file's name before any failure that is not a bug. */
export async function aboutFile<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw inFile(name, error);
  }
}

/** `error` with the file's name before it, unless it is a bug or names another file. */
export function inFile(name: string, error: unknown): unknown {
  const cause = error instanceof FileError ? undefined : explain(error);
  if (cause === undefined) return error;
  return new FileError(
    `${name}: ${cause}`,
    error instanceof UserError ? error.exitCode : undefined,
  );
}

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
      if (size > maxBytes) throw new UserError(`It is larger than the limit of ${maxBytes} bytes.`);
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
    await replace(old ? await realpath(path) : path, data, old);
  });
}

/** Fails now if `writeOutput` could not write `path`. Call it before long work. */
export async function checkWritable(path: string): Promise<void> {
  if (path !== '-') await aboutFile(path, async () => checkTarget(path, await statOf(path)));
}

/** Fails if `output` is one of the `inputs` under any name, such as a link, or `-` redirected. */
export async function checkNotInput(output: string, inputs: readonly string[]): Promise<void> {
  const target = output === '-' ? undefined : await statOf(output);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const source = input === '-' ? fstatSync(0) : await statOf(input);
    if (source?.dev === target.dev && source.ino === target.ino) {
      throw usageError(`Writing ${output} would overwrite ${inputName(input)}, which is an input.`);
    }
  }
}

/** Whether something is already at `path`. */
export const exists = async (path: string): Promise<boolean> => (await statOf(path)) !== undefined;

const statOf = (path: string) => stat(path).catch(() => undefined);

async function writeStandardOutput(data: Contents): Promise<void> {
  for await (const piece of typeof data === 'string' || data instanceof Uint8Array
    ? [data]
    : data) {
    const safe = typeof piece === 'string' ? printable(piece) : piece;
    await new Promise((written) => process.stdout.write(safe, written));
  }
}

async function checkTarget(path: string, old: Stats | undefined): Promise<void> {
  if (old?.isDirectory()) throw new UserError('It is a folder.');
  await access(old ? path : dirname(path), constants.W_OK);
}

/** Writes beside the file and renames, so that a signal or a full disk leaves the old one. */
async function replace(path: string, data: Contents, old?: Stats): Promise<void> {
  const draft = join(dirname(path), `.${basename(path).slice(0, 32)}.${randomUUID()}.tmp`);
  const removeDraft = () => rmSync(draft, { force: true });
  const stopWatching = onExit(removeDraft);
  try {
    const file = await open(draft, 'wx');
    try {
      if (old) await file.chmod(old.mode);
      await writeFile(file, data);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } finally {
    stopWatching();
    removeDraft();
  }
}
