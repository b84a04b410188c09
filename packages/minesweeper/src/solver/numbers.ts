import { EXPLODED, FLAG, isNumber, isUnflagged, MINE } from '../board';
import { positionOf, type Grid } from '../grid';
import type { Puzzle } from '../types';
import type { Clue } from './field';
import type { Totals } from './layout-set';

/** What the number in the cell `at` says. */
export interface NumberClue extends Clue {
  readonly at: number;
}

export type Numbers = ReturnType<typeof readNumbers>;

/** A position's numbers as they stand. Unlike a `Field`, it deduces nothing from them. */
export function readNumbers({ rows, mines }: Puzzle, grid: Grid) {
  const neighboursOf = (cell: number) => grid.around[cell]!.map((offset) => cell + offset);
  const isHidden = (cell: number) => markAt(cell) === FLAG || isUnflagged(markAt(cell));
  const countShownMines = (cells: readonly number[]) =>
    cells.map(markAt).filter((mark) => mark === MINE || mark === EXPLODED).length;

  function markAt(cell: number): string {
    const { row, column } = positionOf(grid, cell);
    return rows[row]![column]!;
  }

  const read = new Map<number, NumberClue>();
  function clueAt(at: number): NumberClue {
    if (!read.has(at)) {
      const neighbours = neighboursOf(at);
      const cells = neighbours.filter(isHidden);
      read.set(at, { at, cells, mines: Number(markAt(at)) - countShownMines(neighbours) });
    }
    return read.get(at)!;
  }
  const cluesAt = (cells: number[]) => cells.filter((cell) => isNumber(markAt(cell))).map(clueAt);

  /** The numbers that touch a hidden cell. */
  const around = (cell: number) => cluesAt(neighboursOf(cell));

  return {
    isHidden,
    around,

    /** The hidden cells, and the mines among them. */
    countHidden(): Totals {
      const cells = grid.cellsOf(rows);
      return { unknown: cells.filter(isHidden).length, mines: mines - countShownMines(cells) };
    },

    /** The numbers that shared hidden cells link to this one, breadth first. */
    *outwardsFrom(cell: number): Generator<NumberClue, void> {
      // A set that grows while it is walked.
      const reached = new Set(around(cell));
      for (const number of reached) {
        yield number;
        for (const shared of number.cells) around(shared).forEach((next) => reached.add(next));
      }
    },

    /** Every number that touches a hidden cell, those that account for the most mines first. */
    largestFirst(): NumberClue[] {
      const telling = cluesAt(grid.cellsOf(rows)).filter(({ cells }) => cells.length > 0);
      return telling.sort((a, b) => b.mines - a.mines);
    },
  };
}
