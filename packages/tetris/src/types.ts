import type { Position, RandomState, Seed, Status, Tick } from '@recreo/core';
import type { Variant } from './rules';

/** One of the seven pieces. */
export type Piece = 'I' | 'O' | 'T' | 'S' | 'Z' | 'J' | 'L';

/** Quarter turns clockwise from the spawn state: what SRS calls 0, R, 2 and L. */
export type Rotation = 0 | 1 | 2 | 3;

/**
 * The stack: rows of text as wide as the field, top first, with the last on the floor and nothing above the
 * first. `.` is an empty cell; a piece's letter or `#` is a filled one.
 */
export type Board = readonly string[];

/** The name of a preset. */
export type Rules = 'classic' | 'guideline';

/** How pieces are dealt: from shuffled bags of seven, or each with the same odds. */
export type Randomizer = 'bag' | 'uniform';

/** What kind of spin a lock was. */
export type Spin = 'none' | 'mini' | 'full';

/** How a game starts. */
export interface Options {
  readonly seed: Seed;
  /** `classic` by default. */
  readonly rules?: Rules;
  /** Changes to those rules. */
  readonly variant?: Variant;
  /** `bag` by default. */
  readonly randomizer?: Randomizer;
  /** From 1 to 1,000: 1 by default. */
  readonly level?: number;
  /** No taller than the field, and with no full row: empty by default. */
  readonly board?: Board;
  /** Letters to deal before any random piece. The first is the active piece. */
  readonly queue?: string;
  /** A piece to start with in the hold, under rules that have one. */
  readonly held?: Piece | null;
}

/** Where a piece is: `row` and `column` are those of the top left cell of the box it turns in. */
export interface Pose extends Position {
  readonly piece: Piece;
  readonly rotation: Rotation;
}

/** The piece in play, with its timers. */
export interface ActivePiece extends Pose {
  /** The time since gravity last pulled, in millionths of a tick. */
  readonly fall: number;
  /** The ticks that it has rested since the lock delay last started. */
  readonly rested: number;
  /** How often the lock delay has been restarted since it reached its `lowest` row. */
  readonly restarts: number;
  /** The lowest row that any of its cells has reached. */
  readonly lowest: number;
  /**
   * If its last movement was a turn, which kick that took, from 0 (none). Those of a half turn
   * are negative, since only the fifth kick of a quarter turn makes a T-spin full.
   */
  readonly kick: number | null;
}

/** A game at one moment. */
export interface State {
  readonly rules: Rules;
  /** Absent if the game has none. `rulesOf` gives the rules in force. */
  readonly variant?: Variant;
  readonly randomizer: Randomizer;
  /** It has no empty row on top, and may stand taller than the field. */
  readonly board: Board;
  /** `null` once the game is over. */
  readonly active: ActivePiece | null;
  readonly held: Piece | null;
  /** `used` lasts until the next lock. It is always `off` under rules that have no hold. */
  readonly hold: 'off' | 'ready' | 'used';
  /** The pieces to come: the preview, then any that remain of the `queue` option. */
  readonly queue: string;
  /** The pieces that are drawn but not yet in the queue, in order. Hidden from the player. */
  readonly bag: string;
  readonly random: RandomState;
  readonly score: number;
  readonly level: number;
  readonly lines: number;
  /** How many locks in a row have cleared lines. Always 0 under rules without bonuses. */
  readonly combo: number;
  /** Whether the last clear was a difficult one. Always false under rules without bonuses. */
  readonly backToBack: boolean;
  /** The time played. */
  readonly ticks: number;
}

/** What a player can do under any rules. */
export interface Move {
  readonly type: 'left' | 'right' | 'softDrop' | 'hardDrop' | 'rotateCw' | 'rotateCcw' | 'hold';
}

/** A move, or the half turn that a variant with `halfTurns` adds to them. */
export interface AnyMove {
  readonly type: Move['type'] | 'rotate180';
}

/**
 * Rows that rise from the floor, full but for one column. It needs a variant with `garbage`, and
 * `step` demands both numbers.
 */
/* eslint-disable @typescript-eslint/no-explicit-any -- `{ type }` must compile as an `Action` for
every `Action['type']`, and these fields must read as numbers. No stricter type allows both. */
export interface Garbage {
  readonly type: 'garbage';
  /** A whole number from 1 to 100. */
  readonly rows?: any;
  /** The empty column, counted from 0. */
  readonly hole?: any;
}
/* eslint-enable @typescript-eslint/no-explicit-any */

/** A move, the passing of time, or garbage. */
export type Action = AnyMove | Tick | Garbage;

/** What an action did, in the order in which it happened. Falling by gravity is silent. */
export type GameEvent =
  | { readonly type: 'shifted'; readonly columns: -1 | 1 }
  | { readonly type: 'rotated'; readonly kick: number }
  | { readonly type: 'softDropped' }
  | { readonly type: 'hardDropped'; readonly rows: number }
  | { readonly type: 'held'; readonly piece: Piece }
  | {
      readonly type: 'locked';
      readonly piece: Piece;
      readonly cells: readonly Position[];
      readonly spin: Spin;
      /** All that the lock scored, with the lines that it cleared and without the drop. */
      readonly points: number;
    }
  | {
      readonly type: 'cleared';
      /** The full rows, top first, where they were before they went. */
      readonly rows: readonly number[];
      /** The stack with those rows still in it. */
      readonly board: Board;
      /** How many clearing locks came in a row before this one. */
      readonly combo: number;
      /** Whether it scored as a difficult clear after another. */
      readonly backToBack: boolean;
      /** Whether it earned the bonus for emptying the board. */
      readonly perfect: boolean;
      /** The rows that it sends to an opponent. The engine always gives it. */
      readonly attack?: number;
    }
  | { readonly type: 'garbageAdded'; readonly rows: number; readonly hole: number }
  | { readonly type: 'levelUp'; readonly level: number }
  | { readonly type: 'gameOver'; readonly status: Exclude<Status, 'playing'> };

/** What a player may know: all of the state but the pieces beyond the preview. */
export interface View extends Omit<State, 'active' | 'queue' | 'bag' | 'random'> {
  /** The rows of the field, without the active piece. */
  readonly cells: readonly string[];
  /** The piece in play and the cells that it covers. Rows above the field are negative. */
  readonly active: (ActivePiece & { readonly cells: readonly Position[] }) | null;
  /** Where a hard drop would leave the active piece. Empty once the game is over. */
  readonly ghost: readonly Position[];
  /** The next pieces, the first to come first. */
  readonly preview: readonly Piece[];
  /**
   * The pieces left in the bag after the preview, in the order IOTSZJL and not that of the deal.
   * Empty if a new bag comes next, and under the uniform randomizer.
   */
  readonly bag: readonly Piece[];
  readonly status: Status;
  /** Only in a match: the rows of each attack that waits to rise, the oldest first. */
  readonly incoming?: readonly number[];
}
