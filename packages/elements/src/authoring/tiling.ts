import type { Position } from '@recreo/core';
import type { Outline } from './tiles';

/** How a grid's cells lie. Lengths are in widths of a cell, from the board's top left. */
export interface Tiling {
  /** The room that so many cells take. */
  extent(rows: number, columns: number): { readonly across: number; readonly down: number };
  /** The top left of the square that a cell is drawn in. */
  cornerOf(cell: Position): { readonly x: number; readonly y: number };
  /** The cell at a point. It may be off the board. */
  cellAt(x: number, y: number): Position;
  /** Whether the cursor goes off one edge and on at the other. */
  readonly wraps?: boolean;
  readonly outline?: Outline | undefined;
}

export const SQUARES: Tiling = {
  extent: (down, across) => ({ across, down }),
  cornerOf: ({ row, column }) => ({ x: column, y: row }),
  cellAt: (x, y) => ({ row: Math.floor(y), column: Math.floor(x) }),
};
