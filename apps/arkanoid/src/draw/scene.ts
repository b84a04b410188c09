import { FIELD, type Point, type View } from '@recreo/arkanoid';
import { color, prefersReducedMotion, type Frame } from '@recreo/ui/legacy';
import type { Moment } from '../table';
import { drawBanner, type Banner } from './banner';
import { createWallPainter } from './bricks';
import { createEffects } from './effects';
import { drawBall, drawCapsule, drawExit, drawPaddle, drawShot } from './pieces';

/** Nothing travels this far in a tick, so two places further apart are not one thing's. */
const MAX_STEP = 20;

const TRAIL_TICKS = 9;

/** Draws moments of a game, with the effects of the events that it is shown. */
export function createScene() {
  const drawWall = createWallPainter();
  const effects = createEffects();
  /** The latest ticks drawn, oldest first. */
  let recent: View[] = [];

  function remember(now: View): void {
    if (recent.at(-1)?.ticks === now.ticks) return;
    const isRecent = ({ ticks }: View) => ticks < now.ticks && ticks >= now.ticks - TRAIL_TICKS;
    recent = prefersReducedMotion() ? [] : [...recent.filter(isRecent), now];
  }

  /** Returns whether something is still moving, and needs another frame. */
  function draw({ context, width, height }: Frame, moment: Moment, banner?: Banner): boolean {
    const { before, now, fraction } = moment;
    const blend = <T extends Point>(from: readonly Point[], to: readonly T[]) =>
      to.map((point, i) => between(from[i], point, fraction));
    const scale = width / FIELD.width;
    context.scale(scale, scale);
    remember(now);

    if (now.exitOpen) drawExit(context);
    drawWall(context, now.bricks);
    for (const shot of blend(before.shots, now.shots)) drawShot(context, shot);
    for (const capsule of blend(before.capsules, now.capsules)) drawCapsule(context, capsule);
    const x = before.paddle.x + (now.paddle.x - before.paddle.x) * fraction;
    drawPaddle(context, { ...now.paddle, x }, effects.dip());
    blend(before.balls, now.balls).forEach((ball, i) => {
      const past = recent
        .slice(0, -1)
        .filter(({ balls }) => balls.length === now.balls.length && balls[i]!.held === ball.held);
      if (!ball.held) drawTrail(context, [...past.map(({ balls }) => balls[i]!), ball]);
      drawBall(context, ball);
    });

    if (banner) drawBanner(context, banner, height / scale);
    return effects.draw(context);
  }

  return { draw, show: effects.show };
}

function between<T extends Point>(from: Point | undefined, to: T, fraction: number): T {
  if (!from || Math.hypot(to.x - from.x, to.y - from.y) > MAX_STEP) return to;
  return { ...to, x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** A tail that thins and fades towards the oldest of `points`. */
function drawTrail(context: CanvasRenderingContext2D, points: readonly Point[]): void {
  context.save();
  context.strokeStyle = color('accent');
  context.lineCap = 'round';
  for (let i = 1; i < points.length; i++) {
    const share = i / points.length;
    context.globalAlpha = 0.35 * share;
    context.lineWidth = 2 * FIELD.ballRadius * share;
    context.beginPath();
    context.moveTo(points[i - 1]!.x, points[i - 1]!.y);
    context.lineTo(points[i]!.x, points[i]!.y);
    context.stroke();
  }
  context.restore();
}
