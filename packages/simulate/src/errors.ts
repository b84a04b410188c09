// Whose fault an error is: a player's, the user's or the machine's.
import { inspect } from 'node:util';
import { GameError } from '@recreo/core';

export const FAULT_KINDS = ['threw', 'invalid-action', 'stalled', 'timeout', 'crashed'] as const;

/** A fault that costs a player the game. */
export class PlayerError extends Error {
  constructor(
    readonly kind: (typeof FAULT_KINDS)[number],
    message: string,
  ) {
    super(message);
  }
}

export const invalidAnswer = (message: string): Error => new PlayerError('invalid-action', message);

export const badFile = (message: string): Error => new GameError('invalid-file', message);

/** A mistake of the user's that would spoil every game, and so ends the run. */
export class RunError extends GameError {
  constructor(message: string) {
    super('invalid-options', message);
  }
}

/** Whether an error ends the run as it is: a `RunError`, or a lack of WebAssembly or memory. */
export function endsRun(error: unknown): boolean {
  if (!(error instanceof GameError)) return false;
  const isOutOfMemory = error.code === 'over-budget' && /memory/i.test(error.message);
  // `instanceof RunError` would hold for every `GameError`.
  return error.constructor === RunError || error.code === 'unsupported' || isOutOfMemory;
}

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
