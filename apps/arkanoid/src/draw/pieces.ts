// The things that move. All is drawn in the field's own pixels.
import { FIELD, type Capsule, type Paddle, type Point } from '@recreo/arkanoid';
import { color } from '@recreo/ui/legacy';
import { CAPSULE_LOOKS, CHALK, INK } from './palette';

type Context = CanvasRenderingContext2D;

const { paddleTop, paddleHeight, ballRadius, capsuleWidth, capsuleHeight } = FIELD;
const END_CAP = 15;

export function fillPill(
  context: Context,
  fill: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(width, height) / 2);
  context.fill();
}

export function fillDisc(
  context: Context,
  fill: string | CanvasGradient,
  { x, y }: Point,
  radius: number,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** `dip` is how far a touch has pushed it down. Its ends take the colour of its power. */
export function drawPaddle(context: Context, { x, width, power }: Paddle, dip: number): void {
  const ends = color(power ? CAPSULE_LOOKS[power].token : 'accent');
  const [left, top] = [x - width / 2, paddleTop + dip];
  if (power === 'laser') {
    for (const gun of [left + 6, left + width - 10]) fillPill(context, CHALK, gun, top - 5, 4, 10);
  }
  fillPill(context, ends, left, top, width, paddleHeight);
  context.fillStyle = CHALK;
  context.fillRect(left + END_CAP, top, width - 2 * END_CAP, paddleHeight);
  context.fillStyle = 'rgb(24 16 56 / 0.25)';
  context.beginPath();
  context.roundRect(left + 1, top + paddleHeight - 3.5, width - 2, 3.5, [0, 0, 6, 6]);
  context.fill();
  if (power === 'catch')
    fillPill(context, ends, left + END_CAP - 2, top, width - 2 * END_CAP + 4, 3);
}

export function drawBall(context: Context, ball: Point): void {
  const halo = context.createRadialGradient(
    ball.x,
    ball.y,
    ballRadius,
    ball.x,
    ball.y,
    3 * ballRadius,
  );
  halo.addColorStop(0, 'rgb(255 236 200 / 0.35)');
  halo.addColorStop(1, 'rgb(255 236 200 / 0)');
  fillDisc(context, halo, ball, 3 * ballRadius);
  fillDisc(context, CHALK, ball, ballRadius);
}

export function drawCapsule(context: Context, { x, y, kind }: Capsule, scale = 1): void {
  const { token, sign } = CAPSULE_LOOKS[kind];
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  const [left, top] = [-capsuleWidth / 2, -capsuleHeight / 2];
  fillPill(context, CHALK, left, top, capsuleWidth, capsuleHeight);
  fillPill(context, color(token), left + 1.25, top + 1.25, capsuleWidth - 2.5, capsuleHeight - 2.5);
  context.strokeStyle = INK;
  context.lineWidth = 1.7;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D(sign));
  context.restore();
}

export function drawShot(context: Context, { x, y }: Point): void {
  fillPill(context, color('red'), x - 2, y, 4, 14);
  fillPill(context, CHALK, x - 0.75, y + 1, 1.5, 8);
}

/** A lit doorway in the right wall, level with the paddle. */
export function drawExit(context: Context): void {
  const [left, top, height] = [FIELD.width - 40, paddleTop - 18, paddleHeight + 30];
  const light = context.createLinearGradient(left, 0, FIELD.width, 0);
  light.addColorStop(0, 'transparent');
  light.addColorStop(1, color('purple'));
  context.fillStyle = light;
  context.fillRect(left, top, FIELD.width - left, height);
  context.strokeStyle = CHALK;
  context.lineWidth = 2.5;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D(`M${left + 18} ${top + height / 2 - 7}l7 7-7 7m9-14 7 7-7 7`));
}
