import { fitsAt, isFilled } from './board';
import { shapeOf, turned } from './pieces';
import type { RuleSet } from './rules';
import type { ActivePiece, Board, Spin } from './types';

/** A T that took this kick spins in full, whichever corners are filled. */
export const FIFTH_KICK = 4;

/** What kind of spin a resting piece makes, judged on the board as it is before the piece locks. */
export function spinOf(rules: RuleSet, board: Board, active: ActivePiece): Spin {
  const { piece, rotation, row, column, kick } = active;
  if (kick === null || rules.spins === 'none') return 'none';
  if (piece !== 'T') {
    const fits = (up: number, right: number) =>
      fitsAt(rules, board, shapeOf(active), row - up, column + right);
    return rules.spins === 't' || fits(1, 0) || fits(0, -1) || fits(0, 1) ? 'none' : 'mini';
  }
  // The corners of the T's box, clockwise, so that in rotation r it points between r and r + 1.
  const at = (down: number, right: number) => isFilled(rules, board, row + down, column + right);
  const corners = [at(0, 0), at(0, 2), at(2, 2), at(2, 0)];
  if (corners.filter(Boolean).length < 3) return 'none';
  const facesBoth = corners[rotation] && corners[turned(rotation, 1)];
  return facesBoth || kick === FIFTH_KICK ? 'full' : 'mini';
}
