import { EXPLODED, FLAG, isNumber, isUnflagged, MINE } from '../board';
import type { Grid } from '../grid';
import type { Puzzle } from '../types';
import type { Clue } from './field';
import type { Totals } from './layout-set';

/** What the number in the cell `at` says. */
export interface NumberClue extends Clue {
  readonly at: number;
}

/** A position's numbers as they stand. Unlike a `Field`, it deduces nothing from them. */
export class Numbers {
  private readonly read = new Map<number, NumberClue>();

  constructor(
    private readonly position: Puzzle,
    private readonly grid: Grid,
  ) {}

  /** The hidden cells, and the mines among them. */
  countHidden(): Totals {
    const { grid, position } = this;
    const cells = grid.cells();
    const shown = cells.filter((cell) => this.isShownMine(cell)).length;
    const unknown = cells.filter((cell) => this.isHidden(cell)).length;
    return { unknown, mines: position.mines - shown };
  }

  isHidden(cell: number): boolean {
    const mark = this.markAt(cell);
    return mark === FLAG || isUnflagged(mark);
  }

  /** The numbers that touch a hidden cell. */
  around(cell: number): NumberClue[] {
    return this.cluesAt(this.neighborsOf(cell));
  }

  /** The numbers that shared hidden cells link to this one, breadth first. */
  *outwardsFrom(cell: number): Generator<NumberClue, void> {
    // A set that grows while it is walked.
    const reached = new Set(this.around(cell));
    for (const number of reached) {
      yield number;
      for (const shared of number.cells) this.around(shared).forEach((next) => reached.add(next));
    }
  }

  /** Every number that touches a hidden cell, those that account for the most mines first. */
  largestFirst(): NumberClue[] {
    const telling = this.cluesAt(this.grid.cells()).filter(({ cells }) => cells.length > 0);
    return telling.sort((a, b) => b.mines - a.mines);
  }

  private cluesAt(cells: readonly number[]): NumberClue[] {
    return cells.filter((cell) => isNumber(this.markAt(cell))).map((cell) => this.clueAt(cell));
  }

  private clueAt(at: number): NumberClue {
    let clue = this.read.get(at);
    if (!clue) {
      const neighbors = this.neighborsOf(at);
      const shown = neighbors.filter((cell) => this.isShownMine(cell)).length;
      const cells = neighbors.filter((cell) => this.isHidden(cell));
      clue = { at, cells, mines: Number(this.markAt(at)) - shown };
      this.read.set(at, clue);
    }
    return clue;
  }

  private neighborsOf(cell: number): number[] {
    return this.grid.around.map((offset) => cell + offset);
  }

  private isShownMine(cell: number): boolean {
    const mark = this.markAt(cell);
    return mark === MINE || mark === EXPLODED;
  }

  /** The frame has no mark. */
  private markAt(cell: number): string {
    const { row, column } = this.grid.positionOf(cell);
    return this.position.rows[row]?.[column] ?? '';
  }
}
