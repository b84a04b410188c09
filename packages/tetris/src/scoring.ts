import { entryOrLast, type AttackTable, type RuleSet } from './rules';
import type { Spin } from './types';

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
