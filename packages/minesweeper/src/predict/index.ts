/**
 * What a player can foresee of a game that a server holds, for `@recreo/net`.
 *
 * @module @recreo/minesweeper/predict
 */
import type { Transition } from '@recreo/core';
import { transition } from '../transition';
import type { Action, GameEvent, State, View } from '../types';

/** The view after a flag or a tick. What a reveal or a chord opens, only the server knows. */
export function predict(seen: View, action: Action): Transition<View, GameEvent> | undefined {
  if (action.type === 'reveal' || action.type === 'chord') return undefined;
  // Neither looks at the mines.
  const before: State = { ...seen, board: seen.rows, layout: null, random: null };
  const { state, events } = transition(before, action);
  if (state === before) return { state: seen, events };
  const { board: rows, flags, ticks } = state;
  return { state: { ...seen, rows, flags, ...(ticks !== undefined && { ticks }) }, events };
}
