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

/**
 * What a player of the research game weighs in a move. The board is measured after rows clear. A
 * hole is an empty cell with a filled one somewhere above it.
 */
export interface Features {
  /** The piece's bottom row, from 0, plus (its height − 1) / 2. */
  readonly landingHeight: number;
  /** Rows cleared × the piece's cells in them. */
  readonly erodedCells: number;
  /** Changes between filled and empty along the rows. The walls are filled. */
  readonly rowTransitions: number;
  /** Changes between filled and empty up the columns. The floor is filled and the sky empty. */
  readonly columnTransitions: number;
  /** The number of holes. */
  readonly holes: number;
  /** Each empty cell with both neighbours filled adds 1, plus the run of empty cells below it. */
  readonly wells: number;
  /** DT-10's wells: such a cell starts a run of d empty cells, which adds 1 + … + d once. */
  readonly wellRuns: number;
  /** Filled cells above a hole. */
  readonly holeDepth: number;
  /** Rows with a hole. */
  readonly rowsWithHoles: number;
  /** Distinct signed differences in height between neighbours, from −2 to 2. */
  readonly diversity: number;
  /** Rows cleared. */
  readonly rowsCleared: number;
  /** Columns with a hole. */
  readonly columnsWithHoles: number;
  /** The row of the highest hole, from 1, or 0 if there is none. */
  readonly highestHole: number;
  /** Rows with a filled cell above a hole. */
  readonly coveringRows: number;
  /** Empty cells in those rows. */
  readonly coveringGaps: number;
  /** The height of the highest column. */
  readonly pileHeight: number;
  /** The heights of the two outer columns. */
  readonly edgeHeight: number;
  /** Each column that reaches d rows into the top four adds 1 + … + d. */
  readonly crowding: number;
  /** The differences in height between neighbours. */
  readonly bumpiness: number;
  /** The part of each such difference beyond 2. */
  readonly cliffs: number;
  /** Pairs of neighbours of the same height. */
  readonly flats: number;
  /** Pairs of neighbours that differ by 1. */
  readonly steps: number;
  /** Columns at least 2 lower than both neighbours. */
  readonly pits: number;
  /** Columns at least 3 lower than both neighbours. */
  readonly shafts: number;
  /** 1 if an O can land without making a hole. */
  readonly fitsO: number;
  /** How many of S and Z can. */
  readonly fitsSZ: number;
}

/** A player of the research game: a weight for each feature that it uses. */
export type Weights = Partial<Features>;
