import type { GameError } from '@recreo/core';

/** What every rule can be asked, whatever its family. */
export interface Traits {
  /** In Golly's canonical form. */
  readonly name: string;
  /** How many states a cell can be in. State 0 is dead. */
  readonly states: number;
  /** Whether a cell with no live neighbour is born, so that empty space fills. */
  readonly hasB0: boolean;
  /** Whether Golly's macrocells go down to squares of 2 × 2 states under it, even if it has two. */
  readonly hasStateSquares: boolean;
  /** Where the rule has colours of its own, one for each state. */
  readonly colors?: readonly string[];
  /** The text of the rule file that defines it, where its name alone does not. */
  readonly file?: string | undefined;
}

/** The most states in any rule. */
export const MAX_STATES = 256;

/** Makes the error for a rule that cannot be used. */
export type Refuse = (reason: string) => GameError;

/** Ends the refusal of what the root import leaves out. */
export const NEEDS_EXTENDED = 'needs @recreo/life/extended';
