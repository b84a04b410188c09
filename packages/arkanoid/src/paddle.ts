import { clamp, type Writable } from '@recreo/core/authoring';
import { overlaps, type Box } from './collision';
import { rollEitherWay, type Draft, type Events } from './draft';
import { ballFactorOf, effectsOf } from './effects';
import { PADDLE_HEIGHT, RADIUS, restingY, type Bounds } from './field';
import { boundsOf, HOLD_TICKS, rulesOf } from './rules';
import type { Ball, Paddle, Scene } from './types';
import { launch, speedOf } from './velocity';

/** The limits of the paddle's `size`: from half of its width to two and a half times. */
export const MIN_SIZE = -2;
export const MAX_SIZE = 6;

/** For how long a ghost is there after it has moved. */
export const GHOST_TICKS = 12;

/** A ball with less play than this between the paddle and a wall is squeezed. */
const MIN_PLAY = 4;

export const DIRECTIONS = [-1, 0, 1] as const;

export const holdsBall = ({ balls }: Scene<string>): boolean => balls.some(({ held }) => held);

/** The width that its size and the power-ups give the paddle: at least a ball's, at most the field's. */
export function widthOf(game: Scene<string>): number {
  const factor = (1 + (game.paddle.size ?? 0) / 4) * (effectsOf(game).paddleWidth ?? 1);
  return clamp(rulesOf(game).paddleWidth * factor, 2 * RADIUS, boundsOf(game).width);
}

/** Whether the paddle is there for balls and capsules to meet. */
export const isPresent = (game: Scene<string>): boolean =>
  !effectsOf(game).ghost || game.ticks - game.paddle.movedAt! < GHOST_TICKS;

/** A new ball. It sits off centre, on the side that it will leave by, and never goes straight up. */
export function ballOnPaddle(game: Draft, held: boolean): Writable<Ball> {
  const offset = rollEitherWay(game, 0.2, 0.5);
  const x = game.paddle.x + offset * reachOf(game.paddle);
  const ball = { x, y: restingY(boundsOf(game)), vx: 0, vy: 0, held, idleBounces: 0 };
  if (!held) placeOnPaddle(ball, game, x);
  launch(ball, offset, rulesOf(game).serveSpeed * ballFactorOf(game));
  return ball;
}

/** The nearest place to `x` where the paddle's centre can be. */
export const keepInField = (x: number, game: Scene<string>): number =>
  clamp(x, game.paddle.width / 2, boundsOf(game).width - game.paddle.width / 2);

/** How far from the paddle's centre that of a ball can be, and touch it. */
export const reachOf = ({ width }: Paddle): number => width / 2 + RADIUS;

export function paddleBox({ x, width }: Paddle, { paddleTop: top }: Bounds): Box {
  return { left: x - width / 2, top, right: x + width / 2, bottom: top + PADDLE_HEIGHT };
}

/** Where the paddle's controls take it in a tick. */
export function nextPaddleX(game: Scene<string>): number {
  const { x, direction, target } = game.paddle;
  const { paddleSpeed } = rulesOf(game);
  const wanted = target ?? x + direction * paddleSpeed;
  return keepInField(clamp(wanted, x - paddleSpeed, x + paddleSpeed), game);
}

/** Moves the paddle, with the balls that it holds and those that it runs into. */
export function movePaddle(game: Draft, events: Events): void {
  const { paddle } = game;
  const field = boundsOf(game);
  const from = paddle.x;
  const isSteered = paddle.direction !== 0 || (paddle.target ?? from) !== from;
  if (isSteered && !effectsOf(game).frozen) paddle.x = nextPaddleX(game);
  if (game.active && paddle.x !== from) paddle.movedAt = game.ticks;
  for (const ball of game.balls) {
    if (ball.held) {
      placeOnPaddle(ball, game, ball.x + (paddle.x - from));
    } else if (
      ball.y > restingY(field) &&
      overlaps(ball, paddleBox(paddle, field)) &&
      isPresent(game)
    ) {
      if (ball.y < field.paddleTop) ball.y = restingY(field);
      else ball.x = paddle.x + (ball.x < paddle.x ? -1 : 1) * reachOf(paddle);
      returnBall(game, ball, events);
    }
  }
}

/** Sends back a ball that touches the paddle, at the angle that its place along it gives. */
export function returnBall(game: Draft, ball: Writable<Ball>, events: Events): void {
  const { paddle } = game;
  const field = boundsOf(game);
  const offset = clamp((ball.x - paddle.x) / reachOf(paddle), -1, 1);
  if (ball.y > restingY(field) && isByWall(ball, field)) {
    ball.x = clamp(ball.x, RADIUS, field.width - RADIUS);
    ball.y = restingY(field);
  }

  // A paddle that is faster than the ball may catch up with one that it has already returned.
  const { speedUp, topSpeed } = rulesOf(game);
  const factor = ballFactorOf(game);
  const returned = ball.vy < 0;
  const speed = speedOf(ball) + (returned ? 0 : speedUp * factor);
  launch(ball, offset, Math.min(speed, topSpeed * factor));
  if (returned) return;

  ball.idleBounces = 0;
  events?.push({ type: 'paddleHit', x: ball.x, y: ball.y });
  if (effectsOf(game).catch) {
    ball.held = true;
    placeOnPaddle(ball, game, ball.x);
    game.countdown ??= HOLD_TICKS;
  }
}

/** Lets go of the balls that the paddle holds. */
export function release(game: Draft, events: Events): void {
  game.countdown = null;
  for (const ball of game.balls) {
    if (ball.held) events?.push({ type: 'served', x: ball.x, y: ball.y });
    ball.held = false;
  }
}

const isByWall = ({ x }: Ball, { width }: Bounds) => Math.min(x, width - x) < RADIUS + MIN_PLAY;

/** Rests `ball` on the paddle, at `x` or as near as keeps it clear of the walls. */
function placeOnPaddle(ball: Writable<Ball>, game: Scene<string>, x: number): void {
  const { paddle } = game;
  const span = paddle.width / 2 - RADIUS;
  ball.x = clamp(x, paddle.x - span, paddle.x + span);
  ball.y = restingY(boundsOf(game));
}
