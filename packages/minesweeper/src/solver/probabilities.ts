import type { Position } from '@recreo/core';
import { positionOf } from '../grid';
import { checkPuzzle } from '../puzzle';
import type { Puzzle } from '../types';
import { budgetOf, type SolverOptions } from './budget';
import { Field } from './field';
import { findLayouts } from './layout-set';
import { certainCells, findRisks, riskByCell } from './risks';

/**
 * The exact chance of a mine in each cell, taking every layout that fits as equally likely. It is 0
 * for a revealed cell or a gap, and exactly 0 or 1 only when certain. Flags are read as hidden cells.
 *
 * @throws `impossible` if no layout fits, and `over-budget` if counting them takes too long.
 */
export function probabilities(position: Puzzle, options: SolverOptions = {}): number[][] {
  const { field, risks } = analyze(position, options);
  const { grid } = field;
  const byCell = riskByCell(field, risks);
  return position.rows.map((_, row) => {
    const chances: number[] = [];
    for (let column = 0; column < grid.columns; column++)
      chances.push(byCell[grid.cellAt(row, column)]!);
    return chances;
  });
}

/**
 * Every hidden or flagged cell that is certain to be safe, in reading order. If there is none, the
 * next move is a guess. It throws as `probabilities` does.
 */
export function safeCells(position: Puzzle, options: SolverOptions = {}): Position[] {
  const { field, risks } = analyze(position, options);
  const cells = [...field.safe, ...certainCells(field, risks, 0)];
  return cells.sort((a, b) => a - b).map((cell) => positionOf(field.grid, cell));
}

function analyze(position: Puzzle, options: SolverOptions) {
  const budget = budgetOf(options);
  const field = new Field(checkPuzzle(position));
  return { field, risks: findRisks(findLayouts(field, budget)) };
}
