// Where to put the paddle under a ball, so that its return does the most damage. A "place" is one
// of the evenly spaced points along the paddle where the ball may be made to land.
import { createRandom } from '@recreo/core';
import { restingY } from '../field';
import { keepInField, reachOf } from '../paddle';
import { boundsOf, rulesOf } from '../rules';
import type { GameEvent, View } from '../types';
import { launch } from '../velocity';
import { forecast, type Flight } from './forecast';

const PLACES = 185;

/** Every eighth place is tried first, and the rest only if none of those makes lasting progress. */
const COARSE_STEP = 8;

/** The places stop short of the paddle's ends, where a ball meets a corner and not the top. */
const WIDEST_OFFSET = 0.84;

const SPACING = (2 * WIDEST_OFFSET) / (PLACES - 1);

/** A return is followed for this many times the field's height. */
const TRIAL_HEIGHTS = 7;

interface Return {
  /** Where the paddle must be. */
  readonly x: number;
  /** The hits that it makes, with little for those that a brick may regain. */
  readonly progress: number;
  readonly ticks: number;
}

/** The `x` to aim at for the ball that ends `landing`. */
export function aimAt(landing: Flight, view: View<string>): number {
  const { target } = view.paddle;
  if (target !== null && isPlanned(target, landing, view)) return target;

  let returns = tryReturns(landing, view, COARSE_STEP);
  if (returns.every(({ progress }) => progress < 1)) returns = tryReturns(landing, view, 1);
  if (returns.length === 0) return keepInField(landing.x, view);

  const best = returns.reduce((a, b) => (b.progress / b.ticks > a.progress / a.ticks ? b : a));
  // When no return hits anything, the same one every time could be a loop.
  return (best.progress > 0 ? best : createRandom(view.ticks).pick(returns)).x;
}

/**
 * The autopilot has no memory, but the paddle's target does: one that puts the ball exactly on a
 * place was chosen for this landing. So each return is searched once, not each tick.
 */
function isPlanned(target: number, landing: Flight, view: View<string>): boolean {
  const place = ((landing.x - target) / reachOf(view.paddle) + WIDEST_OFFSET) / SPACING;
  const nearest = Math.round(place);
  const isPlace = nearest >= 0 && nearest < PLACES && Math.abs(place - nearest) < 1e-4;
  return isPlace && isInReach(target, landing, view);
}

function isInReach(x: number, landing: Flight, view: View<string>): boolean {
  // The paddle moves before the ball, in the tick of the landing too.
  const range = Math.ceil(landing.ticks - 1e-6) * rulesOf(view).paddleSpeed;
  return x === keepInField(x, view) && Math.abs(x - view.paddle.x) <= range;
}

/** What the ball would do from every `step`th place that the paddle can offer it in time. */
function tryReturns(landing: Flight, view: View<string>, step: number): Return[] {
  const field = boundsOf(view);
  const returns: Return[] = [];
  for (let place = 0; place < PLACES; place += step) {
    const offset = place * SPACING - WIDEST_OFFSET;
    const x = landing.x - offset * reachOf(view.paddle);
    if (!isInReach(x, landing, view)) continue;
    const ball = { x: landing.x, y: restingY(field), vx: 0, vy: 0 };
    launch(ball, offset, landing.speed);
    const { events, ticks } = forecast(
      ball,
      landing.game,
      (TRIAL_HEIGHTS * field.height) / landing.speed,
    );
    returns.push({ x, ticks, progress: events.reduce((sum, event) => sum + progressOf(event), 0) });
  }
  return returns;
}

/** A hit counts as one, or much less on a brick that may regenerate before the next hit. */
function progressOf(event: GameEvent<string>): number {
  if (event.type !== 'brickHit' || event.brick.hits === null) return 0;
  const { kind, hits } = event.brick;
  return kind === 'regenerating' && !event.destroyed ? 0.1 / hits : 1;
}
