import type { Seed } from '@recreo/core';
import type { Box, Cell, Point, Whole } from './geometry';
import type { Universe } from './universe';

export type { Box, Cell, Picture, Point, Whole } from './geometry';

/** What a pattern file holds. It is plain JSON, so it can go in options, actions and messages. */
export interface Pattern {
  /** The live cells at their positions, packed. To look at them, `initialize` a state. */
  readonly cells: string;
  /** Only where the file gave no position: the size of what it drew, to centre that on a grid. */
  readonly frame?: { readonly width: number; readonly height: number };
  /** The rule, with the grid if there is one: `B3/S23`, `B36/S23:T64,48`. */
  readonly rule?: string;
  /** The text of the rule file that defines `rule`, where the pattern carries one. */
  readonly ruleFile?: string;
  /** The generation, in decimal digits. */
  readonly generation?: string;
  readonly name?: string | undefined;
  readonly author?: string | undefined;
  /** One for each line. */
  readonly comments?: readonly string[] | undefined;
  /** What was dropped in reading the file, such as the marks of LifeHistory. */
  readonly warnings?: readonly string[];
}

/** The formats that can be written. */
export type PatternFormat = 'rle' | 'plaintext' | 'macrocell';

/** A universe and what lives in it. With no options it is the empty plane, under B3/S23. */
export interface Options {
  /** The first live cells: a parsed pattern, or the text of a file. */
  readonly pattern?: Pattern | string;
  /** With `height`, makes a bounded grid. Otherwise the rule or the pattern may, or it is the plane. */
  readonly width?: number;
  readonly height?: number;
  /** Joins a grid's opposite edges into a torus. Otherwise all beyond them is dead. */
  readonly wrap?: boolean;
  /** Replaces the pattern's rule: `B36/S23`, `23/3`, `B3/S23:T64,48`. */
  readonly rule?: string;
  /**
   * The text of one of Golly's `.rule` files, for `@recreo/life/extended`. It defines the rule of its
   * name, which is the rule if nothing names another.
   */
  readonly ruleFile?: string;
  /** With `seed`, fills a grid at random: the chance that each cell lives, 0.5 by default. */
  readonly density?: number;
  readonly seed?: Seed;
  /** The megabytes that the plane may fill before it collects its garbage: 1,024 by default. */
  readonly maxMemory?: number;
}

/** A universe at one moment. It is opaque: read it with this package's functions. */
export interface State {
  readonly generation: bigint;
  /** @internal */
  readonly universe: Universe;
}

/** Lets generations pass, or edits the cells. `place` adds a pattern by its live cells' top left. */
export type Action =
  | { readonly type: 'tick'; readonly count?: Whole }
  | { readonly type: 'set'; readonly cells: readonly Cell[] }
  | { readonly type: 'clear'; readonly cells: readonly Point[] }
  | {
      readonly type: 'place';
      readonly pattern: Pattern | string;
      readonly x: Whole;
      readonly y: Whole;
    };

/** What an action did. A tick gives one event whatever its count, with the generation reached. */
export type GameEvent =
  { readonly type: 'ticked'; readonly generation: string } | { readonly type: 'edited' };

/** A summary, with decimal strings for what may pass 2^53. `render` gives the cells. */
export interface View {
  /** In Golly's canonical form, such as `B3/S23` or `345/2/4`, without the grid. */
  readonly rule: string;
  /**
   * The grid, or `null` on the plane. A side of 0 is endless. Only a twisted or shifted grid has
   * `seams`, which is what follows the rule's colon, such as `K40*,20`.
   */
  readonly grid: (Box<number> & { readonly wrap: boolean; readonly seams?: string }) | null;
  readonly generation: string;
  /** Only in the odd generations of endless space that flashes under B0: its dead cells count as live. */
  readonly inverted?: true;
  readonly population: string;
  /** The smallest box around the live cells. */
  readonly bounds: Box<string>;
}

/** A window on a universe, by its top left cell. */
export interface Viewport extends Point<Whole | bigint> {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** The cells along a pixel's side, a power of two: 1 by default. */
  readonly scale?: number;
}
