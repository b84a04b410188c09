// Where a piece can go, and what going there does to its lock delay.
import type { Position } from '@recreo/core';
import {
  checkChoice,
  checkInteger,
  isRecord,
  mistake,
  type Writable,
} from '@recreo/core/authoring';
import { fitsAt, isResting } from './board';
import { kicksFor } from './kicks';
import { cellsOf, shapeOf, turned, type Direction, type PieceSet, type Shape } from './pieces';
import { GUIDELINE, resolveRules, type GameRules } from './rules';
import type { ActivePiece, Board, Piece, Pose, Rotation, RuleChoice, State, View } from './types';

/** No kick takes a piece's box above this row. Only a user's table could, up a wall. */
export const CEILING = -40;

/** Whether a pose is clear of the stack, the walls and the floor. The active piece is no obstacle. */
export function fits(game: State<string> | View<string>, pose: Pose<string>): boolean {
  const rules = resolveRules(game);
  const checked = checkPose(rules, pose);
  return fitsAt(rules, game.board, shapeOf(rules, checked), checked.row, checked.column);
}

/** The cells of one of a game's pieces within its box. `game` is a state or a view. */
export function pieceCells(piece: string, rotation: Rotation, game: RuleChoice): Position[];
/** The cells of one of the seven pieces within the box that it turns in, as for drawing a preview. */
export function pieceCells(piece: Piece, rotation?: Rotation): Position[];
export function pieceCells(piece: string, rotation: Rotation = 0, game?: RuleChoice): Position[] {
  // As a callback of `map`, it is given a list in the place of a game.
  const rules = isRecord(game) ? resolveRules(game) : GUIDELINE;
  return cellsOf(rules, checkPose(rules, { piece, rotation, row: 0, column: 0 }));
}

/** Returns a copy of `value` if it is a pose, on the field or off it. */
export function checkPose({ letters }: PieceSet, value: unknown): Pose<string> {
  const code = 'invalid-argument';
  if (!isRecord(value)) throw mistake(code, 'A pose', 'an object', value);
  const far = 1_000_000;
  return {
    piece: checkChoice('piece', value.piece, letters, code),
    rotation: checkChoice('rotation', value.rotation, [0, 1, 2, 3], code),
    row: checkInteger('row', value.row, -far, far, code),
    column: checkInteger('column', value.column, -far, far, code),
  };
}

/** The piece a column to the left (-1) or the right (1), or `null` if that is blocked. */
export function shift(
  rules: GameRules,
  board: Board,
  from: ActivePiece<string>,
  columns: -1 | 1,
): ActivePiece<string> | null {
  const column = from.column + columns;
  const shape = shapeOf(rules, from);
  if (!fitsAt(rules, board, shape, from.row, column)) return null;
  const restart = canRestart(rules, from) && isResting(rules, board, from);
  return moveTo(shape, from, from.rotation, from.row, column, null, restart);
}

/** The piece after a turn and the first kick that fits, or `null` if it cannot turn. */
export function turn(
  rules: GameRules,
  board: Board,
  from: ActivePiece<string>,
  direction: Direction,
): ActivePiece<string> | null {
  const { piece } = from;
  const rotation = turned(from.rotation, direction);
  const shape = shapeOf(rules, { piece, rotation });
  const kicks = kicksFor(rules, from, direction);
  for (let kick = 0; kick < kicks.length; kick++) {
    const row = from.row - kicks[kick]![1];
    const column = from.column + kicks[kick]![0];
    if (!fitsAt(rules, board, shape, row, column)) continue;

    // Climbing must cost a restart, or an I could hover and collect drop points for ever.
    const climbs = row < from.row;
    if (climbs && (!canRestart(rules, from) || row < CEILING)) return null;
    const restart = canRestart(rules, from) && (climbs || isResting(rules, board, from));
    return moveTo(shape, from, rotation, row, column, direction === 2 ? 0 - kick : kick, restart);
  }
  return null;
}

/** A copy of the piece `rows` further down, where it is known to fit. No rows is no movement. */
export function descend(
  rules: GameRules,
  from: ActivePiece<string>,
  rows: number,
): Writable<ActivePiece<string>> {
  const kick = rows === 0 ? from.kick : null;
  const shape = shapeOf(rules, from);
  return moveTo(shape, from, from.rotation, from.row + rows, from.column, kick, false);
}

/** Whether a movement locks the piece at once: it lands again, with its restarts all spent. */
export function landsWithNoRestartsLeft(
  rules: GameRules,
  board: Board,
  from: ActivePiece<string>,
  to: ActivePiece<string>,
): boolean {
  if (canRestart(rules, from) || canRestart(rules, to)) return false;
  return !isResting(rules, board, from) && isResting(rules, board, to);
}

const canRestart = ({ restarts }: GameRules, active: ActivePiece<string>) =>
  restarts === null || active.restarts < restarts;

/** A new lowest row starts the lock delay and its count afresh. Gravity's clock runs on. */
function moveTo(
  { bottom }: Shape,
  from: ActivePiece<string>,
  rotation: Rotation,
  row: number,
  column: number,
  kick: number | null,
  restart: boolean,
): ActivePiece<string> {
  const { piece, fall } = from;
  const lowest = Math.max(from.lowest, row + bottom);
  const afresh = lowest > from.lowest;
  const rested = afresh || restart ? 0 : from.rested;
  const restarts = afresh ? 0 : from.restarts + (restart ? 1 : 0);
  return { piece, rotation, row, column, fall, rested, restarts, lowest, kick };
}
