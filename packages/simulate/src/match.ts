// What simulations and environments both know of a game of two players.
import type { Result, Status, Tagged } from '@recreo/core';
import { checkChoice, isRecord } from '@recreo/core/authoring';
import type { GameDescription } from './description';

export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

/** The turns that a bot takes in a second of a game with a clock. */
export const DEFAULT_PACE = 2;

/** A bot may try refused moves, but after this many in a row it is going nowhere. */
export const MAX_IDLE = 1000;

export type Sides = ReturnType<typeof sidesOf>;

/** A description's `match`, with the defaults of what it leaves out. A lone player is side 0. */
export function sidesOf({ engine, match = {} }: GameDescription) {
  const { toMove, endsTurn, action } = match;
  const { view = engine.viewFor ?? ((state) => engine.view(state)) } = match;
  return {
    endsTurn,
    view,
    toMove: toMove && ((state: unknown) => checkChoice('match.toMove', toMove(state), SIDES)),
    actions: (state: unknown, side: Side) => match.actions?.(state, side) ?? engine.actions(state),
    // The engine has yet to check a move, which may be anything.
    action: (move: Tagged, side: Side) => (action && isRecord(move) ? action(move, side) : move),
    result: (state: unknown, side: Side): Result =>
      match.result?.(state, side) ?? engine.result(state),
  };
}

export const isNotTick = (action: unknown): boolean => !isRecord(action) || action.type !== 'tick';

/** A match's status, which is that of side 0, as a side sees it. */
export function statusFor(side: number, status: Status): Status {
  if (side === 0 || status === 'playing' || status === 'ended') return status;
  return status === 'won' ? 'lost' : 'won';
}
