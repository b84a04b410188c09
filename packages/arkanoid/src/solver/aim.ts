// Where to put the paddle under a ball, so that its return does the most damage.
import { createRandom } from '@recreo/core';
import { REST_Y } from '../field';
import { keepInField, PADDLE_SPEED, reachOf } from '../paddle';
import type { Paddle, View } from '../types';
import { launch } from '../velocity';
import { forecast, type Flight } from './forecast';

/** How many places along the paddle are tried. */
const PLACES = 24;

/** They stop short of the paddle's ends, where a ball meets a corner and not the top. */
const WIDEST_OFFSET = 0.84;

const SPACING = (2 * WIDEST_OFFSET) / (PLACES - 1);

/** Returns are compared at one speed, since the path is the same at any. */
const TRIAL_SPEED = 6;
const TRIAL_TICKS = 600;

/** The `x` to aim at for the ball that ends `landing`. */
export function aimAt(landing: Flight, { paddle, ticks }: View): number {
  if (paddle.target !== null && isPlanned(paddle.target, landing, paddle)) return paddle.target;

  const options = Array.from({ length: PLACES }, (_, place) => place * SPACING - WIDEST_OFFSET)
    .map((offset) => ({ offset, x: landing.x - offset * reachOf(paddle) }))
    .filter(({ x }) => isInReach(x, landing, paddle));
  if (options.length === 0) return keepInField(landing.x, paddle);

  const rates = options.map(({ offset }) => rateReturn(landing, offset));
  const best = Math.max(...rates);
  // When no return hits anything, the same one every time could be a loop.
  return (best > 0 ? options[rates.indexOf(best)]! : createRandom(ticks).pick(options)).x;
}

/**
 * The autopilot has no memory, but the paddle's target does: one that puts the ball exactly on a
 * place that is tried was chosen for this landing. So each return is searched once, not each tick.
 */
function isPlanned(target: number, landing: Flight, paddle: Paddle): boolean {
  const place = ((landing.x - target) / reachOf(paddle) + WIDEST_OFFSET) / SPACING;
  const nearest = Math.round(place);
  const isTried = nearest >= 0 && nearest < PLACES && Math.abs(place - nearest) < 1e-4;
  return isTried && isInReach(target, landing, paddle);
}

function isInReach(x: number, landing: Flight, paddle: Paddle): boolean {
  // The paddle moves before the ball, in the tick of the landing too.
  const range = Math.ceil(landing.ticks - 1e-6) * PADDLE_SPEED;
  return x === keepInField(x, paddle) && Math.abs(x - paddle.x) <= range;
}

/** Hits a tick. */
function rateReturn({ x, grid }: Flight, offset: number): number {
  const ball = { x, y: REST_Y, vx: 0, vy: 0 };
  launch(ball, offset, TRIAL_SPEED);
  const { hits, ticks } = forecast(ball, grid, TRIAL_TICKS);
  return hits / ticks;
}
