import { GameError } from '@recreo/core';
import { checkInteger, isRecord, show } from '@recreo/core/authoring';
import { checkBoard } from './board';
import type { Puzzle } from './types';

/** Returns `value` if it has the shape of a position. Whether any layout fits it is not asked. */
export function checkPuzzle(value: unknown): Puzzle {
  if (!isRecord(value)) {
    const message = `A position must be { rows, mines }, not ${show(value)}.`;
    throw new GameError('invalid-argument', message);
  }
  return {
    rows: checkBoard(value.rows),
    mines: checkInteger('mines', value.mines, 0, Number.MAX_SAFE_INTEGER, 'invalid-argument'),
  };
}
