import type { Result } from '@recreo/core';
import { findMarks, FLAG, isUnflagged, MINE, widthOf } from './board';
import { neighbourhoodOf } from './neighbourhood';
import { chordTargets } from './reveal';
import type { Layout, Move, State, View } from './types';

/** Won once every safe cell is revealed, lost once a mine is. */
export function status(state: State): 'playing' | 'won' | 'lost' {
  return state.status;
}

/** The score, which is the number of safe cells revealed, and the time if there is a clock. */
export function result({ revealed: score, ticks }: State): Result {
  return ticks === undefined ? { score } : { score, ticks };
}

/**
 * A `reveal` for each hidden cell and a `chord` wherever it would open something, in reading order.
 * If flags cover every hidden cell, the only way on is to take one off, and those are listed.
 */
export function actions({ board, flags, status, variant }: State): Move[] {
  if (status !== 'playing') return [];
  const around = neighbourhoodOf(board, variant);
  const found: Move[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < widthOf(board); column++) {
      const mark = board[row]![column]!;
      if (isUnflagged(mark)) found.push({ type: 'reveal', row, column });
      // With no flag standing, only a zero can be chorded.
      else if (
        (flags > 0 || mark === '0') &&
        chordTargets(board, around, { row, column }).length > 0
      ) {
        found.push({ type: 'chord', row, column });
      }
    }
  }
  if (found.length > 0) return found;
  return findMarks(board, FLAG).map((position) => ({ type: 'flag', ...position, on: false }));
}

/** What a player sees. It is also a position for the solver. */
export function view(state: State): View {
  const { board, mines, flags, revealed, firstClick, noGuess, status, variant, ticks } = state;
  const judged = status === 'lost' ? findMarks(board, FLAG) : [];
  const wrongFlags = judged.filter(({ row, column }) => state.layout![row]![column] !== MINE);
  return {
    rows: [...board],
    mines,
    flags,
    revealed,
    wrongFlags,
    firstClick,
    noGuess,
    status,
    ...(variant && { variant: { ...variant } }),
    ...(ticks !== undefined && { ticks }),
  };
}

/** The board's rows, joined by newlines. */
export function toText({ board }: State): string {
  return board.join('\n');
}

/** The mines, or null until the first reveal has laid them. Keep them from the player. */
export function layout(state: State): Layout | null {
  return state.layout && [...state.layout];
}
