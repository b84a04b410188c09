/**
 * What a player can foresee of a game that a server holds, for `@recreo/net`.
 *
 * @module @recreo/samegame/predict
 */
import type { Transition } from '@recreo/core';
import { initialize } from '../initialize';
import { transition } from '../transition';
import type { Action, GameEvent, View } from '../types';
import { view } from '../view';

/** The view after a move. SameGame hides nothing, so this is all of it. */
export function predict(seen: View, action: Action): Transition<View, GameEvent> {
  const { board, score, variant } = seen;
  const before = initialize({ board, score, variant });
  const { state, events } = transition(before, action);
  return {
    state: state === before ? seen : view(state),
    events: events.filter(({ type }) => type !== 'gameOver'),
  };
}
