import { GameError, type Transition } from '@recreo/core';
import {
  checkAction,
  checkChoice,
  checkTickCount,
  show,
  unknownAction,
  clamp,
} from '@recreo/core/authoring';
import { draftOf, type Events } from './draft';
import { canShoot, shoot } from './laser';
import { release } from './paddle';
import { boundsOf } from './rules';
import { runTicks } from './tick';
import type { Action, GameEvent, Paddle, Scene, State } from './types';

export const DIRECTIONS = [-1, 0, 1] as const;

/** The next state, or the same one if the action changes nothing. */
export function step(state: State, action: Action): State {
  return apply(state, action, undefined);
}

/** The next state, with every touch and everything else that happened on the way. */
export function transition(state: State, action: Action): Transition<State, GameEvent> {
  const events: GameEvent[] = [];
  return { state: apply(state, action, events), events };
}

export const holdsBall = ({ balls }: Scene): boolean => balls.some(({ held }) => held);

function apply(state: State, action: Action, events: Events): State {
  checkAction(action);
  switch (action.type) {
    case 'tick':
      return pass(state, checkTickCount(action), events);
    case 'move':
      return steer(
        state,
        checkChoice('direction', action.direction, DIRECTIONS, 'invalid-action'),
        null,
      );
    case 'aim':
      return steer(state, 0, clamp(checkTarget(action.x), 0, boundsOf(state).width));
    case 'fire':
      return fire(state, events);
    default:
      throw unknownAction(action, ['move', 'aim', 'fire', 'tick']);
  }
}

function pass(state: State, count: number, events: Events): State {
  if (state.status !== 'playing' || count === 0) return state;
  const game = draftOf(state);
  runTicks(game, count, events);
  return game;
}

function steer(state: State, direction: Paddle['direction'], target: Paddle['target']): State {
  const unchanged = direction === state.paddle.direction && target === state.paddle.target;
  if (state.status !== 'playing' || unchanged) return state;
  const game = draftOf(state);
  game.paddle.direction = direction;
  game.paddle.target = target;
  return game;
}

function fire(state: State, events: Events): State {
  const effect = holdsBall(state) ? release : canShoot(state) ? shoot : undefined;
  if (state.status !== 'playing' || !effect) return state;
  const game = draftOf(state);
  effect(game, events);
  return game;
}

function checkTarget(x: number): number {
  if (Number.isFinite(x)) return x;
  throw new GameError('invalid-action', `x must be a finite number, not ${show(x)}.`);
}
