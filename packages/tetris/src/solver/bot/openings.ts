// The two ways to begin a turn, with a hold or without, and the end of the route that is chosen.
import { step } from '../../transition';
import type { View } from '../../types';
import { sample } from '../sample';
import { findRoutes, movesOf, type Handling, type PlannedMove, type Route } from './routes';

/** One way to begin. */
export interface Opening {
  readonly routes: readonly Route[];
  /** The piece that it leaves in reserve, to be played in the place of any later one. */
  readonly spare: string | null;
}

/**
 * The moves for the piece in play, along the route that `choose` takes. It is given both openings,
 * and the known pieces that follow either.
 */
export function planMoves(
  view: View<string>,
  handling: Handling,
  choose: (openings: Opening[], queue: string[]) => Route,
): PlannedMove[] {
  const { active, hold, held, preview } = view;
  // No choice depends on the pieces that this makes up.
  const start = sample(view, 0);
  // While the hold is empty, the next piece is as good as held: either of the two can go first.
  const hasEmptyHold = hold === 'ready' && held === null;
  // If that piece is not shown, the bot holds at once, to see it.
  if (hasEmptyHold && preview.length === 0) {
    return [{ from: start, move: { type: 'hold' }, previous: undefined }];
  }

  const openings = [
    { routes: findRoutes(start, handling), spare: hasEmptyHold ? preview[0]! : held },
    { routes: findRoutes(start, handling, { type: 'hold' }), spare: active!.piece },
  ];
  const route = choose(openings, preview.slice(hasEmptyHold ? 1 : 0));
  const { last } = route;
  const wait = { type: 'tick', count: handling.pace } as const;
  const from = last ? step(step(last.from, last.move), wait) : start;
  // Gravity may lock the piece, or the time run out, before the drop is due.
  if (from.board !== start.board || from.active === null) return movesOf(route);
  return [...movesOf(route), { from, move: { type: 'hardDrop' }, previous: last }];
}
