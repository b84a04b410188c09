import { findMarks, FLAG, MINE } from './board';
import type { Layout, State, View } from './types';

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

/** The mines, for the host's eyes, or null until the first reveal has laid them. */
export function layout(state: State): Layout | null {
  return state.layout && [...state.layout];
}
