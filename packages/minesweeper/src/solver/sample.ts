import { createRandom, type Random, type Seed } from '@recreo/core';
import { checkBoolean, checkChoice, checkPosition, checkSeed } from '@recreo/core/authoring';
import { drawRows, FLAG, GAP, MINE, SAFE, widthOf } from '../board';
import { drawLayout } from '../deal';
import { FIRST_CLICKS } from '../initialize';
import { checkPuzzle } from '../puzzle';
import { restore } from '../restore';
import type { Layout, Puzzle, State, View } from '../types';
import { budgetOf, type Budget, type SolverOptions } from './budget';
import { Field, KNOWN_MINE } from './field';
import { findLayouts } from './layout-set';
import { drawMines } from './list-layouts';
import { interiorCells } from './risks';

/**
 * A state that has this view, with its mines drawn uniformly from the layouts that fit. Before the
 * first reveal they are left to be dealt from `seed`. A search can play on it and cannot cheat. The
 * layout drawn for a no-guess game under way may need a guess.
 *
 * @throws `impossible` if no layout fits, and `over-budget` as `probabilities` does.
 */
export function sample(view: View, seed: Seed, options: SolverOptions = {}): State {
  const budget = budgetOf(options);
  const { rows: board, mines } = checkPuzzle(view);
  const firstClick = checkChoice(
    'firstClick',
    view.firstClick,
    [...FIRST_CLICKS, null],
    'invalid-argument',
  );
  const noGuess = checkBoolean('noGuess', view.noGuess, 'invalid-argument');
  const random = createRandom(checkSeed(seed));
  const game = { board, mines, firstClick, noGuess, variant: view.variant, ticks: view.ticks };

  if (firstClick && !board.some((marks) => /[^#F?-]/.test(marks))) {
    return restore({ ...game, layout: null, random: random.state() });
  }
  const layout = view.status === 'lost' ? readLayout(view) : sampleLayout(view, random, budget);
  return restore({ ...game, layout, random: null });
}

function sampleLayout(position: Puzzle, random: Random, budget: Budget): Layout {
  const field = new Field(position);
  const isMine = field.known.map((knowledge) => Number(knowledge === KNOWN_MINE));
  for (const cell of drawMines(findLayouts(field, budget), interiorCells(field), random))
    isMine[cell] = 1;
  return drawLayout(position.rows, field.grid, isMine);
}

/** A loss shows every mine, but for those under the flags that were right. */
function readLayout({ rows, wrongFlags }: View): Layout {
  const width = widthOf(rows);
  const wrong = new Set<number>();
  for (const flag of Array.isArray(wrongFlags) ? (wrongFlags as unknown[]) : []) {
    checkPosition(flag, rows.length, width);
    wrong.add(flag.row * width + flag.column);
  }
  return drawRows(rows.length, width, (row, column) => {
    const mark = rows[row]![column]!;
    const isMine = mark === FLAG ? !wrong.has(row * width + column) : /[*X]/.test(mark);
    return isMine ? MINE : mark === GAP ? GAP : SAFE;
  });
}
