import { copyBall, roll, type Draft, type Events } from './draft';
import { BRICK_HEIGHT, BRICK_WIDTH, CAPSULE_HEIGHT, CAPSULE_WIDTH, type Bounds } from './field';
import { keepInField, release, widthWith } from './paddle';
import { boundsOf, CAPSULES, MAX_BALLS, rulesOf } from './rules';
import type { Brick, Capsule, CapsuleKind, CapsuleOdds, Paddle, RuleSet } from './types';
import { setSpeed, speedOf, turn } from './velocity';

/** Pixels a tick. */
export const CAPSULE_SPEED = 2;
export const MAX_CAPSULES = 8;

export const slowestSpeed = ({ slowSpeed, serveSpeed }: RuleSet): number =>
  Math.min(slowSpeed, serveSpeed);

/** Extra lives stop at nine, or at those that the game started with. */
export const mostLives = ({ lives }: RuleSet): number => Math.max(9, lives);

/** The height of a capsule's centre as it meets the paddle. */
export const catchingY = ({ paddleTop }: Bounds): number => paddleTop - CAPSULE_HEIGHT / 2;

const SLOWING = 0.7;

/** The sine of the angle between a ball and those split from it: about 24°. */
const SPLIT_SINE = 0.4;

/** Drops the capsule that a broken brick held, or perhaps a random one if none is falling. */
export function dropCapsule(game: Draft, brick: Brick, events: Events): void {
  const odds = rulesOf(game).capsules;
  if (!odds) return;
  const { capsules } = game;
  const mayRoll = capsules.length === 0 && brick.color !== 'silver';
  const kind = brick.capsule ?? (mayRoll ? rollCapsule(game, odds) : undefined);
  if (!kind || capsules.length >= MAX_CAPSULES) return;
  const x = (brick.column + 0.5) * BRICK_WIDTH;
  const y = (brick.row + 0.5) * BRICK_HEIGHT;
  game.capsules = [...capsules, { x, y, kind }];
  events?.push({ type: 'capsuleDropped', kind });
}

/** Lets the capsules fall for a tick, and applies those that the paddle catches. */
export function moveCapsules(game: Draft, events: Events): void {
  const field = boundsOf(game);
  const falling: Capsule[] = [];
  for (const { x, y: from, kind } of game.capsules) {
    const y = from + CAPSULE_SPEED;
    const isOverPaddle = Math.abs(x - game.paddle.x) <= (game.paddle.width + CAPSULE_WIDTH) / 2;
    if (isOverPaddle && y >= catchingY(field)) {
      events?.push({ type: 'capsuleCaught', kind });
      apply(game, kind, events);
    } else if (y < field.height) {
      falling.push({ x, y, kind });
    }
  }
  game.capsules = falling;
}

function rollCapsule(game: Draft, odds: CapsuleOdds): CapsuleKind | undefined {
  let ticket = roll(game, (random) => random.int(100));
  return CAPSULES.find((kind) => (ticket -= odds[kind] ?? 0) < 0);
}

function apply(game: Draft, kind: CapsuleKind, events: Events): void {
  switch (kind) {
    case 'slow':
      for (const ball of game.balls)
        setSpeed(ball, Math.max(slowestSpeed(rulesOf(game)), speedOf(ball) * SLOWING));
      break;
    case 'split':
      split(game, events);
      break;
    case 'exit':
      game.exitOpen = true;
      break;
    case 'life':
      game.lives = Math.min(mostLives(rulesOf(game)), game.lives + 1);
      break;
    default:
      givePower(game, kind, events);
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

function givePower(game: Draft, power: Paddle['power'], events: Events): void {
  const { paddle } = game;
  if (power !== 'catch') release(game, events);
  paddle.power = power;
  paddle.width = widthWith(power, game);
  paddle.x = keepInField(paddle.x, game);
}
