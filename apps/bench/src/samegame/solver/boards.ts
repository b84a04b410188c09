import { createRandom, type Position, type Seed } from '@recreo/core';
import { COLORS, step, type Board, type State } from '@recreo/samegame';

export interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly colors: number;
}

/** That of the boards of the literature. */
export const STANDARD_SHAPE: Shape = { rows: 15, columns: 15, colors: 5 };

/** Draws each tile by itself, as the standard boards were. The engine deals equal shares. */
export function dealUniform(seed: Seed, { rows, columns, colors } = STANDARD_SHAPE): Board {
  const random = createRandom(seed);
  const dealRow = () => Array.from({ length: columns }, () => COLORS[random.int(colors)]).join('');
  return Array.from({ length: rows }, dealRow);
}

/** Plays a solver's game in the engine and gives its end. It throws unless the claim is true. */
export function confirm(start: State, claim: { score: number; moves: readonly Position[] }): State {
  let state = start;
  for (const { row, column } of claim.moves) {
    const next = step(state, { type: 'remove', row, column });
    if (next === state) throw new Error(`There is no block at row ${row}, column ${column}.`);
    state = next;
  }
  if (!state.finished) throw new Error('The game is not over.');
  if (state.score !== claim.score) throw new Error(`It scores ${state.score}, not ${claim.score}.`);
  return state;
}

/** What Schadd et al. take off for a final board: (k − 2)² for each colour with k > 2 tiles left. */
export function deduction(board: Board): number {
  const tiles = board.join('');
  const counts = Array.from(COLORS, (color) => tiles.split(color).length - 1);
  return counts.reduce((sum, count) => sum + Math.max(count - 2, 0) ** 2, 0);
}
