// Poses of one piece as small whole numbers, for the searches to remember them by.
import { MAX_COLUMNS, MAX_ROWS } from '../board';
import { CEILING } from '../movement';
import { shapeOf } from '../pieces';
import type { Pose, Spin } from '../types';

/** A piece's box may stick out of the field by two columns on the left. */
const MARGIN = 2;
const WIDTH = MAX_COLUMNS + MARGIN;

/** Every key of a pose is below this. */
export const POSE_KEYS = (MAX_ROWS - CEILING) * WIDTH * 4;

/** Different for each pose. */
export const poseKey = ({ rotation, row, column }: Pose): number =>
  ((row - CEILING) * WIDTH + column + MARGIN) * 4 + rotation;

/** The same for two poses exactly when they cover the same cells, as an I, S or Z can. */
export function cellsKey(pose: Pose): number {
  const { top, left } = shapeOf(pose);
  const rotation = 'ISZ'.includes(pose.piece) ? pose.rotation & 1 : pose.rotation;
  return ((pose.row + top - CEILING) * WIDTH + pose.column + left) * 4 + rotation;
}

/** Either key, made different for each spin. */
export const spinKey = (key: number, spin: Spin): number =>
  key * 3 + (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2);
