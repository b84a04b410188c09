import type { Tagged } from '@recreo/core';

/** A stretch of an observation. The parts lie one after another, each in reading order. */
export interface Part {
  readonly name: string;
  readonly shape: readonly number[];
  readonly low: number;
  readonly high: number;
}

/** One game's observation, and the index at which each of its parts starts. */
export interface Observation {
  readonly values: Uint8Array | Float32Array;
  readonly starts: readonly number[];
}

/** How one game, under given options, turns into numbers. */
export interface Encoding<View = never> {
  readonly dtype: 'uint8' | 'float32';
  readonly parts: readonly Part[];
  /** How many numbers at the end of an observation seldom change. */
  readonly steady?: number;
  readonly actionCount: number;
  /** The default of `maxSteps`. */
  readonly maxSteps: number;
  /** Makes the encoder of one game, which has these arrays to itself. */
  create(observation: Observation, mask: Uint8Array): Encoder<View>;
}

export interface Encoder<View = never> {
  /** Writes the observation and the mask. `listed` gives the engine's `actions`. */
  observe(view: View, listed: () => readonly Tagged[]): void;
  /** Does the same more quickly for a state in which little has changed, or gives false. */
  follow?(state: never, before: never, listed: () => readonly Tagged[]): boolean;
  /** Set when the steady numbers are written, and cleared by whoever takes note of that. */
  steadyChanged?: boolean;
  /** What an action stands for in the position last observed. */
  decode(action: number): readonly Tagged[];
}

export const part = (name: string, shape: readonly number[], high = 1, low = 0): Part => ({
  name,
  shape,
  low,
  high,
});

export const lengthOf = (shape: readonly number[]): number => shape.reduce((a, b) => a * b, 1);

/** `action`, followed by a step's ticks if it has any. */
export function thenWait(actions: readonly Tagged[], count: number): readonly Tagged[] {
  const tick = { type: 'tick', count };
  return count > 0 ? [...actions, tick] : actions;
}
