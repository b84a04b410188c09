import type { Replay } from '@recreo/core';
import type { Action, Options } from '../types';

/** The formats that `parseVideo` reads. */
export type VideoFormat = 'AVF' | 'EVF' | 'MVF' | 'RAWVF' | 'RMV';

/** Clicks by kind. A chord is one click, whichever buttons made it. */
export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly chord: number;
}

/** Where the mouse was at one moment. */
export interface PathPoint {
  /** By the game's clock, so it is negative before the first reveal. */
  readonly milliseconds: number;
  /** In cells from the left edge of the board: 0.5 is the middle of the first column. */
  readonly x: number;
  /** In cells from its top edge. */
  readonly y: number;
  /** The sum of the buttons held, as in the DOM: 1 left, 2 right and 4 middle. */
  readonly buttons: number;
}

/** A game that another program recorded. */
export interface Video {
  readonly format: VideoFormat;
  /** With its version. It is empty if the file does not say, and so is `player`. */
  readonly program: string;
  readonly player: string;
  /** The time of the game. The replay has it to the nearest tick. */
  readonly milliseconds: number;
  /** It has an action for each click on the board, even one that did nothing. */
  readonly replay: Replay<Options, Action>;
  /** Those beside the board too. */
  readonly clicks: Clicks;
  readonly path: readonly PathPoint[];
}
