import type { Position, Seed } from '@recreo/core';

/** A string for each row, top first: `A` to `I` for tiles and `.` for an empty cell. */
export type Board = readonly string[];

/** A tile and every tile of its colour joined to it by edges, in any order. */
export type Block = readonly Position[];

/** The sizes that have a name. */
export type Difficulty = 'easy' | 'medium' | 'hard';

/** How a game is scored. */
export interface RuleSet {
  /** `[a, b]`, each from 0 to 2: a block of n scores (n − a)(n − b). */
  readonly offsets: readonly [number, number];
  /** The points for emptying the board, from 0 to 1,000,000. */
  readonly bonus: number;
  /** Whether the end takes (k − 2)² for each colour with k > 2 tiles left. */
  readonly deduction: boolean;
}

/** What a game changes of the classic rules. */
export type Variant = Partial<RuleSet>;

/** How a random board is dealt. */
export interface DealOptions {
  readonly seed: Seed;
  /** From 2 to 9: 4 by default. */
  readonly colors?: number;
  /** Deals a board that can be emptied: false by default. */
  readonly clearable?: boolean;
  /** Another scoring than the classic one. */
  readonly variant?: Variant | undefined;
}

/** A random deal of a named or a given size, or a given board. */
export type Options =
  | (DealOptions & { readonly difficulty: Difficulty })
  | (DealOptions & { readonly rows: number; readonly columns: number })
  | { readonly board: Board; readonly score?: number; readonly variant?: Variant | undefined };

/** A game at one moment. */
export interface State {
  readonly board: Board;
  readonly score: number;
  /** Whether play has ended. A lone tile on 1 × 1 is lost but not finished: it never began. */
  readonly finished: boolean;
  readonly variant?: Variant;
}

/** Removes the block at a position, or the largest one. */
export type Action =
  | { readonly type: 'remove'; readonly row: number; readonly column: number }
  | { readonly type: 'removeLargest' };

/** Where a tile was before a move and where it is after falling and sliding. */
export interface TileMove {
  readonly from: Position;
  readonly to: Position;
}

/** What a move did, in this order: enough to animate it. */
export type GameEvent =
  | {
      readonly type: 'removed';
      readonly color: string;
      readonly tiles: Block;
      /** The change in the score, with any bonus or deduction. */
      readonly points: number;
    }
  | { readonly type: 'moved'; readonly moves: readonly TileMove[] }
  | {
      readonly type: 'gameOver';
      readonly status: 'won' | 'lost';
      /** What the tiles that are left took from the last move's points, if anything. */
      readonly deduction?: number;
    };

/** What a player sees, which in this game is everything. */
export interface View {
  readonly board: Board;
  readonly score: number;
  /** How many tiles are left. */
  readonly tiles: number;
  readonly status: 'playing' | 'won' | 'lost';
  readonly variant?: Variant;
}
