import type { RandomState, Seed, Status, Tick } from '@recreo/core';
import type { AnyMove, GameEvent, Piece, State, Variant, View } from '../types';

/** One of the two players. */
export type Side = 0 | 1;

/** A value for each player. */
export type Pair<Value> = readonly [Value, Value];

/** How a match starts. */
export interface MatchOptions {
  /** Both players get the pieces of a game with this seed. */
  readonly seed: Seed;
  /** Changes to the guideline rules, for both. */
  readonly variant?: Variant;
  /** Only under a variant with `finiteQueue`: the letters of the pieces that each player gets. */
  readonly queue?: string;
  /**
   * The ticks that an attack takes to arrive, from 1 to 3,600. Until then it neither rises nor can
   * be cancelled, so two moves of one tick give the same match in either order.
   */
  readonly garbageDelay?: number;
}

/** Garbage that waits to rise. */
export interface Attack {
  readonly rows: number;
  /** The empty column. Hidden from the players until it rises. */
  readonly hole: number;
  /** Only with a `garbageDelay`: the tick at which it arrives. */
  readonly due?: number;
}

/** One player's half of a match. */
export interface SideState<Letter extends string = Piece> {
  readonly game: State<Letter>;
  /** The attacks that wait to rise under this player's stack, the oldest first. */
  readonly incoming: readonly Attack[];
  /** The rows of all this player's attacks, those that cancelled garbage included. */
  readonly sent: number;
}

/** A match at one moment. */
export interface MatchState<Letter extends string = Piece> {
  /** Absent if the match has none. */
  readonly variant?: Variant;
  readonly players: Pair<SideState<Letter>>;
  /** Draws the holes. */
  readonly random: RandomState;
  /** Absent if the match has none. */
  readonly garbageDelay?: number;
  /** Only with that delay: a move has ended one game, and the other player has the rest of the tick. */
  readonly lastTick?: true;
}

/** A move of one player. */
export interface MatchMove extends AnyMove {
  readonly player: Side;
}

/** A move, the passing of time for both players, or a resignation, which loses at once. */
export type MatchAction = MatchMove | Tick | { readonly type: 'resign'; readonly player: Side };

/** What an action did: the events of either game, each with its `player`, and those of the match. */
export type MatchEvent<Letter extends string = Piece> =
  | (Exclude<GameEvent<Letter>, { readonly type: 'gameOver' }> & { readonly player: Side })
  | {
      readonly type: 'attacked';
      readonly player: Side;
      /** The rows that went to the opponent. */
      readonly rows: number;
      /** The rows that went on cancelling the player's own incoming garbage. */
      readonly cancelled: number;
    }
  | {
      readonly type: 'gameOver';
      readonly status: Exclude<Status, 'playing'>;
      readonly winner: Side | null;
    };

/** A player's game, as an ordinary view that any Tetris bot can play from. */
export interface SideView<Letter extends string = Piece> extends View<Letter> {
  readonly incoming: readonly number[];
  /** Only with a `garbageDelay`: the attacks that are on their way, each with its tick of arrival. */
  readonly arriving?: readonly { readonly rows: number; readonly due: number }[];
  /** The rows of all this player's attacks, those that cancelled garbage included. */
  readonly sent: number;
}

/** What both players may know. */
export interface MatchView<Letter extends string = Piece> {
  /** Absent if the match has none. */
  readonly variant?: Variant;
  /** Absent if the match has none. */
  readonly garbageDelay?: number;
  readonly players: Pair<SideView<Letter>>;
  readonly ticks: number;
  /** From the side of player 0. A draw is `ended`. */
  readonly status: Status;
  /** `null` while the match goes on, and after a draw. */
  readonly winner: Side | null;
}
