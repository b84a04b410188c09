/** After a stall, a game skips the time beyond this rather than race through it. */
const MAX_FRAME_MS = 250;

/** Turns the times of frames, which come at any rate, into whole ticks at a fixed one. */
export interface Clock {
  /** The ticks due at `now`, and how far it is into the next one, from 0 to 1. */
  advance(now: number): { readonly ticks: number; readonly fraction: number };
}

export function createClock(ticksPerSecond: () => number): Clock {
  let last: number | undefined;
  // Starting mid-tick keeps a display at the game's own rate from jittering between 0 and 2 ticks.
  let owed = 0.5;
  return {
    advance(now) {
      owed += (Math.min(now - (last ?? now), MAX_FRAME_MS) * ticksPerSecond()) / 1000;
      last = now;
      const ticks = Math.floor(owed);
      owed -= ticks;
      return { ticks, fraction: owed };
    },
  };
}
