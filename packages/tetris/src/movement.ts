// Where a piece can go, and what going there does to its lock delay.
import { fitsAt, isResting } from './board';
import { kicksFor } from './kicks';
import { shapeOf, turned, type Direction } from './pieces';
import type { RuleSet } from './rules';
import type { ActivePiece, Board, Pose } from './types';

/** No kick takes a piece's box above this row. Only a user's table could, up a wall. */
export const CEILING = -40;

/** The piece a column to the left (-1) or the right (1), or `null` if that is blocked. */
export function shift(
  rules: RuleSet,
  board: Board,
  from: ActivePiece,
  columns: -1 | 1,
): ActivePiece | null {
  const { piece, rotation, row } = from;
  const column = from.column + columns;
  if (!fitsAt(rules, board, shapeOf(from), row, column)) return null;
  const restart = canRestart(rules, from) && isResting(rules, board, from);
  return moveTo(from, { piece, rotation, row, column }, null, restart);
}

/** Which of a turn's kicks is the first to fit, or -1 if none does. */
export function findKick(rules: RuleSet, board: Board, from: Pose, direction: Direction): number {
  const { piece, rotation, row, column } = from;
  const shape = shapeOf({ piece, rotation: turned(rotation, direction) });
  const kicks = kicksFor(rules.kicks, piece, rotation, direction);
  for (let kick = 0; kick < kicks.length; kick++) {
    if (fitsAt(rules, board, shape, row - kicks[kick]![1], column + kicks[kick]![0])) return kick;
  }
  return -1;
}

/** The piece after a turn and the first kick that fits, or `null` if it cannot turn. */
export function turn(
  rules: RuleSet,
  board: Board,
  from: ActivePiece,
  direction: Direction,
): ActivePiece | null {
  const kick = findKick(rules, board, from, direction);
  if (kick < 0) return null;
  const { piece } = from;
  const by = kicksFor(rules.kicks, piece, from.rotation, direction)[kick]!;
  const rotation = turned(from.rotation, direction);
  const to = { piece, rotation, row: from.row - by[1], column: from.column + by[0] };

  // Climbing must cost a restart, or an I could hover and collect drop points for ever.
  const climbs = to.row < from.row;
  if (climbs && (!canRestart(rules, from) || to.row < CEILING)) return null;
  const restart = canRestart(rules, from) && (climbs || isResting(rules, board, from));
  return moveTo(from, to, direction === 2 ? 0 : kick, restart);
}

/** The piece `rows` further down, where it is known to fit. No rows is no movement. */
export function descend(from: ActivePiece, rows: number): ActivePiece {
  if (rows === 0) return from;
  const { piece, rotation, row, column } = from;
  return moveTo(from, { piece, rotation, row: row + rows, column }, null, false);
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

/** The piece with other readings on its two clocks. */
export function withClocks(active: ActivePiece, fall: number, rested: number): ActivePiece {
  const { piece, rotation, row, column, restarts, lowest, kick } = active;
  return { piece, rotation, row, column, fall, rested, restarts, lowest, kick };
}

const canRestart = ({ restarts }: RuleSet, active: ActivePiece) =>
  restarts === null || active.restarts < restarts;

/** A new lowest row starts the lock delay and its count afresh. Gravity's clock runs on. */
function moveTo(from: ActivePiece, to: Pose, kick: number | null, restart: boolean): ActivePiece {
  const { piece, rotation, row, column } = to;
  const lowest = Math.max(from.lowest, row + shapeOf(to).bottom);
  const afresh = lowest > from.lowest;
  const rested = afresh || restart ? 0 : from.rested;
  const restarts = afresh ? 0 : from.restarts + (restart ? 1 : 0);
  return { piece, rotation, row, column, fall: from.fall, rested, restarts, lowest, kick };
}
