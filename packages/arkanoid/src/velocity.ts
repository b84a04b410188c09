// Turning a ball without trigonometry, whose last bits differ between JavaScript engines.
import { reflect, type Body, type Contact } from './collision';

/** The least share of a ball's speed that is vertical: about 14.5° from the horizontal. */
export const MIN_VERTICAL_SHARE = 0.25;

/** The share of its speed that is horizontal as a ball leaves the paddle's end: 60° from upright. */
const MAX_HORIZONTAL_SHARE = 0.866;

export const speedOf = ({ vx, vy }: Readonly<Body>): number => Math.sqrt(vx * vx + vy * vy);

/** Given the sine of an angle, its cosine. */
const cosineOf = (share: number) => Math.sqrt(1 - share * share);

/** Sends `ball` upwards from `offset` along the paddle: -1 is its left end and 1 its right. */
export function launch(ball: Body, offset: number, speed: number): void {
  const share = offset * MAX_HORIZONTAL_SHARE;
  ball.vx = speed * share;
  ball.vy = -speed * cosineOf(share);
}

/** Bounces `ball` off a wall or a brick. */
export function bounce(ball: Body, contact: Contact): void {
  reflect(ball, contact);
  steepen(ball);
  // Steepened, it may head back into the corner that it left. Then the other way is clear.
  if (ball.vx * contact.nx + ball.vy * contact.ny < 0) ball.vy = -ball.vy;
}

/** Makes `ball` come at a surface from the angle to its normal whose sine is `sine`. */
export function scatter(ball: Body, { nx, ny }: Contact, sine: number): void {
  const speed = speedOf(ball);
  ball.vx = -nx * speed;
  ball.vy = -ny * speed;
  turn(ball, sine);
}

/** Turns `ball` clockwise by the angle whose sine is `sine`. */
export function turn(ball: Body, sine: number): void {
  const { vx, vy } = ball;
  const cosine = cosineOf(sine);
  ball.vx = vx * cosine - vy * sine;
  ball.vy = vx * sine + vy * cosine;
  steepen(ball);
}

export function setSpeed(ball: Body, speed: number): void {
  const factor = speed / speedOf(ball);
  ball.vx *= factor;
  ball.vy *= factor;
}

/** Gives a ball that flies too flat the minimum vertical speed, and keeps its speed. */
function steepen(ball: Body): void {
  const speed = speedOf(ball);
  if (Math.abs(ball.vy) >= speed * MIN_VERTICAL_SHARE) return;
  ball.vx = Math.sign(ball.vx) * speed * cosineOf(MIN_VERTICAL_SHARE);
  ball.vy = (ball.vy < 0 ? -speed : speed) * MIN_VERTICAL_SHARE;
}
