// The options that every search for perfect clears has.
import { checkInteger, checkOptions, mistake } from '@recreo/core/authoring';
import type { Board, Variant } from '../../types';

const MAX_SHARDS = 1024;

/** A part of a search. The results of all the parts add up to that of the whole. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** What to clear. */
export interface ClearOptions {
  /** The stack: empty by default. */
  readonly board?: Board;
  /**
   * How many rows to clear, up to 10, with no piece above them. By default it is the most, up to 4,
   * that the pieces can fill, or else the fewest that hold the stack.
   */
  readonly lines?: number;
  /** Changes to the guideline rules, such as `{ hold: false }`, other kicks or other pieces. */
  readonly variant?: Variant;
  /** Does only part `index` of `count` of the work, from 1, as on one of several threads. */
  readonly shard?: Shard;
  /** Called often with the share of the work that is done, from 0 to 1. Throw from it to cancel. */
  readonly onProgress?: (done: number) => void;
}

export const CLEAR_OPTIONS = ['board', 'lines', 'variant', 'shard', 'onProgress'] as const;

export const WHOLE: Shard = { index: 1, count: 1 };

export function checkShard(shard: unknown = WHOLE): Shard {
  const given = checkOptions(shard, ['index', 'count']);
  const count = checkInteger('shard.count', given.count, 1, MAX_SHARDS);
  return { index: checkInteger('shard.index', given.index, 1, count), count };
}

/** Whether the piece of work that has this number is the shard's. */
export const isInShard = ({ index, count }: Shard, work: number): boolean =>
  work % count === index - 1;

export function checkProgress(given: unknown = () => undefined): (done: number) => void {
  if (typeof given === 'function') return given as (done: number) => void;
  throw mistake('invalid-options', 'onProgress', 'a function', given);
}
