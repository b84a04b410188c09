// What a worker knows of any player, and the players that are JavaScript.
import { type Player, type Result, type Status, type Tagged } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { invalidAnswer } from '../errors';
import type { Search } from '../records';
import { randomPlayer } from './random';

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

export const builtInBot = (player: Player<unknown, Tagged>): Bot => ({
  builtIn: true,
  start: (seed) => player({ seed }),
});

export const randomBot = builtInBot(randomPlayer);

/**
 * A user's `Player`, either of whose functions may be `async`. Only copies go in and out, so
 * whatever it does to them, the game is the one in its replay.
 */
export function moduleBot(player: unknown): Bot {
  return {
    start: (seed) => whenReady((player as (options: unknown) => unknown)({ seed }), withCopies),
  };
}

function withCopies(choose: unknown): Choose {
  if (typeof choose !== 'function') {
    throw invalidAnswer(
      `A Player must return the function that chooses moves, not ${show(choose)}.`,
    );
  }
  return (view, actions) =>
    whenReady(Reflect.apply(choose, undefined, [copy(view), copy(actions)]), toJson);
}

/** A bot that answers at once does not pay for a promise. */
function whenReady<T>(value: unknown, use: (value: unknown) => T): T | Promise<T> {
  const isPromise = typeof (value as Partial<PromiseLike<unknown>> | null)?.then === 'function';
  return isPromise ? Promise.resolve(value).then(use) : use(value);
}

function toJson(answer: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(answer));
  } catch {
    throw invalidAnswer(
      `An answer must be an action or a list of them, in JSON, not ${show(answer)}.`,
    );
  }
}

/** For JSON, this is several times quicker than `structuredClone`. */
function copy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy);
  const fields: Record<string, unknown> = { ...value };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}
