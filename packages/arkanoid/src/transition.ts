import type { Transition } from '@recreo/core';
import {
  checkAction,
  checkChoice,
  checkTickCount,
  clamp,
  mistake,
  unknownAction,
} from '@recreo/core/authoring';
import { expirePowerUps } from './activate';
import { moveBalls } from './balls';
import { runTimers } from './bricks';
import { moveCapsules } from './capsules';
import { draftOf, tickAfter, type Draft, type Events } from './draft';
import { canShoot, moveShots, shoot } from './laser';
import { DIRECTIONS, holdsBall, movePaddle, nextPaddleX, release } from './paddle';
import { endLevelOrLife } from './progress';
import { boundsOf } from './rules';
import type { Action, CapsuleKind, GameEvent, Paddle, State } from './types';

/** The next state, or the same one if the action changes nothing. */
// One signature, so that `reduce` can infer from it. With no state to go by, as in `ReturnType`, its
// power-ups are the seven.
export function step<Name = CapsuleKind>(
  state: State<Name extends string ? Name : CapsuleKind>,
  action: Action,
): State<Name extends string ? Name : CapsuleKind>;
export function step(state: State<string>, action: Action): State<string> {
  return apply(state, action, undefined, draftOf);
}

/** The next state, with every touch and everything else that happened on the way. */
export function transition<Name extends string>(
  state: State<Name>,
  action: Action,
): Transition<State<Name>, GameEvent<Name>>;
/** The same, as `ReturnType` sees it. */
export function transition(state: State, action: Action): Transition<State, GameEvent>;
export function transition(
  state: State<string>,
  action: Action,
): Transition<State<string>, GameEvent<string>> {
  const events: GameEvent<string>[] = [];
  return { state: apply(state, action, events, draftOf), events };
}

/** Gives the draft that an action changes: a copy, except in a playout. */
type Open = typeof draftOf;

export function apply(
  state: State<string>,
  action: Action,
  events: Events,
  open: Open,
): State<string> {
  checkAction(action);
  switch (action.type) {
    case 'tick':
      return runTicks(state, checkTickCount(action), events, open);
    case 'move':
      return steer(
        state,
        checkChoice('direction', action.direction, DIRECTIONS, 'invalid-action'),
        null,
        open,
      );
    case 'aim':
      return steer(state, 0, clamp(checkTarget(action.x), 0, boundsOf(state).width), open);
    case 'fire':
      return fire(state, events, open);
    default:
      throw unknownAction(action, ['move', 'aim', 'fire', 'tick']);
  }
}

/** Lets `count` ticks pass, or fewer if the game ends. */
function runTicks(state: State<string>, count: number, events: Events, open: Open): State<string> {
  if (state.status !== 'playing' || count === 0) return state;
  const game = open(state);
  let left = count;
  for (; left > 0 && game.status === 'playing' && !isAtRest(game); left--) tick(game, events);
  // At rest, only the clock moves, so even the longest wait takes no work.
  if (left > 0 && game.status === 'playing') game.ticks = tickAfter(game, left);
  return game;
}

function steer(
  state: State<string>,
  direction: Paddle['direction'],
  target: Paddle['target'],
  open: Open,
): State<string> {
  const unchanged = direction === state.paddle.direction && target === state.paddle.target;
  if (state.status !== 'playing' || unchanged) return state;
  const game = open(state);
  game.paddle.direction = direction;
  game.paddle.target = target;
  return game;
}

function fire(state: State<string>, events: Events, open: Open): State<string> {
  const effect = holdsBall(state) ? release : canShoot(state) ? shoot : undefined;
  if (state.status !== 'playing' || !effect) return state;
  const game = open(state);
  effect(game, events);
  return game;
}

function checkTarget(x: number): number {
  if (Number.isFinite(x)) return x;
  throw mistake('invalid-action', 'x', 'a finite number', x);
}

function tick(game: Draft, events: Events): void {
  game.ticks = tickAfter(game, 1);
  if (game.active) expirePowerUps(game, events);
  if (game.nextTimer !== null && game.nextTimer <= game.ticks) runTimers(game, events);
  if (game.capsules.length > 0) moveCapsules(game, events);
  if (game.shots.length > 0) moveShots(game, events);
  if (game.countdown !== null && --game.countdown === 0) release(game, events);
  movePaddle(game, events);
  moveBalls(game, events);
  endLevelOrLife(game, events);
}

/** Whether the first serve is still to come, the paddle has stopped and no brick is changing. */
function isAtRest(game: Draft): boolean {
  const waits = game.countdown === null && game.balls[0]!.held && game.nextTimer === null;
  return waits && nextPaddleX(game) === game.paddle.x;
}
