import type { Player, Position } from '@recreo/core';
import { checkChoice, checkOptions } from '@recreo/core/authoring';
import { FLAG } from '../board';
import { positionOf } from '../grid';
import { FIRST_CLICKS } from '../initialize';
import { checkPuzzle } from '../puzzle';
import type { Action, FirstClick, Puzzle, View } from '../types';
import { budgetOf, checkBudget, type Budget, type SolverOptions } from './budget';
import { Field, UNKNOWN } from './field';
import { guess } from './guess';
import { findLayouts } from './layout-set';
import { certainCells, findRisks } from './risks';

/** What `nextMoves` can be told. */
export interface MoveOptions extends SolverOptions {
  /** The game's rule, as its view gives it, which decides where to start: `'opening'` by default. */
  readonly firstClick?: FirstClick | null;
}

/** From the size of a hard board up, an opening is best made one cell further from the corner. */
const LARGE_AREA = 480;

/**
 * The cells to reveal now: some that are certainly safe, or else the one best guess, or none if only
 * mines are left. A cell may be under a wrong flag, which the caller takes off first.
 *
 * @throws `impossible` if it finds that no layout fits, and `over-budget` as `probabilities` does.
 */
export function nextMoves(position: Puzzle, options: MoveOptions = {}): Position[] {
  const { firstClick = 'opening', budget } = checkOptions(options, ['firstClick', 'budget']);
  const rule = checkChoice('firstClick', firstClick, [...FIRST_CLICKS, null]);
  const allowance = checkBudget(budget);
  const field = new Field(checkPuzzle(position));
  const isFirst = field.isUntouched && field.mines < field.unknown;
  const cells = isFirst ? [firstMove(field, rule)] : chooseCells(field, allowance);
  return cells.map((cell) => positionOf(field.grid, cell));
}

/**
 * The cell with the fewest neighbours, such as a corner, is the likeliest to be a zero. If a zero is
 * promised, it pays to have the most, a little way in from a corner.
 */
function firstMove(field: Field, rule: FirstClick | null): number {
  const { grid, known } = field;
  const { rows, columns } = grid;
  const inset = rule !== 'opening' ? 0 : rows * columns < LARGE_AREA ? 2 : 3;
  const top = Math.min(inset, rows >> 1);
  const left = Math.min(inset, columns >> 1);
  // How many neighbours a cell has counts for more than any distance.
  const stepOfRank = rows + columns;
  let best = 0;
  let leastPenalty = Infinity;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = grid.cellAt(row, column);
      if (known[cell] !== UNKNOWN) continue;
      const neighbours = field.countNeighbours(cell);
      // A cell with no neighbour tells nothing, so it comes last.
      const rank = rule === 'opening' ? -neighbours : neighbours || grid.offsets.length + 1;
      const penalty = rank * stepOfRank + Math.abs(row - top) + Math.abs(column - left);
      if (penalty >= leastPenalty) continue;
      best = cell;
      leastPenalty = penalty;
    }
  }
  return best;
}

function chooseCells(field: Field, budget: Budget): number[] {
  while (field.safe.length === 0 && field.unknown > 0) {
    const fitting = findLayouts(field, budget);
    const risks = findRisks(fitting);
    const safe = certainCells(field, risks, 0);
    if (safe.length > 0) return safe;
    const mines = certainCells(field, risks, 1);
    if (mines.length === 0) return [guess(field, fitting, risks)];
    // Without its certain mines the frontier falls into smaller regions, which are quicker to study.
    field.addMines(mines);
  }
  return field.safe;
}

/** How long a player may count. */
export type PlayerOptions = SolverOptions;

/** The solver as a bot. It reveals what `nextMoves` gives, and takes off any flag in the way. */
export function createPlayer(options: PlayerOptions = {}): Player<View, Action> {
  budgetOf(options);
  const settings = { ...options };
  return () => (view) =>
    nextMoves(view, { ...settings, firstClick: view.firstClick }).flatMap(
      ({ row, column }): Action[] => {
        const reveal = { type: 'reveal', row, column } as const;
        const flagged = view.rows[row]![column] === FLAG;
        return flagged ? [{ type: 'flag', row, column, on: false }, reveal] : [reveal];
      },
    );
}

/** The bot of `createPlayer`, with the default options. */
export const player: Player<View, Action> = (options) => createPlayer()(options);
