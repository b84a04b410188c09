import type { Position } from '@recreo/core';
import type { View } from '@recreo/minesweeper';
import { nextMoves, probabilities, safeCells } from '@recreo/minesweeper/solver';
import { serveJob } from '@recreo/ui/worker';

/** What the solver makes of a view, which is all that it is given. */
export interface Advice {
  readonly odds: readonly (readonly number[])[];
  readonly safe: readonly Position[];
  readonly best: Position | undefined;
}

serveJob((view: View): Advice => {
  // Until the mines are laid, any cell is safe to reveal.
  const unlaid = view.revealed === 0 && view.firstClick !== null;
  const odds = unlaid ? view.rows.map((row) => Array.from(row, () => 0)) : probabilities(view);
  const moves = nextMoves(view, { firstClick: view.firstClick });
  const best = moves.find(({ row, column }) => view.rows[row]![column] === '#') ?? moves[0];
  return { odds, safe: safeCells(view), best };
});
