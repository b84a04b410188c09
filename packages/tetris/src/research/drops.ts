import { deepFreeze } from '@recreo/core/authoring';
import { PIECES } from '../pieces';
import { listMoves, type Rows } from '../solver/research/moves';
import type { Piece } from '../types';
import type { Action } from './types';

/** An action, with the rows of the piece that it drops. */
export interface Drop {
  readonly action: Action;
  readonly move: Rows;
}

const DROPS = /* @__PURE__ */ listDrops();

/** Every rotation of a piece at every column, in the order that breaks ties. */
export const dropsOf = (piece: Piece): readonly Drop[] => DROPS[PIECES.indexOf(piece)]!;

export function findDrop(piece: Piece, { rotation, column }: Action): Drop | undefined {
  return dropsOf(piece).find(
    ({ action }) => action.rotation === rotation && action.column === column,
  );
}

function listDrops(): Drop[][] {
  return listMoves().map((moves) => {
    let rotation = -1;
    let column = 0;
    return moves.map((move) => {
      // Each rotation starts at the left wall.
      if (move.some((row) => row & 1)) {
        rotation = rotation + 1;
        column = 0;
      }
      return { action: deepFreeze<Action>({ type: 'drop', rotation, column: column++ }), move };
    });
  });
}
