// Delayed auto-shift, counted in the game's ticks. The system's own key repeat will not do: it
// differs between machines, and stops as soon as another key goes down.
import {
  checkAction,
  checkChoice,
  checkInteger,
  checkOptions,
  unknownAction,
} from '@recreo/core/authoring';
import type { Move } from './types';

/** The moves that repeat while their key is down. */
export type RepeatingKey = 'left' | 'right' | 'softDrop';

/** How fast keys repeat, in ticks, each from 1 to 600. */
export interface KeyRepeatOptions {
  /** From a press to its first repeat: 10 by default. */
  readonly delay?: number;
  /** Between repeats: 2 by default. */
  readonly interval?: number;
  /** From a press of soft drop to its first repeat: the same as `delay` by default. */
  readonly softDropDelay?: number;
}

/** Which keys are down and when they next repeat. An immutable value, and plain data. */
export interface KeyRepeat extends Required<KeyRepeatOptions> {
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

/** Key repeat with no key down. */
export function createKeyRepeat(options: KeyRepeatOptions = {}): KeyRepeat {
  const given = checkOptions(options, ['delay', 'interval', 'softDropDelay']);
  const { delay = 10, interval = 2, softDropDelay = delay } = given;
  return {
    delay: checkInteger('delay', delay, 1, MAX_WAIT),
    interval: checkInteger('interval', interval, 1, MAX_WAIT),
    softDropDelay: checkInteger('softDropDelay', softDropDelay, 1, MAX_WAIT),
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
  const wait = key === 'softDrop' ? keys.softDropDelay : keys.delay;
  return { keys: { ...keys, down: [...keys.down, { key, wait }] }, moves: [{ type: key }] };
}

function release(keys: KeyRepeat, key: RepeatingKey): KeyOutput {
  return { keys: { ...keys, down: keys.down.filter((held) => held.key !== key) }, moves: [] };
}

function countDown(keys: KeyRepeat): KeyOutput {
  const winner = keys.down.filter(({ key }) => key !== 'softDrop').at(-1)?.key;
  const moves: Move[] = [];
  const down = keys.down.map(({ key, wait }) => {
    if (key !== 'softDrop' && key !== winner) return { key, wait: keys.delay };
    if (wait > 1) return { key, wait: wait - 1 };
    moves.push({ type: key });
    return { key, wait: keys.interval };
  });
  return { keys: { ...keys, down }, moves };
}
