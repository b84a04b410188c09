// A breadth-first search by key presses, with the engine's own moves.
import type { Position } from '@recreo/core';
import { isResting } from '../../board';
import { descend, landsWithNoRestartsLeft, shift, turn } from '../../movement';
import { cellsOf } from '../../pieces';
import { spinOf } from '../../scoring';
import type { ActivePiece, AnyMove, Pose, Spin } from '../../types';
import { createRestartFilter, landing, type Start } from '../placements';

/**
 * One press of a key. With `dasLeft`, `dasRight` and `sonicDrop`, the key for left, right or soft
 * drop is held until the piece stops.
 */
export type KeyPress = AnyMove['type'] | 'dasLeft' | 'dasRight' | 'sonicDrop';

/** The way to a placement with the fewest key presses. */
export interface Finesse {
  /** The last is `hardDrop`. */
  readonly keys: readonly KeyPress[];
  /** The moves that those make, if no time passes. */
  readonly actions: readonly AnyMove[];
}

/** Where a piece is to lock. Without a `spin`, any will do. */
export interface FinesseTarget {
  readonly cells: readonly Position[];
  readonly spin?: Spin;
}

type Step = Exclude<AnyMove['type'], 'hardDrop' | 'hold'>;

/** Each key and its move. Of two routes with as many presses, the earlier keys win. */
const KEYS: readonly (readonly [KeyPress, Step])[] = [
  ['left', 'left'],
  ['right', 'right'],
  ['dasLeft', 'left'],
  ['dasRight', 'right'],
  ['rotateCw', 'rotateCw'],
  ['rotateCcw', 'rotateCcw'],
  ['rotate180', 'rotate180'],
  ['sonicDrop', 'softDrop'],
  ['softDrop', 'softDrop'],
];

/** A pose, and the last press of the route that reached it, which made its move `count` times. */
interface Route {
  readonly active: ActivePiece<string>;
  readonly last?: { key: KeyPress; step: Step; count: number; before: Route };
}

/** The fewest presses that lock the piece at `target`, and its pose there, if any do. */
export function fewestKeys(
  start: Start,
  target: FinesseTarget,
): (Finesse & { readonly pose: Pose<string> }) | undefined {
  const routes: Route[] = [];
  const isNew = createRestartFilter();

  /** Gives the pose in which a hard drop from here would lock, if that is the target. */
  function arrive(route: Route): Pose<string> | undefined {
    if (isNew(route.active)) routes.push(route);
    return landingOn(target, start, route.active);
  }

  const atOnce = arrive({ active: start.active });
  if (atOnce) return { ...finesseOf(routes[0]!), pose: atOnce };
  for (const before of routes) {
    for (const [key, step] of KEYS) {
      const route = press(start, before, key, step);
      const pose = route && arrive(route);
      if (pose) return { ...finesseOf(route), pose };
    }
  }
  return undefined;
}

export const withHold = ({ keys, actions }: Finesse): Finesse => ({
  keys: ['hold', ...keys],
  actions: [{ type: 'hold' }, ...actions],
});

function press(start: Start, before: Route, key: KeyPress, step: Step): Route | undefined {
  let { active } = before;
  let count = 0;
  do {
    const next = move(start, active, step);
    if (next === null) break;
    if (landsWithNoRestartsLeft(start.rules, start.board, active, next)) return undefined;
    active = next;
    count++;
  } while (key !== step);
  return count === 0 ? undefined : { active, last: { key, step, count, before } };
}

function move({ rules, board }: Start, active: ActivePiece<string>, step: Step) {
  switch (step) {
    case 'left':
      return shift(rules, board, active, -1);
    case 'right':
      return shift(rules, board, active, 1);
    case 'rotateCw':
      return turn(rules, board, active, 1);
    case 'rotateCcw':
      return turn(rules, board, active, -1);
    case 'rotate180':
      return rules.halfTurns ? turn(rules, board, active, 2) : null;
    case 'softDrop':
      return isResting(rules, board, active) ? null : descend(rules, active, 1);
  }
}

function landingOn({ cells, spin }: FinesseTarget, start: Start, active: ActivePiece<string>) {
  const { rules, board } = start;
  const landed = landing(start, active);
  const isThere = cellsOf(rules, landed).every(({ row, column }) =>
    cells.some((cell) => cell.row === row && cell.column === column),
  );
  if (!isThere || (spin && spin !== spinOf(rules, board, landed))) return undefined;
  const { piece, rotation, row, column } = landed;
  return { piece, rotation, row, column };
}

function finesseOf(route: Route): Finesse {
  const keys: KeyPress[] = ['hardDrop'];
  const actions: AnyMove[] = [{ type: 'hardDrop' }];
  for (let { last } = route; last; last = last.before.last) {
    keys.push(last.key);
    for (let i = 0; i < last.count; i++) actions.push({ type: last.step });
  }
  return { keys: keys.reverse(), actions: actions.reverse() };
}
