// A tick on the plane under a rule table. HashLife runs in turns, each twice the work of the last.
// If following the changes would have been much faster over a turn, that gets a longer one.
// All amounts are counted work, in units of about a nanosecond. No clock is read.
import { ifRoom, tooLittleMemory } from '../allocate';
import { isFull } from '../plane/hashlife';
import { Leaps } from '../plane/leaps';
import { countCells } from '../tree/measure';
import type { Tree } from '../tree/tree';
import { BYTES_A_CELL, Changes, startingWork, windowAround } from './changes';
import { createTablePool } from './hashlife';
import type { TableRule } from './rule-file';

const RESULT_WORK = 500;

/** The work between two reports, and that of HashLife's first turn. */
const WORK_A_PIECE = 20_000_000;

/** Following changes must be this many times as fast, since HashLife gets faster as it learns. */
const MARGIN = 2;

/** A turn on changes is this many times the last on HashLife. */
const TURN_RATIO = 16;

/** The most cells in a window. */
const MAX_AREA = 33_554_432;

/** It holds only the latest cells, so that those behind it can be freed. */
export class TableRun {
  private leaps: Leaps;
  private turn = WORK_A_PIECE;
  /** A generation's work on changes when last seen. It is trusted half as much after each turn. */
  private changesRate = 0;

  constructor(
    private readonly rule: TableRule,
    tree: Tree,
    count: bigint,
    private readonly maxMemory: number,
    stride?: number,
  ) {
    this.leaps = this.startLeaps(tree, count, stride);
  }

  /** Says after each bounded piece of work where it has come to. */
  *pieces(): Generator<Pick<Leaps, 'tree' | 'left' | 'stride'>, void> {
    for (; this.leaps.left > 0n; this.turn *= 2) {
      const rate = yield* this.leap();
      this.changesRate /= 2;
      if (this.changesRate < rate / MARGIN) yield* this.followChanges(rate / MARGIN);
    }
  }

  /** A turn on HashLife. It gives a generation's work, as if the leap under way were done. */
  private *leap(): Generator<Leaps, number> {
    const { leaps } = this;
    const before = leaps.left;
    let work = 0;
    while (leaps.left > 0n && work < this.turn) {
      const results = leaps.advance(WORK_A_PIECE / RESULT_WORK);
      if (results === undefined) throw tooLittleMemory(this.maxMemory);
      work += results * RESULT_WORK;
      yield leaps;
    }
    return work / Number(before - leaps.left + leaps.nextLength);
  }

  /** A turn on changes, for as long as a generation takes less work than `maxRate`. */
  private *followChanges(maxRate: number): Generator<Leaps, void> {
    const { decisions } = this.rule;
    const maxArea = Math.min(MAX_AREA, (this.maxMemory * 1e6) / BYTES_A_CELL);
    let credit = TURN_RATIO * this.turn;
    // The first window may show only that changes are no faster, so it must cost little.
    for (let affordable = this.turn / TURN_RATIO; this.leaps.left > 0n; affordable = credit) {
      const window = windowAround(this.leaps.tree);
      const area = Number(window.width * window.height);
      const starting = startingWork(decisions, area, Number(countCells(this.leaps.tree)));
      if (area > maxArea || starting > affordable) return;
      const changes = ifRoom(() => new Changes(decisions, this.leaps.tree, window));
      if (!changes) return;

      for (credit -= starting; !changes.isAtEdge;) {
        const { left, tree } = this.leaps;
        const isOver = left === 0n || credit <= 0 || isFull(tree.pool, this.maxMemory);
        this.changesRate = changes.rate;
        if (isOver || changes.rate > maxRate) return;
        const ran = changes.advance(Number(left), WORK_A_PIECE);
        credit -= ran.work;
        yield (this.leaps = this.startLeaps(ran.tree, left - BigInt(ran.generations)));
      }
    }
  }

  private startLeaps(tree: Tree, left: bigint, stride?: number): Leaps {
    return new Leaps(tree, left, () => createTablePool(this.rule), this.maxMemory, stride);
  }
}
