// A position as a caller gives it: its check, and the neighbours of its cells.
import type { Position } from '@recreo/core';
import { checkInteger, checkPosition, isRecord, mistake } from '@recreo/core/authoring';
import { checkBoard, isCell, widthOf } from './board';
import { neighbourhoodOf } from './neighbourhood';
import type { Puzzle } from './types';
import { variantFields } from './variant';

/** Returns `value` if it has the shape of a position. Whether any layout fits it is not asked. */
export function checkPuzzle(value: unknown): Puzzle {
  if (!isRecord(value)) throw mistake('invalid-argument', 'A position', '{ rows, mines }', value);
  const rows = checkBoard(value.rows);
  const mines = checkInteger('mines', value.mines, 0, Number.MAX_SAFE_INTEGER, 'invalid-argument');
  const { variant } = variantFields(value.variant, rows);
  return variant ? { rows, mines, variant } : { rows, mines };
}

/** The cells that a number at `cell` counts, in a position or a view. A gap has none. */
export function neighboursOf(position: Puzzle, cell: Position): Position[] {
  const { rows, variant } = checkPuzzle(position);
  checkPosition(cell, rows.length, widthOf(rows));
  if (!isCell(rows[cell.row]![cell.column]!)) return [];
  return neighbourhoodOf(rows, variant).find(rows, cell, isCell);
}
