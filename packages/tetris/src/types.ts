import type { Position, RandomState, Seed, Status, Tick } from '@recreo/core';

/** One of the seven pieces of the presets. A variant's own come through a type parameter, `Letter`. */
export type Piece = 'I' | 'O' | 'T' | 'S' | 'Z' | 'J' | 'L';

/** One of the 18 one-sided pentominoes. A small letter is the mirror image of its capital. */
// prettier-ignore
export type Pentomino =
  | 'I' | 'T' | 'U' | 'V' | 'W' | 'X'
  | 'F' | 'f' | 'L' | 'l' | 'N' | 'n' | 'P' | 'p' | 'Y' | 'y' | 'Z' | 'z';

/** A letter that can name a piece. */
// prettier-ignore
export type PieceLetter =
  | 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J' | 'K' | 'L' | 'M'
  | 'N' | 'O' | 'P' | 'Q' | 'R' | 'S' | 'T' | 'U' | 'V' | 'W' | 'X' | 'Y' | 'Z'
  | 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j' | 'k' | 'l' | 'm'
  | 'n' | 'o' | 'p' | 'q' | 'r' | 's' | 't' | 'u' | 'v' | 'w' | 'x' | 'y' | 'z';

/** A piece in its box: 1 to 6 rows of as many cells, top first. `#` is filled and `.` is empty. */
export type Square = readonly string[];

/** A square that turns about its middle, or a piece's 1, 2 or 4 turns, clockwise from its spawn. */
export type PieceDrawing = Square | readonly Square[];

/** Pieces by their letters, from A to Z and from a to z. */
export type Pieces<Letter extends string = string> = Readonly<Record<Letter, PieceDrawing>>;

/** Quarter turns clockwise from the spawn state: what SRS calls 0, R, 2 and L. */
export type Rotation = 0 | 1 | 2 | 3;

/**
 * The stack: rows of text as wide as the field, top first, with the last on the floor and nothing above the
 * first. `.` is an empty cell; a piece's letter or `#` is a filled one.
 */
export type Board = readonly string[];

/** The name of a preset. */
export type Rules = 'classic' | 'guideline';

/** How pieces are dealt: from shuffled bags that hold each once, or each with the same odds. */
export type Randomizer = 'bag' | 'uniform';

/** What kind of spin a lock was. */
export type Spin = 'none' | 'mini' | 'full';

/** How far a turn moves a piece: x to the right and y **upwards**, as published tables have it. */
export type Shift = readonly [x: number, y: number];

/**
 * For a turn from each of the rotations 0, R, 2 and L, the shifts to try in order: `[0, 0]`, then
 * up to 31 more, of at most 4 cells each way.
 */
export type ShiftsByRotation = readonly (readonly Shift[])[];

/** The kicks of some pieces. A turn that is left out happens in place or not at all. */
export interface Turns {
  readonly clockwise?: ShiftsByRotation;
  readonly anticlockwise?: ShiftsByRotation;
  readonly half?: ShiftsByRotation;
}

/**
 * How pieces turn when something is in the way, by their letters. A piece that looks the same in
 * every rotation, as the O does, turns only if it is named.
 */
export interface KickTable extends Readonly<Partial<Record<PieceLetter, Turns>>> {
  /** For every piece that is not named, except an I of four cells. */
  readonly JLSTZ?: Turns;
}

/** A kick table, by its name or written out. */
export type Kicks = 'none' | 'classic' | 'srs' | 'srs+' | KickTable;

/**
 * A whole number for a lock that clears 0, 1, 2… lines. One that stops short of five or six repeats
 * its last step: after 500 and 800 come 1,100 and 1,400.
 */
export type ByLines = readonly number[];

/** What scores besides plain lines, before it is multiplied by the level. */
export interface Bonuses {
  /** Points for a mini spin that clears 0 to 4 lines or more, in the place of the plain ones. */
  readonly mini: ByLines;
  /** Points for a full spin that clears 0 to 3 lines, in the place of the plain ones. */
  readonly full: ByLines;
  /** What a difficult clear after another is multiplied by, from 1 to 10. It is rounded down. */
  readonly backToBack: number;
  /** Added for each clearing lock that came in a row before this one. */
  readonly combo: number;
  /** Added for emptying the board with 0 to 4 lines or more. */
  readonly perfectClear: ByLines;
  /** Takes the place of `perfectClear` for four lines or more back to back. */
  readonly backToBackPerfectClear: number;
}

/** The rows that a clear sends to an opponent. Each number is from 0 to 100. */
export interface AttackTable {
  /** For 0 to 4 lines or more without a spin. */
  readonly plain: ByLines;
  /** For 0 to 4 lines or more with a mini spin. */
  readonly mini: ByLines;
  /** For 0 to 3 lines with a full spin. */
  readonly full: ByLines;
  /** Added for a difficult clear after another. */
  readonly backToBack: number;
  /** Added by the number of clearing locks that came in a row before. The last entry repeats. */
  readonly combo: readonly number[];
  /** Sent for emptying the board, in the place of all the rest. */
  readonly perfectClear: number;
}

/** What ends a game besides a top-out. With several fields, whichever is reached first does. */
export interface Goal {
  /** Clearing this many lines wins. */
  readonly lines?: number;
  /** Placing this many pieces wins. */
  readonly pieces?: number;
  /** Emptying the board this many times wins. */
  readonly perfectClears?: number;
  /** The game ends when this much time has passed. */
  readonly ticks?: number;
}

/**
 * All the rules of a game, as plain JSON. Points are whole numbers from 0 to 1,000,000. `PRESETS`
 * and `rulesOf` give the optional fields too.
 */
export interface RuleSet {
  /** The width of the field, from 4 to 40. */
  readonly columns: number;
  /** The height of the field, from 4 to 60. */
  readonly rows: number;
  /** The pieces that are dealt. */
  readonly pieces?: Pieces;
  /** Whether the game has only the pieces of the options `queue` and `held`, and is lost without. */
  readonly finiteQueue?: boolean;
  /** The ticks from a lock until the next piece appears, from 0 to 3,600. */
  readonly entryDelay?: number;
  /** The ticks that are added to those after a lock that clears lines, from 0 to 3,600. */
  readonly clearDelay?: number;
  /** Where a piece appears: in the top rows of the field, or just above it and then a row down. */
  readonly spawn: 'inside' | 'above';
  /** How many of the next pieces are shown, from 0 to 7. */
  readonly preview: number;
  /** Whether a piece may be held. */
  readonly hold: boolean;
  /** What a blocked turn tries. */
  readonly kicks: Kicks;
  /** Whether the action `rotate180` is allowed. */
  readonly halfTurns: boolean;
  /** Which pieces can spin: none, the T by its corners, or any other too if it cannot move. */
  readonly spins: 'none' | 't' | 'all';
  /** The ticks that a row takes at each level from 1, each from 0.01 to 3,600. The last entry repeats. */
  readonly gravity: readonly number[] | null;
  /** Whether a piece locks when gravity finds it resting. */
  readonly gravityLocks: boolean;
  /** The ticks that a piece may rest before it locks, from 1 to 3,600, or `null` for no limit. */
  readonly lockDelay: number | null;
  /** How often moving a piece may restart that delay, from 0 to 1,000, or `null` for no limit. */
  readonly restarts: number | null;
  /** Points for 0 to 4 lines or more, before they are multiplied by the level. */
  readonly lines: ByLines;
  /** Points for each row of a soft drop, whatever the level. */
  readonly softDrop: number;
  /** Points for each row of a hard drop, whatever the level. */
  readonly hardDrop: number;
  /** With `null`, combos, back-to-back chains and perfect clears are not counted at all. */
  readonly bonuses: Bonuses | null;
  /** What the `cleared` event gives as its `attack`. */
  readonly attack: AttackTable;
  /** Whether the action `garbage` is allowed. */
  readonly garbage: boolean;
  /** With `null`, the game goes on until it is lost. */
  readonly goal: Goal | null;
}

/** Changes to a preset. What `bonuses` and `attack` leave out is as under the guideline rules. */
export interface Variant extends Partial<Omit<RuleSet, 'bonuses' | 'attack'>> {
  readonly bonuses?: Partial<Bonuses> | null;
  readonly attack?: Partial<AttackTable>;
}

/** What names a rule set. A state does, and so does a view. */
export interface RuleChoice {
  readonly rules: Rules;
  readonly variant?: Variant;
}

/** How a game starts. */
export interface Options<Letter extends string = Piece> {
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
  readonly held?: Letter | null;
}

/** Where a piece is: `row` and `column` are those of the top left cell of the box it turns in. */
export interface Pose<Letter extends string = Piece> extends Position {
  readonly piece: Letter;
  readonly rotation: Rotation;
}

/** The piece in play, with its timers. */
export interface ActivePiece<Letter extends string = Piece> extends Pose<Letter> {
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
export interface State<Letter extends string = Piece> {
  readonly rules: Rules;
  /** Absent if the game has none. `rulesOf` gives the rules in force. */
  readonly variant?: Variant;
  readonly randomizer: Randomizer;
  /** It has no empty row on top, and may stand taller than the field. */
  readonly board: Board;
  /** `null` during a `delay`, and once the game is over. */
  readonly active: ActivePiece<Letter> | null;
  readonly held: Letter | null;
  /**
   * `used` lasts until the next lock, and the last piece of a finite queue has it too. It is always
   * `off` under rules that have no hold.
   */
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
  /** Only under rules with an entry or a clear delay: the ticks until the next piece appears. */
  readonly delay?: number;
  /** Only under a goal of pieces: how many have been placed. */
  readonly pieces?: number;
  /** Only under a goal of perfect clears: how many there have been. */
  readonly perfectClears?: number;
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
export type GameEvent<Letter extends string = Piece> =
  /** A delay has passed. A piece that comes without one has no event. */
  | { readonly type: 'spawned'; readonly piece: Letter }
  | { readonly type: 'shifted'; readonly columns: -1 | 1 }
  | { readonly type: 'rotated'; readonly kick: number }
  | { readonly type: 'softDropped' }
  | { readonly type: 'hardDropped'; readonly rows: number }
  | { readonly type: 'held'; readonly piece: Letter }
  | {
      readonly type: 'locked';
      readonly piece: Letter;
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
export interface View<Letter extends string = Piece> extends Omit<
  State<Letter>,
  'active' | 'queue' | 'bag' | 'random'
> {
  /** The rows of the field, without the active piece. */
  readonly cells: readonly string[];
  /** The piece in play and the cells that it covers. Rows above the field are negative. */
  readonly active: (ActivePiece<Letter> & { readonly cells: readonly Position[] }) | null;
  /** Where a hard drop would leave the active piece. Empty if there is none. */
  readonly ghost: readonly Position[];
  /** The next pieces, the first to come first. */
  readonly preview: readonly Letter[];
  /**
   * The pieces left in the bag after the preview, in the order of the rule set's `pieces` and not
   * that of the deal. Empty if a new bag comes next, and under the uniform randomizer.
   */
  readonly bag: readonly Letter[];
  readonly status: Status;
  /** Only under a finite queue: how many pieces are still in it, those of the preview included. */
  readonly remaining?: number;
  /** Only in a match: the rows of each attack that waits to rise, the oldest first. */
  readonly incoming?: readonly number[];
}
