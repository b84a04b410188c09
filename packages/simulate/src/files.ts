// What this package and the command both need of files.
import { fstatSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { GameError } from '@recreo/core';

/** The errors that already name a file, which an outer one must not replace. */
const named = new WeakSet<Error>();

/** Runs `work`, and makes a failure name the file. */
export async function aboutFile<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw inFile(name, error);
  }
}

/** Puts the file's name before the message of a `GameError`, or in the `path` of another error. */
export function inFile(name: string, error: unknown): unknown {
  if (!(error instanceof Error) || named.has(error)) return error;
  named.add(error);
  return Object.assign(
    error,
    error instanceof GameError ? { message: `${name}: ${error.message}` } : { path: name },
  );
}

/** Fails if `output` is one of the `inputs` under any name, such as a link. 0 is standard input. */
export async function checkNotInput(
  output: string,
  inputs: readonly (string | 0)[],
): Promise<void> {
  const identify = (path: string) => stat(path, { bigint: true }).catch(() => undefined);
  const target = await identify(output);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const source = input === 0 ? fstatSync(0, { bigint: true }) : await identify(input);
    if (source?.dev !== target.dev || source.ino !== target.ino) continue;
    const name = input === 0 ? 'standard input' : input;
    throw new GameError(
      'invalid-argument',
      `Writing ${output} would overwrite ${name}, which is an input.`,
    );
  }
}
