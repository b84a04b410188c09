import type { Writable } from '@recreo/core/authoring';
import { destroyBrick, hitBrick, touchBrick } from './bricks';
import { advance, findContact, meetFloor, type Contact } from './collision';
import { roll, rollEitherWay, type Draft, type Events } from './draft';
import { effectsOf } from './effects';
import { RADIUS, type Bounds } from './field';
import { isPresent, paddleBox, returnBall } from './paddle';
import { boundsOf } from './rules';
import type { Ball, Effects } from './types';
import { bounce, scatter, turn } from './velocity';

/** A ball that bounces this often without meeting the paddle or a breakable brick is nudged. */
export const MAX_IDLE_BOUNCES = 32;

/** One nudge often leaves it close to the same loop, so more follow after this many bounces. */
const BOUNCES_BETWEEN_NUDGES = 8;

/** Far more than the tightest corner gives. It bounds the work that a forged save can ask for. */
const MAX_BOUNCES_A_TICK = 12;

const isLost = ({ y }: Ball, { height }: Bounds) => y >= height - RADIUS;

/** Flies the free balls for a tick, and takes away those that reach the bottom. */
export function moveBalls(game: Draft, events: Events): void {
  const field = boundsOf(game);
  let lost = false;
  for (const ball of game.balls) {
    fly(game, ball, field, events);
    if (isLost(ball, field)) {
      lost = true;
      events?.push({ type: 'ballLost', x: ball.x, y: field.height - RADIUS });
    } else if (ball.idleBounces >= MAX_IDLE_BOUNCES) {
      nudge(game, ball, events);
    }
  }
  if (lost) game.balls = game.balls.filter((ball) => !isLost(ball, field));
}

/** Spends the whole tick: after each bounce, the ball goes on for the time that is left. */
function fly(game: Draft, ball: Writable<Ball>, field: Bounds, events: Events): void {
  let time = 1;
  for (let bounces = 0; bounces < MAX_BOUNCES_A_TICK && !ball.held; bounces++) {
    // A brick's power-up may change these on the way.
    const effects = effectsOf(game);
    const isLow = ball.y + Math.abs(ball.vy) + RADIUS >= field.paddleTop;
    const paddle = isLow && isPresent(game) ? paddleBox(game.paddle, field) : undefined;
    let contact = findContact(ball, time, game.grid, field, paddle);
    if (effects.floor) contact = meetFloor(ball, contact?.time ?? time, field) ?? contact;
    advance(ball, contact ? contact.time : time);
    if (!contact || isLost(ball, field)) return;
    time -= contact.time;
    if (contact.surface === 'paddle') returnBall(game, ball, events);
    else collide(game, ball, contact, effects, events);
  }
}

/** What a ball and the wall or brick that it has met do to each other. */
export function collide(
  game: Draft,
  ball: Writable<Ball>,
  contact: Contact,
  { through, explosive, weak, chaos }: Effects,
  events: Events,
): void {
  const brick = typeof contact.surface === 'object' ? contact.surface : undefined;
  const passes = through && brick && !brick.solid;
  if (!passes) {
    if (chaos) scatter(ball, contact, rollEitherWay(game, 0, 0.95));
    bounce(ball, contact);
  }
  ball.idleBounces = passes || brick?.hits ? 0 : ball.idleBounces + 1;
  if (!brick) events?.push({ type: 'wallHit', x: ball.x, y: ball.y });
  else if (!passes && weak && roll(game, (random) => random.float() < weak))
    touchBrick(brick, 'ball', events);
  else if (explosive && brick.hits)
    destroyBrick(game, { ...brick, kind: 'explosive' }, 'ball', events);
  else (passes ? destroyBrick : hitBrick)(game, brick, 'ball', events);
}

/** Turns `ball` by 6° to 17°. The angle is random, so that no loop can include the nudge. */
function nudge(game: Draft, ball: Writable<Ball>, events: Events): void {
  turn(ball, rollEitherWay(game, 0.1, 0.3));
  ball.idleBounces = MAX_IDLE_BOUNCES - BOUNCES_BETWEEN_NUDGES;
  events?.push({ type: 'nudged', x: ball.x, y: ball.y });
}
