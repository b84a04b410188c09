import { overlaps, type Box } from './collision';
import type { Draft, Events, Mutable } from './draft';
import { clamp, PADDLE_HEIGHT, PADDLE_TOP, RADIUS, REST_Y, WIDTH } from './field';
import { HOLD_TICKS, RULES, SPEED_UP } from './rules';
import type { Ball, Paddle } from './types';
import { launch, speedOf } from './velocity';

/** Pixels a tick, by key or by pointer. */
export const PADDLE_SPEED = 9;

/** A ball with less play than this between the paddle and a wall is squeezed. */
const MIN_PLAY = 4;

export const widthWith = (power: Paddle['power']): number => (power === 'enlarge' ? 108 : 72);

/** The nearest place to `x` where the paddle's centre can be. */
export const keepInField = (x: number, { width }: Paddle): number =>
  clamp(x, width / 2, WIDTH - width / 2);

/** How far from the paddle's centre that of a ball can be, and touch it. */
export const reachOf = ({ width }: Paddle): number => width / 2 + RADIUS;

export function paddleBox({ x, width }: Paddle): Box {
  const bottom = PADDLE_TOP + PADDLE_HEIGHT;
  return { left: x - width / 2, top: PADDLE_TOP, right: x + width / 2, bottom };
}

/** Where the paddle's controls take it in a tick. */
export function nextPaddleX(paddle: Paddle): number {
  const { x, direction, target } = paddle;
  const wanted = target ?? x + direction * PADDLE_SPEED;
  return keepInField(clamp(wanted, x - PADDLE_SPEED, x + PADDLE_SPEED), paddle);
}

/** Moves the paddle, with the balls that it holds and those that it runs into. */
export function movePaddle(game: Draft, events: Events): void {
  const { paddle } = game;
  const from = paddle.x;
  paddle.x = nextPaddleX(paddle);
  for (const ball of game.balls) {
    if (ball.held) {
      seat(ball, paddle, ball.x + (paddle.x - from));
    } else if (ball.y > REST_Y && overlaps(ball, paddleBox(paddle))) {
      if (ball.y < PADDLE_TOP) ball.y = REST_Y;
      else ball.x = paddle.x + (ball.x < paddle.x ? -1 : 1) * reachOf(paddle);
      returnBall(game, ball, events);
    }
  }
}

/** Sends back a ball that touches the paddle, at the angle that its place along it gives. */
export function returnBall(game: Draft, ball: Mutable<Ball>, events: Events): void {
  const { paddle } = game;
  const offset = clamp((ball.x - paddle.x) / reachOf(paddle), -1, 1);
  if (ball.y > REST_Y && isByWall(ball)) {
    ball.x = clamp(ball.x, RADIUS, WIDTH - RADIUS);
    ball.y = REST_Y;
  }

  // The paddle is faster than the ball, and may catch up with one that it has already returned.
  const returned = ball.vy < 0;
  const speed = speedOf(ball) + (returned ? 0 : SPEED_UP);
  launch(ball, offset, Math.min(speed, RULES[game.rules].topSpeed));
  if (returned) return;

  ball.idleBounces = 0;
  events?.push({ type: 'paddleHit', x: ball.x, y: ball.y });
  if (paddle.power === 'catch') {
    ball.held = true;
    seat(ball, paddle, ball.x);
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

const isByWall = ({ x }: Ball) => Math.min(x, WIDTH - x) < RADIUS + MIN_PLAY;

/** Rests `ball` on the paddle, at `x` or as near as keeps it clear of the walls. */
function seat(ball: Mutable<Ball>, paddle: Paddle, x: number): void {
  const span = paddle.width / 2 - RADIUS;
  ball.x = clamp(x, paddle.x - span, paddle.x + span);
  ball.y = REST_Y;
}
