// A breadth-first search with the engine's own moves, so that each route is short and is legal.
import type { Position } from '@recreo/core';
import { checkChoice } from '@recreo/core/authoring';
import { checkBoard, COLUMNS, dropDistance, isResting, MAX_HEIGHT, topOf } from '../board';
import { descend, landsSpent, shift, turn } from '../movement';
import { cellsOf, PIECES, shapeOf } from '../pieces';
import { RULE_SETS, type RuleSet } from '../rules';
import { spawnPiece } from '../spawn';
import type { ActivePiece, Board, Move, Piece, Pose } from '../types';

/** A place where a piece can come to rest, and the way there. */
export interface Placement {
  /** In reading order. The floor is row 19. */
  readonly cells: readonly Position[];
  /**
   * The fewest moves that lead there from spawn under the guideline rules, ending in `hardDrop`.
   * Deep in a maze, every route may need more lock restarts than the rules allow; it is given anyway.
   */
  readonly actions: readonly Move[];
}

/** A pose, and the last step of the route that reached it. */
type Route =
  | { readonly active: ActivePiece; readonly move: Move['type']; readonly before: Route }
  | { readonly active: ActivePiece; readonly move: null; readonly before: null };

/**
 * Every distinct set of cells on which `piece` can rest, by any shifts, soft drops and SRS turns
 * from the top row. A piece that does not fit there has none.
 */
export function placements(board: Board, piece: Piece): Placement[] {
  const stack = checkBoard(board, MAX_HEIGHT);
  const rules = RULE_SETS.guideline;
  const start = spawnPiece(rules, stack, checkChoice('piece', piece, PIECES, 'invalid-argument'));
  if (start?.lowest !== 0) return [];

  const routes = search({ ...rules, restarts: Infinity }, stack, start, poseKey);
  // Only in a maze can a shortest route run out of restarts. A longer one may then save some.
  if ([...routes.values()].some((route) => overspends(rules, route))) {
    for (const [key, route] of search(rules, stack, start, timerKey)) routes.set(key, route);
  }
  return Array.from(routes.values(), (route) => ({
    cells: cellsOf(landing(stack, route.active)),
    actions: movesOf(route),
  }));
}

/** The first route found to each resting place. Pieces with the same `keyOf` are tried once. */
function search(
  rules: RuleSet,
  board: Board,
  start: ActivePiece,
  keyOf: (active: ActivePiece) => number,
): Map<number, Route> {
  const found = new Map<number, Route>();
  const seen = new Set([keyOf(start)]);
  const routes: Route[] = [{ active: start, move: null, before: null }];
  const extend = (before: Route, move: Move['type'], active: ActivePiece | null) => {
    if (active === null || seen.has(keyOf(active))) return;
    if (landsSpent(rules, board, before.active, active)) return;
    seen.add(keyOf(active));
    routes.push({ active, move, before });
  };

  for (const route of routes) {
    const { active, move } = route;
    // A soft drop leads to no new landing, and above the stack to nothing else new either.
    const dropped = move === 'softDrop';
    if (!dropped) {
      const key = cellsKey(landing(board, active));
      if (!found.has(key)) found.set(key, route);
    }
    if (!dropped || active.row + shapeOf(active).size > topOf(board)) {
      extend(route, 'rotateCw', turn(rules, board, active, 1));
      extend(route, 'rotateCcw', turn(rules, board, active, -1));
      extend(route, 'left', shift(rules, board, active, -1));
      extend(route, 'right', shift(rules, board, active, 1));
    }
    if (!isResting(board, active)) extend(route, 'softDrop', descend(active, 1));
  }
  return found;
}

const landing = (board: Board, active: ActivePiece) => descend(active, dropDistance(board, active));

function overspends(rules: RuleSet, last: Route): boolean {
  for (let route: Route | null = last; route; route = route.before) {
    if (route.active.restarts >= rules.restarts) return true;
  }
  return false;
}

function movesOf(last: Route): Move[] {
  const moves: Move[] = [{ type: 'hardDrop' }];
  for (let route = last; route.before; route = route.before) moves.push({ type: route.move });
  return moves.reverse();
}

// Keys pack small numbers as digits. Each base exceeds its digit's range, so no two collide.
const ROW_BASE = 64;
const COLUMN_BASE = 16;

const poseKey = ({ rotation, row, column }: Pose) => (row * COLUMN_BASE + column) * 4 + rotation;

function timerKey(active: ActivePiece): number {
  const counts = RULE_SETS.guideline.restarts + 1;
  return (poseKey(active) * ROW_BASE + active.lowest) * counts + active.restarts;
}

function cellsKey(pose: Pose): number {
  const numbers = cellsOf(pose).map(({ row, column }) => row * COLUMNS + column);
  return numbers.reduce((key, cell) => key * ROW_BASE * COLUMNS + cell);
}
