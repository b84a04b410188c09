// The ways to look for a better game. Each is one pass of beam search, and most keep a part of a good
// game: they play its early moves outright, and are guided along the rest. The ranges of the random
// settings are those that did well on boards of our own dealing.
import type { Random } from '@recreo/core';
import { countColors, extentOf } from '../board';
import type { Board, State } from '../types';
import type { Guide, Pass } from './kernel';
import { originOf, playExcerpt, type Line, type Tiles } from './line';
import type { Move } from './types';

/** A pass over the games that begin with `opening`, which leads to `from`. */
export interface Attempt {
  readonly opening: readonly Move[];
  readonly from: State;
  readonly pass: Pass;
}

/** Whether a column, by its place at the start, is in some stretch of the board. */
type Stretch = (origin: number) => boolean;

/** With fewer tiles than this share of the commonest, the saved colour's large block has gone. */
const MOSTLY_GONE = 0.5;

/** Draws attempts on one board. */
export class Attempts {
  constructor(
    private readonly start: State,
    private readonly random: Random,
  ) {}

  /** A game from nothing. It saves one of the commonest colours. */
  afresh(width: number): Attempt {
    const { start } = this;
    const colors = this.rankColors(start.board, 0.8).slice(0, 1);
    return { opening: [], from: start, pass: this.pass(start.board, width, colors, []) };
  }

  /** A game that is like `line` but for one stretch of columns, where it keeps away from it. */
  branch(line: Line, width: number): Attempt {
    const stretch = this.stretch(2, 5);
    const kept = earlyBlocks(line, this.between(0.4, 0.9), (block) => !touches(block, stretch));
    const guide = guideOf(line, stretch, this.between(-25, 0), this.between(15, 60));
    return this.follow(line, kept, width, [guide]);
  }

  /** Keeps the start of `line`, and searches the rest again. */
  reworkEnding(line: Line, width: number): Attempt {
    const kept = earlyBlocks(line, this.between(0.55, 1.1));
    const guide = guideOf(line, () => true, this.between(-5, 15), 0);
    return this.follow(line, kept, width, [guide]);
  }

  /** Keeps most of `line`, but goes back further in one stretch of columns. */
  reworkColumns(line: Line, width: number): Attempt {
    const stretch = this.stretch(0.7, 4);
    const share = this.between(0.6, 1.1);
    const { length } = earlyBlocks(line, share * this.between(0.15, 0.95));
    const kept = earlyBlocks(line, share, (block, i) => i < length || !touches(block, stretch));
    const guide = guideOf(line, stretch, this.between(-5, 15), this.between(20, 120));
    return this.follow(line, kept, width, [guide]);
  }

  /** Plays as `donor` in one stretch of columns, and as `line` in the rest. */
  cross(line: Line, donor: Line, width: number): Attempt {
    const stretch = this.stretch(2, 7);
    const share = this.between(0.6, 1.1);
    const isWithin = (block: Tiles) => block.every((tile) => stretch(originOf(tile)));
    const kept = [
      ...earlyBlocks(line, share, (block) => !touches(block, stretch)),
      ...earlyBlocks(donor, share * this.between(0.3, 1), isWithin),
    ];
    const points = this.between(20, 120);
    const guides = [guideOf(line, stretch, 0, points), guideOf(donor, stretch, points, 0)];
    return this.follow(line, kept, width, guides);
  }

  private follow(line: Line, kept: readonly Tiles[], width: number, guides: Guide[]): Attempt {
    const { opening, from } = playExcerpt(this.start, kept);
    const colors = line.colors.slice(0, this.random.float() < 0.6 ? 2 : 1);
    const pass = this.pass(from.board, width, colors, guides);
    // The bonus is worth more than all else that such a game could gain.
    const leftoverWeight = pass.leftoverWeight * (line.cleared ? 1 : this.between(1, 2));
    return { opening, from, pass: { ...pass, leftoverWeight } };
  }

  /** `wanted` is the colour to save, and perhaps the one to gather next. */
  private pass(board: Board, width: number, wanted: readonly string[], guides: Guide[]): Pass {
    const counts = countColors(board);
    const most = Math.max(...counts.values());
    const isLeft = (color: string, role: number) =>
      (counts.get(color) ?? 0) > (role === 0 ? MOSTLY_GONE * most : 0);
    const first = wanted.filter(isLeft);
    const [saved = '', second = '', ...rest] = new Set([...first, ...this.rankColors(board, 0.6)]);
    return {
      width,
      // The rest keep one order, so that the kernel finds their columns in its cache.
      colors: saved + second + rest.sort().join(''),
      flawWeight: this.between(0.5, 1.3),
      pointsWeight: this.between(0.7, 2.1),
      leftoverWeight: this.between(0.5, 1.6),
      noise: this.between(0, 25),
      seed: this.random.int(0x7fffffff),
      guides,
    };
  }

  /** The colours by their tiles, each counted as a random share, from `least` up to the whole. */
  private rankColors(board: Board, least: number): string[] {
    return [...countColors(board)]
      .map(([color, count]) => ({ color, weight: count * this.between(least, 1) }))
      .sort((a, b) => b.weight - a.weight)
      .map(({ color }) => color);
  }

  /** Reaches from `least` to `most` columns each way. */
  private stretch(least: number, most: number): Stretch {
    const middle = this.between(-1, extentOf(this.start.board).columns);
    const reach = this.between(least, most);
    return (origin) => Math.abs(origin - middle) < reach;
  }

  private between(low: number, high: number): number {
    return low + (high - low) * this.random.float();
  }
}

/** Those that pass the test, in a share of the moves that gather the saved colour. */
function earlyBlocks(
  { blocks, peak }: Line,
  share: number,
  test: (block: Tiles, index: number) => boolean = () => true,
): Tiles[] {
  // A game with no great block may have its largest anywhere.
  const gathering = Math.max(peak, 0.7 * blocks.length);
  return blocks.slice(0, Math.min(Math.floor(share * gathering), blocks.length - 1)).filter(test);
}

const touches = (block: Tiles, stretch: Stretch) => block.some((tile) => stretch(originOf(tile)));

function guideOf({ stages }: Line, stretch: Stretch, inside: number, outside: number): Guide {
  return { stages, pointsAt: (origin) => (stretch(origin) ? inside : outside) };
}
