import { isFilled } from './board';
import type { RuleSet } from './rules';
import type { ActivePiece, Board, Spin } from './types';

/** What a lock did, as far as the score cares. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** How many clearing locks came in a row before it. */
  readonly combo: number;
  /** Whether it is a difficult clear after another. */
  readonly backToBack: boolean;
  /** Whether it emptied the board. */
  readonly perfect: boolean;
}

const TETRIS = 4;
const FIFTH_KICK = 4;

/** The corners of the T's box, clockwise, so that in rotation r it points between r and r + 1. */
const CORNERS = [
  { row: 0, column: 0 },
  { row: 0, column: 2 },
  { row: 2, column: 2 },
  { row: 2, column: 0 },
];

/** The three-corner rule, judged on the board as it is before the piece locks. */
export function spinOf(board: Board, { piece, rotation, row, column, kick }: ActivePiece): Spin {
  if (piece !== 'T' || kick === null) return 'none';
  const filled = CORNERS.map((corner) => isFilled(board, row + corner.row, column + corner.column));
  if (filled.filter(Boolean).length < 3) return 'none';
  const facesBoth = filled[rotation] && filled[(rotation + 1) % CORNERS.length];
  return facesBoth || kick === FIFTH_KICK ? 'full' : 'mini';
}

/** Four lines, or a T-spin that clears any. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === TETRIS || (lines > 0 && spin !== 'none');
}

/** The points for a lock at level 1. */
export function pointsFor({ lines: plain, bonuses }: RuleSet, clear: Clear): number {
  const { lines, spin, combo, backToBack, perfect } = clear;
  if (bonuses === null) return plain[lines]!;

  let points = (spin === 'none' ? plain : bonuses.spins[spin])[lines]!;
  if (backToBack) points *= bonuses.backToBack;
  if (perfect) {
    const chained = backToBack && lines === TETRIS;
    points += chained ? bonuses.backToBackPerfectClear : bonuses.perfectClear[lines]!;
  }
  return points + combo * bonuses.combo;
}
