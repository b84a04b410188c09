import { copyBall, roll, type Draft, type Events } from './draft';
import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  CAPSULE_HEIGHT,
  CAPSULE_WIDTH,
  HEIGHT,
  PADDLE_TOP,
} from './field';
import { keepInField, release, widthWith } from './paddle';
import { MAX_BALLS, MAX_LIVES } from './rules';
import type { Brick, Capsule, CapsuleKind, Paddle } from './types';
import { setSpeed, speedOf, turn } from './velocity';

/** Every kind of capsule. */
export const CAPSULES: readonly CapsuleKind[] = [
  'slow',
  'enlarge',
  'catch',
  'split',
  'laser',
  'exit',
  'life',
];

/** Pixels a tick. */
export const CAPSULE_SPEED = 2;
export const MAX_CAPSULES = 8;
export const SLOWEST_SPEED = 3.5;

/** The height of a capsule's centre as it meets the paddle. */
export const CATCH_Y = PADDLE_TOP - CAPSULE_HEIGHT / 2;

const SLOWING = 0.7;

/** The sine of the angle between a ball and those split from it: about 24°. */
const SPLIT_SINE = 0.4;

/** Of 100 bricks that could drop a random capsule, how many drop each kind. */
const ODDS: Readonly<Record<CapsuleKind, number>> = {
  slow: 4,
  enlarge: 5,
  catch: 4,
  split: 5,
  laser: 4,
  exit: 1,
  life: 1,
};

/** Drops the capsule that a broken brick held, or perhaps a random one if none is falling. */
export function dropCapsule(game: Draft, brick: Brick, events: Events): void {
  const { capsules } = game;
  const mayRoll = capsules.length === 0 && brick.color !== 'silver';
  const kind = brick.capsule ?? (mayRoll ? rollCapsule(game) : undefined);
  if (!kind || capsules.length >= MAX_CAPSULES) return;
  const x = (brick.column + 0.5) * BRICK_WIDTH;
  const y = (brick.row + 0.5) * BRICK_HEIGHT;
  game.capsules = [...capsules, { x, y, kind }];
  events?.push({ type: 'capsuleDropped', kind });
}

/** Lets the capsules fall for a tick, and applies those that the paddle catches. */
export function moveCapsules(game: Draft, events: Events): void {
  const falling: Capsule[] = [];
  for (const { x, y: from, kind } of game.capsules) {
    const y = from + CAPSULE_SPEED;
    if (y >= CATCH_Y && Math.abs(x - game.paddle.x) <= (game.paddle.width + CAPSULE_WIDTH) / 2) {
      events?.push({ type: 'capsuleCaught', kind });
      apply(game, kind, events);
    } else if (y < HEIGHT) {
      falling.push({ x, y, kind });
    }
  }
  game.capsules = falling;
}

function rollCapsule(game: Draft): CapsuleKind | undefined {
  let ticket = roll(game, (random) => random.int(100));
  return CAPSULES.find((kind) => (ticket -= ODDS[kind]) < 0);
}

function apply(game: Draft, kind: CapsuleKind, events: Events): void {
  switch (kind) {
    case 'slow':
      for (const ball of game.balls)
        setSpeed(ball, Math.max(SLOWEST_SPEED, speedOf(ball) * SLOWING));
      break;
    case 'split':
      split(game, events);
      break;
    case 'exit':
      game.exitOpen = true;
      break;
    case 'life':
      game.lives = Math.min(MAX_LIVES, game.lives + 1);
      break;
    default:
      empower(game, kind, events);
  }
}

function split(game: Draft, events: Events): void {
  release(game, events);
  for (let sine = SPLIT_SINE; game.balls.length < MAX_BALLS; sine = -sine) {
    const twin = copyBall(game.balls[0]!);
    turn(twin, sine);
    game.balls.push(twin);
  }
}

function empower(game: Draft, power: Paddle['power'], events: Events): void {
  const { paddle } = game;
  if (power !== 'catch') release(game, events);
  paddle.power = power;
  paddle.width = widthWith(power);
  paddle.x = keepInField(paddle.x, paddle);
}
