import type { Position, RandomState, Seed, Tick } from '@recreo/core';

/**
 * What a player sees, a string for each row, top first: `0` to `8` for a revealed cell, `#` for a
 * hidden one, `F` for a flag and `?` for a question mark. After a loss, `*` is a mine and `X` one
 * that went off. `-` is a gap, where a shaped board has no cell.
 */
export type Board = readonly string[];

/** Where the mines are, a string for each row, top first: `*` a mine, `.` a safe cell, `-` a gap. */
export type Layout = readonly string[];

/** The outline of a board, a string for each row, top first: `.` for a cell and `-` for a gap. */
export type Shape = readonly string[];

/** The way from a cell to a neighbour: so many rows down, and so many columns to the right. */
export type Offset = readonly [rows: number, columns: number];

/**
 * The cells that a number counts: the eight around it, the four beside it, those a knight's move
 * away, the six around a hexagon, or up to eight offsets, each with its opposite. The odd rows of
 * hexagons, counted from 0, sit half a cell to the right.
 */
export type Neighbours = 'square' | 'cross' | 'knight' | 'hex' | readonly Offset[];

/** A position to solve: a board, and how many mines it holds in all. A `View` is one. */
export interface Puzzle {
  readonly rows: Board;
  readonly mines: number;
  /** Its `neighbours` and `wrap` say what the numbers count. */
  readonly variant?: Variant;
}

/** The sizes that have a name. */
export type Difficulty = 'easy' | 'medium' | 'hard';

/** What the first reveal is sure of: a clear cell with clear neighbours, or only a clear cell. */
export type FirstClick = 'opening' | 'safe';

/** The sides of a board and the mines on it. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
  readonly mines: number;
}

/** Every rule that a variant can change. */
export interface RuleSet {
  /** Allows `tick`. Time runs from the first reveal to the end, and `result` gives it. */
  readonly clock: boolean;
  /** A flag turns into a question mark before it goes. The mark blocks nothing. */
  readonly questionMarks: boolean;
  /** What a number counts, a zero opens and a chord reveals. */
  readonly neighbours?: Neighbours;
  /** The top edge joins the bottom, and the left joins the right. */
  readonly wrap?: boolean;
}

/** Changes to the classic rules. */
export type Variant = Partial<RuleSet>;

/** How mines are laid at the first reveal. */
export interface DealOptions {
  readonly seed: Seed;
  /** `'opening'` by default. */
  readonly firstClick?: FirstClick;
  /** Deals a board that deduction alone can clear: false by default. */
  readonly noGuess?: boolean;
  /** Which places of the board are cells: all by default. */
  readonly shape?: Shape;
  /** A cell that is revealed as the game begins, so that one seed is one board for everybody. */
  readonly start?: Position;
  readonly variant?: Variant;
}

/** A random deal of a named size or a given size, or a given layout. */
export type Options =
  | (DealOptions & { readonly difficulty: Difficulty })
  | (DealOptions & Size)
  | { readonly layout: Layout; readonly start?: Position; readonly variant?: Variant };

/** A deal whose sides are its shape's. It is apart from `Options`, which narrow to a `Size`. */
export type ShapedOptions = DealOptions & { readonly shape: Shape; readonly mines: number };

/** A game at one moment. It holds the mines: show players the `view`. */
export interface State {
  readonly board: Board;
  readonly mines: number;
  /** Null if the layout was given, so that the first reveal is sure of nothing. */
  readonly firstClick: FirstClick | null;
  readonly noGuess: boolean;
  /** Null until the mines are laid. */
  readonly layout: Layout | null;
  /** The generator that will lay the mines. Null once they are laid. */
  readonly random: RandomState | null;
  /** How many safe cells are revealed. */
  readonly revealed: number;
  /** How many flags stand. */
  readonly flags: number;
  readonly status: 'playing' | 'won' | 'lost';
  /** How many places are no cell, if any. */
  readonly gaps?: number;
  readonly variant?: Variant;
  /** The time since the first reveal, if the variant has a clock. */
  readonly ticks?: number;
}

/** A move or, if the variant has a clock, the passing of time. */
export type Action = Move | Tick;

/** Reveals a cell, reveals around a number, or toggles a flag (`on` sets or clears it instead). */
export type Move =
  | { readonly type: 'reveal'; readonly row: number; readonly column: number }
  | { readonly type: 'chord'; readonly row: number; readonly column: number }
  | { readonly type: 'flag'; readonly row: number; readonly column: number; readonly on?: boolean };

/** A cell that was revealed. */
export interface RevealedCell extends Position {
  /** The mines among its neighbours. */
  readonly count: number;
}

/** What an action did, in this order. Revealed cells are listed as the flood reached them. */
export type GameEvent =
  | {
      readonly type: 'flagged';
      readonly row: number;
      readonly column: number;
      readonly on: boolean;
    }
  | {
      readonly type: 'questioned';
      readonly row: number;
      readonly column: number;
      readonly on: boolean;
    }
  | { readonly type: 'revealed'; readonly cells: readonly RevealedCell[] }
  | { readonly type: 'exploded'; readonly cells: readonly Position[] }
  | { readonly type: 'gameOver'; readonly status: 'won' | 'lost' };

/** What a player sees. It tells nothing about a hidden cell until the game is over. */
export interface View extends Puzzle {
  /** How many flags stand. A mine counter shows `mines - flags`. */
  readonly flags: number;
  /** How many safe cells are revealed. */
  readonly revealed: number;
  /** The flags on safe cells after a loss, and none before. */
  readonly wrongFlags: readonly Position[];
  /** Null if the layout was given. */
  readonly firstClick: FirstClick | null;
  readonly noGuess: boolean;
  readonly status: 'playing' | 'won' | 'lost';
  readonly variant?: Variant;
  /** The time since the first reveal, if the variant has a clock. */
  readonly ticks?: number;
}
