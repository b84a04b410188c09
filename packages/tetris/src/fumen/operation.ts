// Fumen places a piece by one of its cells, and the engine by its box.
import { Mino } from 'tetris-fumen';
import { ROWS } from '../board';
import { cellsOf, shapeOf } from '../pieces';
import { GUIDELINE } from '../rules';
import type { Piece, Pose, Rotation } from '../types';

type Operation = ReturnType<Mino['operation']>;

const ROTATION_NAMES = ['spawn', 'right', 'reverse', 'left'] as const;

/** In the order in which fumen numbers them. */
const WRITTEN_ROTATIONS: readonly Rotation[] = [2, 1, 0, 3];

/**
 * The cell by which a piece is written, in each rotation, as an index into its cells in reading
 * order. A T, J or L is written by the middle of its box.
 */
const WRITTEN_CELLS: Readonly<Partial<Record<Piece, readonly number[]>>> = {
  I: [1, 1, 1, 1],
  O: [0, 0, 0, 0],
  S: [0, 2, 0, 2],
  Z: [1, 1, 1, 1],
};

/** The pose of a piece that a fumen writes with this number for its rotation, at this cell. */
export function toPose(piece: Piece, written: number, row: number, column: number): Pose {
  const rotation = WRITTEN_ROTATIONS[written]!;
  const index = WRITTEN_CELLS[piece]?.[rotation];
  const { cells } = shapeOf(GUIDELINE, { piece, rotation });
  const cell = index === undefined ? { row: 1, column: 1 } : cells[index]!;
  return { piece, rotation, row: row - cell.row, column: column - cell.column };
}

/** A pose as the encoder takes it: by the centre of SRS, with y upwards from the floor. */
export function toOperation(pose: Pose): Operation {
  const rotation = ROTATION_NAMES[pose.rotation];
  const cell = cellsOf(GUIDELINE, pose)[0]!;
  const offsets = new Mino(pose.piece, rotation, 0, 0).positions();
  const offset = offsets.sort((a, b) => b.y - a.y || a.x - b.x)[0]!;
  return {
    type: pose.piece,
    rotation,
    x: cell.column - offset.x,
    y: ROWS - 1 - cell.row - offset.y,
  };
}
