// The things that move. All is drawn in the field's own pixels.
import { FIELD, type Capsule, type Field, type Paddle, type Point } from '@recreo/arkanoid';
import type { Frame } from '../authoring';
import { CAPSULE_LOOKS } from './looks';
import { fillDisc, fillPill, strokeSign } from './shapes';

const { paddleHeight, ballRadius, capsuleWidth, capsuleHeight } = FIELD;

/** Its ends take the colour of its power. */
export function drawPaddle(
  { context, color }: Frame,
  { x, width, power }: Paddle,
  top: number,
): void {
  const ends = color(power ? CAPSULE_LOOKS[power].token : 'accent');
  const middle = color('on-screen');
  const left = x - width / 2;
  const cap = Math.min(15, width * 0.4);
  if (power === 'laser') {
    for (const gun of [left + 6, left + width - 10]) fillPill(context, middle, gun, top - 5, 4, 10);
  }
  fillPill(context, ends, left, top, width, paddleHeight);
  context.fillStyle = middle;
  context.fillRect(left + cap, top, width - 2 * cap, paddleHeight);
  context.fillStyle = 'rgb(24 16 56 / 0.25)';
  context.beginPath();
  context.roundRect(left + 1, top + paddleHeight - 3.5, width - 2, 3.5, [0, 0, 6, 6]);
  context.fill();
  if (power === 'catch') fillPill(context, ends, left + cap - 2, top, width - 2 * cap + 4, 3);
}

/** A ball with a tail, which thins and fades towards the oldest of its `past` places. */
export function drawBall({ context, color }: Frame, ball: Point, past: readonly Point[]): void {
  const trail = [...past, ball];
  context.save();
  context.strokeStyle = color('accent');
  context.lineCap = 'round';
  past.forEach((from, i) => {
    const share = (i + 1) / trail.length;
    context.globalAlpha = 0.35 * share;
    context.lineWidth = 2 * ballRadius * share;
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(trail[i + 1]!.x, trail[i + 1]!.y);
    context.stroke();
  });
  context.restore();

  const { x, y } = ball;
  const halo = context.createRadialGradient(x, y, ballRadius, x, y, 3 * ballRadius);
  halo.addColorStop(0, 'rgb(255 236 200 / 0.35)');
  halo.addColorStop(1, 'rgb(255 236 200 / 0)');
  fillDisc(context, halo, ball, 3 * ballRadius);
  fillDisc(context, color('on-screen'), ball, ballRadius);
}

export function drawCapsule({ context, color }: Frame, { x, y, kind }: Capsule, scale = 1): void {
  const { token, sign } = CAPSULE_LOOKS[kind];
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  const left = -capsuleWidth / 2;
  const top = -capsuleHeight / 2;
  fillPill(context, color('on-screen'), left, top, capsuleWidth, capsuleHeight);
  fillPill(context, color(token), left + 1.25, top + 1.25, capsuleWidth - 2.5, capsuleHeight - 2.5);
  strokeSign(context, sign, { x: 0, y: 0 }, color('on-glaze'));
  context.restore();
}

export function drawShot({ context, color }: Frame, { x, y }: Point): void {
  fillPill(context, color('red'), x - 2, y, 4, 14);
  fillPill(context, color('on-screen'), x - 0.75, y + 1, 1.5, 8);
}

/** A lit doorway in the right wall, level with the paddle. */
export function drawExit({ context, color }: Frame, { width, paddleTop }: Field): void {
  const light = context.createLinearGradient(width - 40, 0, width, 0);
  light.addColorStop(0, 'transparent');
  light.addColorStop(1, color('purple'));
  context.fillStyle = light;
  context.fillRect(width - 40, paddleTop - 18, 40, paddleHeight + 30);
  strokeSign(
    context,
    'm0 0 7 7-7 7m9-14 7 7-7 7',
    { x: width - 22, y: paddleTop - 4 },
    color('on-screen'),
    2.5,
  );
}
