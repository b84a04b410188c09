// Where the piece in play can go. The search runs on the engine's `step`, so kicks, gravity and the
// lock delay are the real ones, under either rule set.
import { dropDistance } from '../../board';
import { step } from '../../transition';
import type { Move, Pose, State } from '../../types';
import { holesOf, spotOf, stackOf, type Spot } from './stack';

/** A move of a route, linked to the one before it. */
export interface Leg {
  /** The state in which the move is made. */
  readonly from: State;
  readonly move: Move;
  readonly previous: Leg | undefined;
}

/** A resting place, and the last move before the hard drop that ends there. */
export interface Route {
  readonly spot: Spot;
  readonly last: Leg | undefined;
}

/** A state in which it is the bot's turn, and how it came about. */
interface Stop {
  readonly state: State;
  readonly last: Leg | undefined;
}

// Turns come first: they need room, which gravity takes away.
const SIDEWAYS: readonly Move[] = [
  { type: 'rotateCw' },
  { type: 'rotateCcw' },
  { type: 'left' },
  { type: 'right' },
];
const SOFT_DROP: Move = { type: 'softDrop' };

/**
 * The resting places of the active piece, or of the one that `opening` brings, each by a short
 * route, if `pace` ticks pass after every move.
 */
export function findRoutes(start: State, pace: number, opening?: Move): Route[] {
  const routes = new Map<number, Route>();
  const seen = new Set<number>();
  const stops: Stop[] = [];
  const wait = { type: 'tick', count: pace } as const;
  const inPlay = (state: State) => state.board === start.board && state.active !== null;

  function record(active: Pose, last: Leg | undefined): void {
    const { piece, rotation, row, column } = active;
    const resting = { piece, rotation, row: row + dropDistance(start.board, active), column };
    const key = poseKey(resting);
    if (!routes.has(key)) routes.set(key, { spot: spotOf(resting), last });
  }

  /** Makes a move and lets the time pass. Gives nothing if the piece has then locked. */
  function advance({ state: from, last: previous }: Stop, move: Move): Stop | undefined {
    const moved = step(from, move);
    if (moved === from || !inPlay(moved) || seen.has(poseKey(moved.active!))) return undefined;
    seen.add(poseKey(moved.active!));
    const last = { from, move, previous };
    if (move !== SOFT_DROP) record(moved.active!, last);
    const state = step(moved, wait);
    return inPlay(state) ? { state, last } : undefined;
  }

  function sink(stop: Stop): Stop | undefined {
    let lowest: Stop | undefined;
    for (let next = advance(stop, SOFT_DROP); next; next = advance(next, SOFT_DROP)) lowest = next;
    return lowest;
  }

  function visit(stop: Stop | undefined): void {
    if (stop) stops.push(stop);
  }

  const origin = { state: start, last: undefined };
  if (opening) {
    visit(advance(origin, opening));
  } else {
    seen.add(poseKey(start.active!));
    record(start.active!, undefined);
    visit(origin);
  }
  // A soft drop leads somewhere new only if there is an overhang to slide or spin under.
  const tucks = stackOf(start.board).some(holesOf);
  for (const stop of stops) {
    for (const move of SIDEWAYS) visit(advance(stop, move));
    if (tucks) visit(sink(stop));
  }
  return [...routes.values()];
}

/** The moves of a route, first to last. */
export function legsOf({ last }: Route): Leg[] {
  const legs: Leg[] = [];
  for (let leg = last; leg; leg = leg.previous) legs.unshift(leg);
  return legs;
}

/** Different for each pose of one piece: a box takes fewer than 16 columns. */
export const poseKey = ({ row, column, rotation }: Pose): number =>
  (row * 16 + column) * 4 + rotation;
