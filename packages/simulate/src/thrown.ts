// What a user's code threw, as a message. It needs Node, so `/env` and `/tbp` must not import it.
import { inspect } from 'node:util';
import { GameError } from '@recreo/core';
import { endsRun, RunError } from './errors';

/** What was thrown, which need not be an `Error`, in words. */
export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : inspect(thrown);
}

/** What a user's module threw as the error that ends the run, since it is no bug of ours. */
export function blame(what: string, thrown: unknown): unknown {
  if (endsRun(thrown)) return thrown;
  // A `GameError` says what is wrong, and comes from one of our checks.
  const stack = thrown instanceof Error && !(thrown instanceof GameError) ? thrown.stack : '';
  const place = /^ +(at (?!.*node:).*:\d+\)?)$/m.exec(stack ?? '')?.[1];
  return new RunError(`${what} ${describeThrown(thrown)}${place ? `, ${place}` : ''}`);
}
