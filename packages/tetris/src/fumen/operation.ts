// Fumen places a piece by its centre, with y upwards from the floor. The engine does so by its box.
import { Mino } from 'tetris-fumen';
import { ROWS } from '../board';
import { cellsOf } from '../pieces';
import type { Piece, Pose, Rotation } from '../types';

type Operation = ReturnType<Mino['operation']>;

const ROTATION_NAMES = ['spawn', 'right', 'reverse', 'left'] as const;

export function toPose({ type, rotation: name, x, y }: Operation): Pose {
  const piece = type as Piece;
  const rotation = ROTATION_NAMES.indexOf(name) as Rotation;
  const origin = originOf(piece, rotation);
  return { piece, rotation, row: origin.y - y, column: x - origin.x };
}

export function toOperation({ piece, rotation, row, column }: Pose): Operation {
  const { x, y } = originOf(piece, rotation);
  return { type: piece, rotation: ROTATION_NAMES[rotation], x: x + column, y: y - row };
}

/** The centre of a piece whose box is at row 0 and column 0, found by matching one of its cells. */
function originOf(piece: Piece, rotation: Rotation): { x: number; y: number } {
  const cell = cellsOf({ piece, rotation, row: 0, column: 0 })[0]!;
  const offsets = new Mino(piece, ROTATION_NAMES[rotation], 0, 0).positions();
  const offset = offsets.sort((a, b) => b.y - a.y || a.x - b.x)[0]!;
  return { x: cell.column - offset.x, y: ROWS - 1 - cell.row - offset.y };
}
