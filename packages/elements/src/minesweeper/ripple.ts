// A flood's covers shrink away in a wave that spreads from the cell that was pressed.
import type { Position } from '@recreo/core';
import { prefersReducedMotion } from '../shared';
import { keyOf } from './draw';

const UNCOVER_MS = 140;
const MS_A_CELL = 16;
const LONGEST_DELAY_MS = 500;

export function startRipple(cells: readonly Position[]) {
  const [first] = cells;
  if (!first || prefersReducedMotion()) return undefined;
  const keys = new Set(cells.map(keyOf));
  const started = performance.now();
  return {
    /** How far a cell's cover has gone by now, from 0 to 1. */
    uncovered: (cell: Position) => {
      if (!keys.has(keyOf(cell))) return 1;
      const distance = Math.hypot(cell.row - first.row, cell.column - first.column);
      const since = performance.now() - started - Math.min(LONGEST_DELAY_MS, MS_A_CELL * distance);
      return Math.max(0, Math.min(1, since / UNCOVER_MS));
    },
    isOver: () => performance.now() - started > LONGEST_DELAY_MS + UNCOVER_MS,
  };
}
