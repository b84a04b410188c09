import { fitsAt, isFilled } from './board';
import { shapeOf } from './pieces';
import { entryOrLast, type GameRules } from './rules';
import type { ActivePiece, AttackTable, Board, ByLines, Pose, Spin } from './types';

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

/** Two of the ways in which a T can point. */
const RIGHT = 1;
const DOWN = 2;

/** A T that took this kick spins in full, whichever corners are filled. */
const FIFTH_KICK = 4;

/** What kind of spin a resting piece makes, judged on the board as it is before the piece locks. */
export function spinOf(
  rules: GameRules,
  board: Board,
  active: Pose<string> & Pick<ActivePiece, 'kick'>,
): Spin {
  const { row, column, kick } = active;
  if (kick === null || rules.spins === 'none') return 'none';
  const shape = shapeOf(rules, active);
  const { pointing } = shape;
  if (pointing < 0) {
    const fits = (up: number, right: number) =>
      fitsAt(rules, board, shape, row - up, column + right);
    return rules.spins === 't' || fits(1, 0) || fits(0, -1) || fits(0, 1) ? 'none' : 'mini';
  }
  const middleRow = row + shape.top + (pointing === DOWN ? 0 : 1);
  const middleColumn = column + shape.left + (pointing === RIGHT ? 0 : 1);
  const at = (down: number, right: number) =>
    isFilled(rules, board, middleRow + down, middleColumn + right);
  // The corners around the T's middle, clockwise, so that it points between one and the next.
  const corners = [at(-1, -1), at(-1, 1), at(1, 1), at(1, -1)];
  if (corners.filter(Boolean).length < 3) return 'none';
  const facesBoth = corners[pointing] && corners[(pointing + 1) % 4];
  return facesBoth || kick === FIFTH_KICK ? 'full' : 'mini';
}

/** Four lines or more, or a spin that clears any. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines >= TETRIS || (lines > 0 && spin !== 'none');
}

/** The entry for so many lines. Past its end a table repeats its last step, but not below 0. */
function entryFor(table: ByLines, lines: number): number {
  if (lines < table.length) return table[lines]!;
  const last = table.at(-1)!;
  return Math.max(0, last + (last - table.at(-2)!) * (lines + 1 - table.length));
}

/** The points for a lock at level 1. */
export function pointsFor({ lines: plain, bonuses }: GameRules, clear: Clear): number {
  const { lines, spin, combo, backToBack, perfect } = clear;
  if (bonuses === null) return entryFor(plain, lines);

  let points = entryFor(spin === 'none' ? plain : bonuses[spin], lines);
  if (backToBack) points = Math.floor(points * bonuses.backToBack);
  if (perfect) {
    const chained = backToBack && lines >= TETRIS;
    points += chained ? bonuses.backToBackPerfectClear : entryFor(bonuses.perfectClear, lines);
  }
  return points + combo * bonuses.combo;
}

/** The rows that a clear sends. */
export function attackFor(table: AttackTable, clear: Clear): number {
  const { lines, spin, combo, backToBack, perfect } = clear;
  if (perfect) return table.perfectClear;
  const rows = entryFor(table[spin === 'none' ? 'plain' : spin], lines);
  return rows + (backToBack ? table.backToBack : 0) + entryOrLast(table.combo, combo);
}
