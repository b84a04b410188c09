// The move to show a person: of the safe cells, the one whose reason is the quickest to see.
import { GameError, type Position } from '@recreo/core';
import { FLAG } from '../board';
import { checkPuzzle } from '../puzzle';
import type { View } from '../types';
import type { SolverOptions } from './budget';
import { explain, type Explanation } from './explain';
import { nextMoves } from './next-moves';
import { probabilities, safeCells } from './probabilities';

/** A cell to reveal, and why. */
export interface Hint {
  /** It is under a flag only if every safe cell is. */
  readonly cell: Position;
  /** Its chance of a mine: 0 unless no cell is safe. */
  readonly risk: number;
  /** Null for a guess, for the first reveal of a deal, and if finding it is over the budget. */
  readonly reason: Explanation | null;
}

/** Each reason takes a count of the whole position, so a larger board has fewer compared. */
const CELLS_COUNTED = 20_000;

/**
 * The safe cell that is the easiest to explain, or else the best guess, or null if the game is over.
 *
 * @throws `impossible` and `over-budget` as `probabilities` does.
 */
export function hint(view: View, options: SolverOptions = {}): Hint | null {
  const { rows } = checkPuzzle(view);
  if (view.status !== 'playing') return null;
  const { firstClick } = view;
  const safe = safeCells(view, options);
  if (safe.length === 0) {
    const cell = nextMoves(view, { ...options, firstClick })[0]!;
    const unlaid = firstClick !== null && view.revealed === 0;
    const risk = unlaid ? 0 : probabilities(view, options)[cell.row]![cell.column]!;
    return { cell, risk, reason: null };
  }

  const unflagged = safe.filter(({ row, column }) => rows[row]![column] !== FLAG);
  const compared = Math.ceil(CELLS_COUNTED / (rows.length * rows[0]!.length));
  const cells = (unflagged.length > 0 ? unflagged : safe).slice(0, compared);
  let best: Hint = { cell: cells[0]!, risk: 0, reason: null };
  try {
    for (const cell of cells) {
      const reason = explain(view, cell, options)!;
      if (!best.reason || effortOf(reason) < effortOf(best.reason))
        best = { cell, risk: 0, reason };
      // A safe cell has no shorter reason, unless a zero's flood was stopped by a flag.
      if (effortOf(reason) <= 2) break;
    }
  } catch (error) {
    if (!(error instanceof GameError && error.code === 'over-budget')) throw error;
  }
  return best;
}

/** The counter is one more number to read. */
const effortOf = ({ numbers, kind }: Explanation): number =>
  numbers.length + Number(kind === 'mine-counter');
