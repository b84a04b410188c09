// A game as a link. The mines depend on the first reveal as well as the seed, so a link has it
// too: `start=ROW-COLUMN`, counted from 1.
import { dispatch, jumpTo, playedActions } from '@recreo/core';
import type { Difficulty, FirstClick } from '@recreo/minesweeper';
import { linkParameter, type LinkParameters } from '@recreo/ui';
import { deal, type Session } from './setup';

/** A link's values are passed on unchecked: the engine says what is wrong with them. */
export function linkedGame(): Session | undefined {
  const [seed, difficulty = 'easy', rows, columns, mines, firstClick, start] = [
    'seed',
    'difficulty',
    'rows',
    'columns',
    'mines',
    'firstClick',
    'start',
  ].map(linkParameter);
  if (seed === undefined) return undefined;
  const custom = { rows: Number(rows), columns: Number(columns), mines: Number(mines) };
  const setup = {
    size: rows === undefined ? (difficulty as Difficulty) : custom,
    noGuess: linkParameter('noGuess') === 'true',
    questionMarks: linkParameter('questionMarks') === 'true',
  };
  const dealt = deal(setup, { seed, ...(firstClick && { firstClick: firstClick as FirstClick }) });
  if (start === undefined) return dealt;
  const [row = NaN, column = NaN] = start.split('-').map((count) => Number(count) - 1);
  return dispatch(dealt, { type: 'reveal', row, column });
}

export function linkTo(session: Session): LinkParameters | undefined {
  if ('layout' in session.options) return undefined;
  const { variant, ...options } = session.options;
  const actions = playedActions(jumpTo(session, session.length));
  const first = actions.find((action) => action.type === 'reveal');
  return {
    ...options,
    ...(variant?.questionMarks && { questionMarks: true }),
    start: first && `${first.row + 1}-${first.column + 1}`,
  };
}
