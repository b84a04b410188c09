import type { RandomState, Seed } from '@recreo/core';
import type { Piece } from '../types';

/** How a research game starts. */
export interface Options {
  /** Deals the pieces that `playResearchGame` does. */
  readonly seed: Seed;
  /** The board's rows, from 4 to 20; 10 by default. It has 10 columns. */
  readonly height?: number;
}

/** A research game at one moment. */
export interface State {
  /** Every row, from the floor up, as a mask whose lowest bit is the leftmost column. */
  readonly rows: readonly number[];
  /** The piece to drop. */
  readonly piece: Piece;
  /** Rows cleared, which is the score. */
  readonly lines: number;
  /** Pieces placed. */
  readonly pieces: number;
  readonly random: RandomState;
}

/** Drops the piece. One that would stick out of the top is refused. */
export interface Action {
  readonly type: 'drop';
  /** Quarter turns clockwise. The I, S and Z have only 0 and 1, and the O only 0. */
  readonly rotation: number;
  /** Of its leftmost cell. */
  readonly column: number;
}

/** What a drop did. */
export type GameEvent =
  | { readonly type: 'dropped'; readonly lines: number }
  | { readonly type: 'gameOver'; readonly status: 'lost' };

/** What a player may know. */
export interface View extends Omit<State, 'random'> {
  /** The board as text, top first: `#` is filled and `.` empty. */
  readonly cells: readonly string[];
  /** `lost` once every drop sticks out of the top. */
  readonly status: 'playing' | 'lost';
}
