// A breadth-first search with the engine's own moves, so that each route is short and is legal.
import { GameError, type Position } from '@recreo/core';
import { checkChoice, isRecord, show } from '@recreo/core/authoring';
import { BUFFER_ROWS, checkBoard, dropDistance, isResting, topOf } from '../board';
import { MAX_SHIFT } from '../kicks';
import { descend, landsWithNoRestartsLeft, shift, turn } from '../movement';
import { cellsOf, PIECES, rotationsOf, shapeOf } from '../pieces';
import { hasTetrominoes, PRESETS, resolveRules, type GameRules } from '../rules';
import { spinOf } from '../scoring';
import { spawnPiece } from '../spawn';
import type { ActivePiece, AnyMove, Board, Move, Piece, Pose, Spin, View } from '../types';
import { cellsKeyFor, POSE_KEYS, poseKey, spinKey } from './keys';

/** A place where a piece can come to rest, and the way there. */
export interface Placement {
  /** In reading order. */
  readonly cells: readonly Position[];
  /** The fewest moves that lead there from spawn if no time passes, ending in `hardDrop`. */
  readonly actions: readonly Move[];
}

/** A placement of the piece in play. */
export interface LivePlacement<Letter extends string = Piece> extends Omit<Placement, 'actions'> {
  /** Where the piece is when it locks. */
  readonly pose: Pose<Letter>;
  /** What its `locked` event will say. */
  readonly spin: Spin;
  /** The fewest moves that lead there if no time passes, ending in `hardDrop`. */
  readonly actions: readonly AnyMove[];
}

/** A pose, and the last step of the route that reached it. */
type Route =
  | { readonly active: ActivePiece<string>; readonly move: AnyMove['type']; readonly before: Route }
  | { readonly active: ActivePiece<string>; readonly move: null; readonly before: null };

/** A piece on a board. */
export interface Start {
  readonly rules: GameRules;
  readonly board: Board;
  readonly active: ActivePiece<string>;
}

/**
 * Every way in which the piece in play can lock by a hard drop, from where it is and under the
 * game's rules. The same cells with another spin are another placement. It does not hold.
 */
export function placements<Letter extends string = Piece>(
  view: View<Letter>,
): LivePlacement<Letter>[];
/**
 * Every distinct set of cells on which `piece` can rest, by any shifts, soft drops and SRS turns
 * from the top row of a guideline game. A piece that does not fit there has none. Deep in a maze,
 * every route may need more lock restarts than the rules allow; one is given anyway.
 */
export function placements(board: Board, piece: Piece): Placement[];
export function placements(
  from: View<string> | Board,
  piece?: Piece,
): LivePlacement<string>[] | Placement[] {
  return isRecord(from) && piece === undefined
    ? ofView(from as View<string>)
    : ofBoard(from, piece);
}

/** The piece in play of a view, if it has one. */
export function startOf(view: View<string>): Start | undefined {
  if (!isRecord(view) || !Array.isArray(view.board) || !Object.hasOwn(PRESETS, view.rules)) {
    throw new GameError('invalid-argument', `Expected the view of a game, not ${show(view)}.`);
  }
  const { board, active } = view;
  return active ? { rules: resolveRules(view), board, active } : undefined;
}

function ofView(view: View<string>): LivePlacement<string>[] {
  const start = startOf(view);
  if (!start) return [];
  const shortest = searchWithoutLimit(start);
  const routes = needsCounting(start, shortest) ? searchWithinLimit(start) : shortest;
  return Array.from(routes.values(), (route) => {
    const landed = landing(start, route.active);
    const { piece, rotation, row, column } = landed;
    return {
      cells: cellsOf(start.rules, landed),
      pose: { piece, rotation, row, column },
      spin: spinOf(start.rules, start.board, landed),
      actions: movesOf(route),
    };
  });
}

const WITHOUT_SPINS = { rules: 'guideline', variant: { spins: 'none' } } as const;

function ofBoard(given: unknown, piece: unknown): Placement[] {
  const rules = resolveRules(WITHOUT_SPINS);
  const board = checkBoard(rules, given, rules.rows + BUFFER_ROWS);
  const active = spawnPiece(rules, board, checkChoice('piece', piece, PIECES, 'invalid-argument'));
  if (active?.lowest !== 0) return [];
  const start = { rules, board, active };
  const routes = searchWithoutLimit(start);
  if (needsCounting(start, routes)) {
    for (const [key, route] of searchWithinLimit(start)) routes.set(key, route);
  }
  return Array.from(routes.values(), (route) => ({
    cells: cellsOf(rules, landing(start, route.active)),
    // These rules have no half turns.
    actions: movesOf(route) as Move[],
  }));
}

/** The shortest routes if lock restarts were free, for which each pose is tried once. */
function searchWithoutLimit(start: Start): Map<number, Route> {
  const seen = new Uint8Array(POSE_KEYS);
  return search({ ...start, rules: { ...start.rules, restarts: null } }, (active) => {
    const key = poseKey(active);
    const isNew = seen[key] === 0;
    seen[key] = 1;
    return isNew;
  });
}

/** Whether a route uses up the restarts. A longer one may then save some. */
function needsCounting({ rules }: Start, routes: Map<number, Route>): boolean {
  for (const last of routes.values()) {
    for (let route: Route | null = last; route; route = route.before) {
      if (route.active.restarts >= (rules.restarts ?? Infinity)) return true;
    }
  }
  return false;
}

/** The shortest legal routes. */
function searchWithinLimit(start: Start): Map<number, Route> {
  return search(start, createRestartFilter());
}

/** Says whether to go on from a piece. A pose is tried again whenever it is reached with fewer restarts. */
export function createRestartFilter(): (active: ActivePiece<string>) => boolean {
  const fewest = new Map<number, number>();
  return (active) => {
    const key = active.lowest * POSE_KEYS + poseKey(active);
    if (active.restarts >= (fewest.get(key) ?? Infinity)) return false;
    fewest.set(key, active.restarts);
    return true;
  };
}

/** The first route found to each set of cells and spin. It goes on from the pieces that are new. */
function search(start: Start, isNew: (active: ActivePiece<string>) => boolean): Map<number, Route> {
  const { rules, board } = start;
  const found = new Map<number, Route>();
  const routes: Route[] = [];
  const cellsKey = cellsKeyFor(rotationsOf(rules, start.active.piece));

  function arrive(route: Route): void {
    const { active, move } = route;
    const goesOn = isNew(active);
    if (goesOn) routes.push(route);
    // A soft drop leads to no new landing. A known pose may still be reached with another spin.
    if (move === 'softDrop' || !(goesOn || isResting(rules, board, active))) return;
    const landed = landing(start, active);
    const key = spinKey(cellsKey(landed), spinOf(rules, board, landed));
    if (!found.has(key)) found.set(key, route);
  }

  function extend(before: Route, move: AnyMove['type'], active: ActivePiece<string> | null): void {
    if (active === null || landsWithNoRestartsLeft(rules, board, before.active, active)) return;
    arrive({ active, move, before });
  }

  const surface = surfaceOf(rules, board);
  arrive({ active: start.active, move: null, before: null });
  for (const route of routes) {
    const { active, move } = route;
    if (move !== 'softDrop' || active.row + shapeOf(rules, active).size > surface) {
      extend(route, 'rotateCw', turn(rules, board, active, 1));
      extend(route, 'rotateCcw', turn(rules, board, active, -1));
      if (rules.halfTurns) extend(route, 'rotate180', turn(rules, board, active, 2));
      extend(route, 'left', shift(rules, board, active, -1));
      extend(route, 'right', shift(rules, board, active, 1));
    }
    if (!isResting(rules, board, active)) extend(route, 'softDrop', descend(rules, active, 1));
  }
  return found;
}

/** Above this row, a shift or a turn does only what it would have done before a soft drop. */
export function surfaceOf(rules: GameRules, board: Board): number {
  // In the open, the named tables kick the seven pieces only sideways.
  const kicksDown = typeof rules.kicks !== 'string' || !hasTetrominoes(rules);
  return topOf(rules, board) - (kicksDown ? MAX_SHIFT : 0);
}

/** Where a hard drop would leave a piece. */
export const landing = ({ rules, board }: Start, active: ActivePiece<string>) =>
  descend(rules, active, dropDistance(rules, board, active));

function movesOf(last: Route): AnyMove[] {
  const moves: AnyMove[] = [{ type: 'hardDrop' }];
  for (let route = last; route.before; route = route.before) moves.push({ type: route.move });
  return moves.reverse();
}
