// A replay has moves and their times, but no keys. So the presses are worked out: a shift that comes
// just when a held key would have repeated is taken to be that, and any other to be a new press.
import type { KeyRepeat } from '../../key-repeat';
import type { KeyPress } from './route';

/** A shift or a turn. */
export interface Movement {
  readonly key: KeyPress;
  readonly tick: number;
  /** Whether it was a shift that brought the piece to a wall or the stack. */
  readonly isStopped: boolean;
}

const isShift = ({ key }: Movement) => key === 'left' || key === 'right';

/** The presses that would make one piece's movements. */
export function pressesOf(movements: readonly Movement[], keyRepeat: KeyRepeat): KeyPress[] {
  const delay = Math.ceil(keyRepeat.delay);
  const interval = Math.ceil(keyRepeat.interval);
  const shifts = movements.filter(isShift);
  const presses: KeyPress[] = [];
  /** The place in `presses` of the last for a shift, and whether that key has repeated. */
  let last = 0;
  let isHeld = false;
  let turnedAt = -Infinity;

  function isRepeat(index: number): boolean {
    const { key, tick, isStopped } = shifts[index]!;
    const before = shifts[index - 1];
    const after = shifts[index + 1];
    if (before?.key !== key) return false;
    const gap = tick - before.tick;
    if (gap <= interval) return true;
    // A key that is held at the wall moves the piece again once a turn has made room.
    if (isHeld) return before.isStopped && tick - turnedAt <= interval;
    // A program may repeat keys before each tick or after it.
    if (gap !== delay && gap !== delay - 1) return false;
    // People tap at about this pace too, but then the piece does not run on.
    return isStopped || (after?.key === key && after.tick - tick <= interval);
  }

  let index = 0;
  for (const movement of movements) {
    if (!isShift(movement)) {
      presses.push(movement.key);
      turnedAt = movement.tick;
      continue;
    }
    isHeld = isRepeat(index++);
    if (isHeld) presses[last] = movement.key === 'left' ? 'dasLeft' : 'dasRight';
    else last = presses.push(movement.key) - 1;
  }
  return presses;
}
