import type { Spot, Stack } from './stack';

/** What the bot aims for, as costs of which the search finds the least sum. */
export interface Evaluation {
  /** The cost of locking a piece at `spot`, which fills the rows in the mask `full`. */
  move(spot: Spot, full: number): number;
  /** The cost of a stack's holes, which is quick to find and rules out most drops. */
  holes(stack: Stack): number;
  /** The rest of a stack's cost. It is never negative. */
  shape(stack: Stack): number;
}
