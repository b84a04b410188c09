import { inspect } from 'node:util';
import { GameError } from '@recreo/core';
import { CommanderError } from 'commander';
import { note } from './output';

/** The exit codes other than 0. */
export const EXIT = { failed: 1, usage: 2, bug: 70, interrupted: 130 } as const;

/** A failure that the user can mend. Like a `GameError`, it is shown as one line. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

/** Flags or arguments that do not go together. */
export const usageError = (message: string): UserError => new UserError(message, EXIT.usage);

/** A library's complaint about an argument as one about the command line. */
export function asUsageError(error: unknown): unknown {
  return error instanceof GameError && error.code === 'invalid-argument'
    ? usageError(error.message)
    : error;
}

/** `text` on one line, without the control characters that a file could use on a terminal. */
export function oneLine(text: string): string {
  return text
    .trim()
    .replace(/\n\s*/g, ' ')
    .replace(/\p{Cc}/gu, '\uFFFD');
}

/** The cause of a failure in words, such as `No such file or directory.`, or nothing for a bug. */
export function explain(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { path } = error as NodeJS.ErrnoException;
  const file = path === undefined ? '' : `${path}: `;
  if (error instanceof UserError || error instanceof GameError) return file + error.message;
  if (!('errno' in error)) return undefined;
  // A system error reads `ENOENT: no such file or directory, open …`, in Node and Deno alike.
  const cause = error.message.replace(/^E[A-Z0-9]+: ([^,]*).*/s, '$1');
  return `${file}${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}

/** Tells the user why the command failed and sets the exit code. Only a bug shows a stack trace. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed the mistake, the help or the version.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    return;
  }
  const cause = explain(error);
  if (cause === undefined) {
    note(`recreo: This is a bug; please report it.\n${inspect(error)}`);
    process.exitCode = EXIT.bug;
  } else {
    note(`recreo: ${oneLine(cause)}`);
    process.exitCode = error instanceof UserError ? error.exitCode : EXIT.failed;
  }
}
