// Where a piece can go, and what going there does to its lock delay.
import { GameError } from '@recreo/core';
import { checkChoice, checkInteger, isRecord, show } from '@recreo/core/authoring';
import { fitsAt, isResting } from './board';
import type { Writable } from './draft';
import { kicksFor } from './kicks';
import { PIECES, shapeOf, turned, type Direction } from './pieces';
import { resolveRules } from './rules';
import type { ActivePiece, Board, Pose, Rotation, RuleSet, State, View } from './types';

/** No kick takes a piece's box above this row. Only a user's table could, up a wall. */
export const CEILING = -40;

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

/** The piece a column to the left (-1) or the right (1), or `null` if that is blocked. */
export function shift(
  rules: RuleSet,
  board: Board,
  from: ActivePiece,
  columns: -1 | 1,
): ActivePiece | null {
  const column = from.column + columns;
  if (!fitsAt(rules, board, shapeOf(from), from.row, column)) return null;
  const restart = canRestart(rules, from) && isResting(rules, board, from);
  return moveTo(from, from.rotation, from.row, column, null, restart);
}

/** The piece after a turn and the first kick that fits, or `null` if it cannot turn. */
export function turn(
  rules: RuleSet,
  board: Board,
  from: ActivePiece,
  direction: Direction,
): ActivePiece | null {
  const { piece } = from;
  const rotation = turned(from.rotation, direction);
  const shape = shapeOf({ piece, rotation });
  const kicks = kicksFor(rules.kicks, piece, from.rotation, direction);
  for (let kick = 0; kick < kicks.length; kick++) {
    const row = from.row - kicks[kick]![1];
    const column = from.column + kicks[kick]![0];
    if (!fitsAt(rules, board, shape, row, column)) continue;

    // Climbing must cost a restart, or an I could hover and collect drop points for ever.
    const climbs = row < from.row;
    if (climbs && (!canRestart(rules, from) || row < CEILING)) return null;
    const restart = canRestart(rules, from) && (climbs || isResting(rules, board, from));
    return moveTo(from, rotation, row, column, direction === 2 ? 0 - kick : kick, restart);
  }
  return null;
}

/** A copy of the piece `rows` further down, where it is known to fit. No rows is no movement. */
export function descend(from: ActivePiece, rows: number): Writable<ActivePiece> {
  const kick = rows === 0 ? from.kick : null;
  return moveTo(from, from.rotation, from.row + rows, from.column, kick, false);
}

/** Whether a movement locks the piece at once: it lands again, with its restarts all spent. */
export function landsWithNoRestartsLeft(
  rules: RuleSet,
  board: Board,
  from: ActivePiece,
  to: ActivePiece,
): boolean {
  if (canRestart(rules, from) || canRestart(rules, to)) return false;
  return !isResting(rules, board, from) && isResting(rules, board, to);
}

const canRestart = ({ restarts }: RuleSet, active: ActivePiece) =>
  restarts === null || active.restarts < restarts;

/** A new lowest row starts the lock delay and its count afresh. Gravity's clock runs on. */
function moveTo(
  from: ActivePiece,
  rotation: Rotation,
  row: number,
  column: number,
  kick: number | null,
  restart: boolean,
): ActivePiece {
  const { piece, fall } = from;
  const lowest = Math.max(from.lowest, row + shapeOf({ piece, rotation }).bottom);
  const afresh = lowest > from.lowest;
  const rested = afresh || restart ? 0 : from.rested;
  const restarts = afresh ? 0 : from.restarts + (restart ? 1 : 0);
  return { piece, rotation, row, column, fall, rested, restarts, lowest, kick };
}
