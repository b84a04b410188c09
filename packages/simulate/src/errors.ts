// Whose fault an error is: a player's, the user's or the machine's.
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
