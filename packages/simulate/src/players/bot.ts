import { inspect } from 'node:util';
import { GameError, type Result, type Status, type Tagged } from '@recreo/core';
import type { Fault, Search } from '../records';

/** The answer of a bot that gives up, which loses the game and is no fault. */
export const RESIGN = Symbol('resign');

/** Gives `RESIGN`, or an action or a list of them that nothing has checked yet, or a promise. */
export type Choose = (view: unknown, actions: readonly Tagged[]) => unknown;

/** How a game stood at its end, for one player. */
export interface Ending {
  readonly status: Status;
  readonly result: Result;
  readonly view: unknown;
}

/** Any kind of player, as a worker sees it. It plays many games, one after another. */
export interface Bot {
  readonly builtIn?: boolean;
  /** Time that each answer may take on top of the timeout. */
  readonly thinkSeconds?: number;
  start(seed: string): Choose | Promise<Choose>;
  /** Hears of the end of a game, and gives what it has reported of its search. */
  end?(ending: Ending, failed: boolean): Search | undefined;
  close?(): Promise<void>;
}

/** A fault that costs a player the game. */
export class PlayerError extends Error {
  constructor(
    readonly kind: Fault['kind'],
    message: string,
  ) {
    super(message);
  }
}

/** A mistake of the user's that would spoil every game, and so ends the run. */
export class RunError extends Error {}

/** Whether this machine lacks WebAssembly or memory, which is no fault of a player or an engine. */
export function isMachineLimit(error: unknown): error is GameError {
  if (!(error instanceof GameError)) return false;
  return (
    error.code === 'unsupported' || (error.code === 'over-budget' && /memory/i.test(error.message))
  );
}

export const invalidAnswer = (message: string): Error => new PlayerError('invalid-action', message);

/** What was thrown, which need not be an `Error`, in words. */
export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : inspect(thrown);
}
