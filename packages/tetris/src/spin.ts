import { fitsAt, isFilled } from './board';
import { shapeOf } from './pieces';
import type { RuleSet } from './rules';
import type { ActivePiece, Board, Spin } from './types';

/** A T that took this kick spins in full, whichever corners are filled. */
export const FIFTH_KICK = 4;

/** The corners of the T's box, clockwise, so that in rotation r it points between r and r + 1. */
const CORNERS = [
  { row: 0, column: 0 },
  { row: 0, column: 2 },
  { row: 2, column: 2 },
  { row: 2, column: 0 },
];

/** What kind of spin a resting piece makes, judged on the board as it is before the piece locks. */
export function spinOf(rules: RuleSet, board: Board, active: ActivePiece): Spin {
  if (active.kick === null || rules.spins === 'none') return 'none';
  if (active.piece === 'T') return threeCornerSpin(rules, board, active);
  return rules.spins === 'all' && isImmobile(rules, board, active) ? 'mini' : 'none';
}

function threeCornerSpin(rules: RuleSet, board: Board, active: ActivePiece): Spin {
  const { rotation, row, column, kick } = active;
  const filled = CORNERS.map((at) => isFilled(rules, board, row + at.row, column + at.column));
  if (filled.filter(Boolean).length < 3) return 'none';
  const facesBoth = filled[rotation] && filled[(rotation + 1) % CORNERS.length];
  return facesBoth || kick === FIFTH_KICK ? 'full' : 'mini';
}

function isImmobile(rules: RuleSet, board: Board, active: ActivePiece): boolean {
  const { row, column } = active;
  const fits = (row: number, column: number) => fitsAt(rules, board, shapeOf(active), row, column);
  return !fits(row - 1, column) && !fits(row, column - 1) && !fits(row, column + 1);
}
