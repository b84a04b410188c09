import { advance, findContact, type Body } from '../collision';
import { REST_Y } from '../field';
import { damage, type Grid } from '../grid';
import { bounce, speedOf } from '../velocity';

/** What a ball does if left alone, until it comes down or the forecast stops. */
export interface Flight {
  /** Whether it came down to the paddle's height. */
  readonly lands: boolean;
  /** Where it was at the end. */
  readonly x: number;
  readonly ticks: number;
  /** How many hits it took off bricks. */
  readonly hits: number;
  /** The bricks that it left. */
  readonly grid: Grid;
}

/** A path does not depend on how it is cut into ticks. This many pixels at once cost least. */
const STRIDE = 48;

const MAX_BOUNCES = 64;

/** Follows a ball with the engine's own physics, for up to `horizon` ticks. */
export function forecast({ x, y, vx, vy }: Readonly<Body>, start: Grid, horizon: number): Flight {
  const ball = { x, y, vx, vy };
  const stride = STRIDE / speedOf(ball);
  let grid = start;
  let ticks = 0;
  let hits = 0;
  for (let bounces = 0; ticks < horizon && bounces < MAX_BOUNCES;) {
    const toLanding = ball.vy > 0 ? Math.max(0, (REST_Y - ball.y) / ball.vy) : Infinity;
    const contact = findContact(ball, Math.min(stride, toLanding), grid);
    const time = contact?.time ?? Math.min(stride, toLanding);
    advance(ball, time);
    ticks += time;
    if (!contact) {
      if (time === toLanding) return { lands: true, x: ball.x, ticks, hits, grid };
      continue;
    }
    bounces++;
    bounce(ball, contact);
    if (typeof contact.surface === 'object' && contact.surface.hits !== null) {
      grid = damage(grid, contact.surface);
      hits++;
    }
  }
  return { lands: false, x: ball.x, ticks, hits, grid };
}
