import { stat } from 'node:fs/promises';
import { GameError } from '@recreo/core';

/** Runs `work`, and sees to it that a failure names the file. */
export async function aboutFile<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw inFile(name, error);
  }
}

/** A `GameError` with the file's name before its message, or a system error with that `path`. */
export function inFile(name: string, error: unknown): unknown {
  if (error instanceof GameError) return new GameError(error.code, `${name}: ${error.message}`);
  return Object.assign(error as Error, { path: name });
}

/** Fails if `output` is one of the `inputs` under any name, such as a link. */
export async function checkNotInput(output: unknown, inputs: readonly unknown[]): Promise<void> {
  const target = await identify(output);
  for (const input of target === undefined ? [] : inputs) {
    if ((await identify(input)) !== target) continue;
    const message = `Writing ${String(output)} would overwrite ${String(input)}, which is an input.`;
    throw new GameError('invalid-argument', message);
  }
}

/** What tells a regular file from every other. */
async function identify(path: unknown): Promise<string | undefined> {
  const found = typeof path === 'string' && (await stat(path, { bigint: true }).catch(() => null));
  return found && found.isFile() ? [found.dev, found.ino].join() : undefined;
}
