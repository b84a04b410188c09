import type { Seed } from '@recreo/core';
import type { Board } from '../types';

/** One of the six functions that a student writes. */
export type FunctionName =
  'initialize' | 'getBlock' | 'largestBlock' | 'points' | 'sortBlock' | 'removeBlock';

/** Which random boards are tried after the fixed ones. */
export interface ExerciseOptions {
  /** 0 by default. */
  readonly seed?: Seed;
  /** How many, up to 100,000: 100 by default. */
  readonly boards?: number;
}

/** The smallest case that a function gets wrong. */
export interface Failure {
  /** The board of the call. `initialize` has none, and neither has a function that is missing. */
  readonly board?: Board;
  /** The call, as it could be typed. */
  readonly call?: string;
  /** What was expected, and what came instead. */
  readonly message: string;
}

/** How one function did. */
export type FunctionReport =
  | { readonly passed: true; readonly cases: number }
  | { readonly passed: false; readonly failure: Failure };

/** How all six did. */
export interface ExerciseReport {
  readonly passed: boolean;
  readonly functions: Readonly<Record<FunctionName, FunctionReport>>;
}
