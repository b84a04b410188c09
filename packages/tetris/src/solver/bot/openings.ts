// The two ways to begin a turn, with a hold or without, and the end of the route that is chosen.
import { step } from '../../transition';
import type { Piece, State, View } from '../../types';
import { findRoutes, movesOf, type Handling, type PlannedMove, type Route } from './routes';

/** One way to begin. */
export interface Opening {
  readonly routes: readonly Route[];
  /** The piece that it leaves in reserve, to be played in the place of any later one. */
  readonly spare: Piece | null;
}

/** While the hold is empty, the next piece is as good as held: either of the two can go first. */
const hasEmptyHold = ({ hold, held }: View) => hold !== 'off' && held === null;

/** Whether a hold would bring a piece that is not shown. The bot then holds at once, to see it. */
export const holdsUnknownPiece = (view: View): boolean =>
  hasEmptyHold(view) && view.preview.length === 0;

export const fillHold = (from: State): PlannedMove[] => [
  { from, move: { type: 'hold' }, previous: undefined },
];

/** Both openings from a `state` with this view, and the known pieces that follow either. */
export function openingsOf(
  view: View,
  state: State,
  handling: Handling,
): { openings: Opening[]; queue: Piece[] } {
  const { active, held, preview } = view;
  const openings = [
    { routes: findRoutes(state, handling), spare: hasEmptyHold(view) ? preview[0]! : held },
    { routes: findRoutes(state, handling, { type: 'hold' }), spare: active!.piece },
  ];
  return { openings, queue: preview.slice(hasEmptyHold(view) ? 1 : 0) };
}

/** The moves of a route, and the hard drop that ends it. */
export function withHardDrop(start: State, route: Route, pace: number): PlannedMove[] {
  const { last } = route;
  const from = last ? step(step(last.from, last.move), { type: 'tick', count: pace }) : start;
  // Gravity may lock the piece, or the time run out, before the drop is due.
  if (from.board !== start.board || from.active === null) return movesOf(route);
  return [...movesOf(route), { from, move: { type: 'hardDrop' }, previous: last }];
}
