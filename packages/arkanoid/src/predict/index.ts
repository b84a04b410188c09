/**
 * What a player can foresee of a game that a server holds, for `@recreo/net`.
 *
 * @module @recreo/arkanoid/predict
 */
import type { Transition } from '@recreo/core';
import { sample } from '../solver/sample';
import { transition } from '../transition';
import type { Action, CapsuleKind, GameEvent, View } from '../types';
import { view } from '../view';

/** The view after an action, without new capsules. The angle of a serve or a nudge is a guess. */
export function predict<Name extends string = CapsuleKind>(
  seen: View<Name>,
  action: Action,
): Transition<View<Name>, GameEvent<Name>>;
/** The same for the seven power-ups. */
export function predict(seen: View, action: Action): Transition<View, GameEvent>;
export function predict(
  seen: View<string>,
  action: Action,
): Transition<View<string>, GameEvent<string>> {
  const before = sample(seen, 0);
  const { state, events } = transition(before, action);
  if (state === before) return { state: seen, events };
  const dropped = events.filter(({ type }) => type === 'capsuleDropped').length;
  const next = view(state);
  return {
    state: { ...next, capsules: next.capsules.slice(0, next.capsules.length - dropped) },
    events: events.filter(({ type }) => type !== 'capsuleDropped' && type !== 'gameOver'),
  };
}
