import { fitsAt, isFilled } from './board';
import { shapeOf, turned } from './pieces';
import { entryOrLast } from './rules';
import type { ActivePiece, AttackTable, Board, RuleSet, Spin } from './types';

/** What a lock did, as far as the score and the attack care. */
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

/** A T that took this kick spins in full, whichever corners are filled. */
const FIFTH_KICK = 4;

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

/** Four lines, or a spin that clears any. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === TETRIS || (lines > 0 && spin !== 'none');
}

/** The points for a lock at level 1. */
export function pointsFor({ lines: plain, bonuses }: RuleSet, clear: Clear): number {
  const { lines, spin, combo, backToBack, perfect } = clear;
  if (bonuses === null) return plain[lines]!;

  let points = (spin === 'none' ? plain : bonuses[spin])[lines]!;
  if (backToBack) points = Math.floor(points * bonuses.backToBack);
  if (perfect) {
    const chained = backToBack && lines === TETRIS;
    points += chained ? bonuses.backToBackPerfectClear : bonuses.perfectClear[lines]!;
  }
  return points + combo * bonuses.combo;
}

/** The rows that a clear sends. */
export function attackFor(table: AttackTable, clear: Clear): number {
  const { lines, spin, combo, backToBack, perfect } = clear;
  if (perfect) return table.perfectClear;
  const rows = table[spin === 'none' ? 'plain' : spin][lines]!;
  return rows + (backToBack ? table.backToBack : 0) + entryOrLast(table.combo, combo);
}
