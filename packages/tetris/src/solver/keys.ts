// Poses of one piece as small whole numbers, for the searches to remember them by.
import { MAX_COLUMNS, MAX_ROWS } from '../board';
import { CEILING } from '../movement';
import { MAX_SIZE, type Shape } from '../pieces';
import type { Pose, Spin } from '../types';

/** A piece's box may stick out of the field by all but one of its columns on the left. */
const MARGIN = MAX_SIZE - 1;
const WIDTH = MAX_COLUMNS + MARGIN;

/** Every key of a pose is below this. */
export const POSE_KEYS = (MAX_ROWS - CEILING) * WIDTH * 4;

/** Different for each pose. */
export const poseKey = ({ rotation, row, column }: Pose<string>): number =>
  ((row - CEILING) * WIDTH + column + MARGIN) * 4 + rotation;

/** For a piece with these rotations, a key that two poses share exactly when they cover the same cells. */
export function cellsKeyFor(shapes: readonly Shape[]): (pose: Pose<string>) => number {
  const firstAlike = shapes.map((shape) => shapes.findIndex((it) => it.outline === shape.outline));
  return ({ rotation, row, column }) => {
    const { top, left } = shapes[rotation]!;
    return ((row + top - CEILING) * WIDTH + column + left) * 4 + firstAlike[rotation]!;
  };
}

/** Either key, made different for each spin. */
export const spinKey = (key: number, spin: Spin): number =>
  key * 3 + (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2);
