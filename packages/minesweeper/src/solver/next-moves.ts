import type { Player, Position } from '@recreo/core';
import { checkChoice, checkOptions } from '@recreo/core/authoring';
import { checkPuzzle, FLAG } from '../board';
import type { Grid } from '../grid';
import { FIRST_CLICKS } from '../initialize';
import type { Action, FirstClick, Puzzle, View } from '../types';
import { budgetOf, checkBudget, type Budget, type SolverOptions } from './budget';
import { Field } from './field';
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
  const { grid } = field;
  const untouched = field.unknown === grid.rows * grid.columns;
  if (untouched && field.mines < field.unknown) return [firstMove(grid, rule)];
  return chooseCells(field, allowance).map((cell) => grid.positionOf(cell));
}

/** A corner is the likeliest cell to be a zero. If a zero is promised, more room around it pays. */
function firstMove({ rows, columns }: Grid, rule: FirstClick | null): Position {
  if (rule !== 'opening') return { row: 0, column: 0 };
  const inset = rows * columns < LARGE_AREA ? 2 : 3;
  return { row: Math.min(inset, rows >> 1), column: Math.min(inset, columns >> 1) };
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
