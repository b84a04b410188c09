// Which passes a search makes. It cannot know how long it will be allowed, so each round is wider.
import type { Random } from '@recreo/core';
import type { Pass } from './kernel';

/** A pass that starts some way into the best game so far. */
export interface Attempt extends Pass {
  /** The share of that game's moves to keep. */
  readonly keep: number;
}

export function* schedule(random: Random): Generator<Attempt, never> {
  for (let width = 1; ; width *= 2) {
    for (const keep of [0, 0.3, 0.5]) yield { width, keep, noise: 1, seed: random.int(0x7fffffff) };
  }
}
