import type { Player } from '@recreo/core';
import { FLAG } from '../board';
import type { Action, View } from '../types';
import { nextMoves } from './next-moves';

/** The solver as a bot. It reveals what `nextMoves` gives, and takes off any flag in the way. */
export const player: Player<View, Action> = () => (view) =>
  nextMoves(view, { firstClick: view.firstClick }).flatMap(({ row, column }): Action[] => {
    const reveal = { type: 'reveal', row, column } as const;
    const flagged = view.rows[row]![column] === FLAG;
    return flagged ? [{ type: 'flag', row, column, on: false }, reveal] : [reveal];
  });
