import { GameError } from '@recreo/core';
import { checkChoice, checkInteger, isRecord, show } from '@recreo/core/authoring';
import { fitsAt } from './board';
import { PIECES, shapeOf } from './pieces';
import { resolveRules } from './rules';
import type { Pose, State, View } from './types';

/** Whether a pose is clear of the stack, the walls and the floor. The active piece is no obstacle. */
export function fits(game: State | View, pose: Pose): boolean {
  const checked = checkPose(pose);
  return fitsAt(resolveRules(game), game.board, shapeOf(checked), checked.row, checked.column);
}

/** Returns a copy of `value` if it is a pose, on the field or off it. */
export function checkPose(value: unknown): Pose {
  const code = 'invalid-argument';
  if (!isRecord(value)) throw new GameError(code, `A pose must be an object, not ${show(value)}.`);
  const far = 1_000_000;
  return {
    piece: checkChoice('piece', value.piece, PIECES, code),
    rotation: checkChoice('rotation', value.rotation, [0, 1, 2, 3], code),
    row: checkInteger('row', value.row, -far, far, code),
    column: checkInteger('column', value.column, -far, far, code),
  };
}
