// Delayed auto-shift, counted in the game's ticks. The system's own key repeat will not do: it
// differs between machines, and stops as soon as another key goes down.
import {
  checkAction,
  checkChoice,
  checkOptions,
  numberIn,
  unknownAction,
} from '@recreo/core/authoring';
import { BUFFER_ROWS, MAX_COLUMNS, MAX_ROWS } from './board';
import type { Move } from './types';

/** The moves that repeat while their key is down. */
export type RepeatingKey = 'left' | 'right' | 'softDrop';

/** How fast keys repeat, in ticks, each from 0 to 600. Fractions carry over from tick to tick. */
export interface KeyRepeatOptions {
  /** From a press to its first repeat: 10 by default. */
  readonly delay?: number;
  /** Between repeats: 2 by default. With 0 the piece goes straight to the wall. */
  readonly interval?: number;
  /** From a press of soft drop to its first repeat: the same as `delay` by default. */
  readonly softDropDelay?: number;
  /** Between repeats of soft drop: the same as `interval` by default. With 0 it is instant. */
  readonly softDropInterval?: number;
}

/** Which keys are down and when they next repeat. An immutable value, and plain data. */
export interface KeyRepeat extends KeyRepeatOptions {
  readonly delay: number;
  readonly interval: number;
  readonly softDropDelay: number;
  /** The keys that are down, the latest last, each with the ticks until it repeats. */
  readonly down: readonly { readonly key: RepeatingKey; readonly wait: number }[];
}

/** A key going down or up, the window losing focus, or one tick of the game passing. */
export type KeyInput =
  | { readonly type: 'press' | 'release'; readonly key: RepeatingKey }
  | { readonly type: 'blur' | 'tick' };

/** The keys after an input, and the moves to play now. */
export interface KeyOutput {
  readonly keys: KeyRepeat;
  readonly moves: readonly Move[];
}

const KEYS: readonly RepeatingKey[] = ['left', 'right', 'softDrop'];
const MAX_WAIT = 600;

/** Ten waits of 0.1 make a tick, whichever way their sum is rounded. */
const ROUNDING = 1e-9;

/** Key repeat with no key down. */
export function createKeyRepeat(options: KeyRepeatOptions = {}): KeyRepeat {
  const given = checkOptions(options, ['delay', 'interval', 'softDropDelay', 'softDropInterval']);
  const { delay = 10, interval = 2, softDropDelay = delay, softDropInterval } = given;
  const checkWait = numberIn(0, MAX_WAIT);
  return {
    delay: checkWait('delay', delay),
    interval: checkWait('interval', interval),
    softDropDelay: checkWait('softDropDelay', softDropDelay),
    ...(softDropInterval !== undefined && {
      softDropInterval: checkWait('softDropInterval', softDropInterval),
    }),
    down: [],
  };
}

/**
 * Turns key presses and ticks into moves. A press moves at once, and pressing a key that is down
 * does nothing. The later of left and right wins; when it is let go the other waits out a new delay.
 */
export function repeatKeys(keys: KeyRepeat, input: KeyInput): KeyOutput {
  checkAction(input);
  switch (input.type) {
    case 'press':
      return press(keys, checkChoice('key', input.key, KEYS, 'invalid-action'));
    case 'release':
      return release(keys, checkChoice('key', input.key, KEYS, 'invalid-action'));
    case 'blur':
      return { keys: { ...keys, down: [] }, moves: [] };
    case 'tick':
      return countDown(keys);
    default:
      throw unknownAction(input, ['press', 'release', 'blur', 'tick']);
  }
}

function press(keys: KeyRepeat, key: RepeatingKey): KeyOutput {
  if (keys.down.some((held) => held.key === key)) return { keys, moves: [] };
  const moves: Move[] = [{ type: key }];
  const wait = repeat(keys, key, key === 'softDrop' ? keys.softDropDelay : keys.delay, moves);
  return { keys: { ...keys, down: [...keys.down, { key, wait }] }, moves };
}

function release(keys: KeyRepeat, key: RepeatingKey): KeyOutput {
  return { keys: { ...keys, down: keys.down.filter((held) => held.key !== key) }, moves: [] };
}

function countDown(keys: KeyRepeat): KeyOutput {
  const winner = keys.down.filter(({ key }) => key !== 'softDrop').at(-1)?.key;
  const moves: Move[] = [];
  const down = keys.down.map(({ key, wait }) => {
    if (key !== 'softDrop' && key !== winner) return { key, wait: keys.delay };
    return { key, wait: repeat(keys, key, wait - 1, moves) };
  });
  return { keys: { ...keys, down }, moves };
}

/**
 * Adds to `moves` the repeats that are due, and gives the wait for the next. It adds no more than
 * would cross the largest field; the engine refuses those that are left over at the wall.
 */
function repeat(keys: KeyRepeat, key: RepeatingKey, wait: number, moves: Move[]): number {
  const isDrop = key === 'softDrop';
  const interval = isDrop ? (keys.softDropInterval ?? keys.interval) : keys.interval;
  const most = isDrop ? MAX_ROWS + BUFFER_ROWS : MAX_COLUMNS;
  for (let count = 0; wait < ROUNDING && count < most; count++, wait += interval) {
    moves.push({ type: key });
  }
  return Math.max(wait, 0);
}
