import { effectsOf, FIELD, type Point, type RuleChoice, type View } from '@recreo/arkanoid';
import type { Frame } from '../authoring';
import { fitInto } from '../shared';
import { centreOf, drawBrick, highlight } from './bricks';
import { fieldOf, screenHeight, type BrickLook } from './looks';
import { artFor, drawBall, drawCapsule, drawExit, drawPaddle, drawShot } from './pieces';
import { drawWall } from './wall';

/** What a picture of a game in motion has beyond its view. */
export interface Motion {
  /** The views of the last few ticks before this one, oldest first. */
  readonly past: readonly View[];
  /** How far things have come from the last of those, from 0 to 1. */
  readonly fraction: number;
  /** How far a touch has pushed the paddle down. */
  readonly dip: number;
  readonly trails: boolean;
}

const STILL: Motion = { past: [], fraction: 1, dip: 0, trails: false };

/** Nothing travels this far in a tick, so two places further apart are not one thing's. */
const MAX_STEP = 33;

/** For how many ticks a brick brightens before it regenerates. */
const NOTICE_TICKS = 30;

const NO_BRICKS: View['bricks'] = [];

/** Draws a view fitted to the frame, and leaves the context in the field's own pixels. */
export function paintView(frame: Frame, now: View, { past, fraction, dip, trails } = STILL): void {
  const field = fieldOf(now);
  const before = past.at(-1) ?? now;
  const blend = <T extends Point>(from: readonly Point[], to: readonly T[]) =>
    to.map((point, i) => between(from[i], point, fraction));
  scaleInto(frame, field.width, screenHeight(field));

  const effects = effectsOf(now);
  const art = now.active && artFor(now);
  const bricks = effects.darkness && now.status === 'playing' ? NO_BRICKS : now.bricks;
  drawWall(frame, bricks, field, now.level);
  if (bricks === NO_BRICKS) {
    frame.context.fillStyle = 'rgb(0 0 0 / 0.6)';
    frame.context.fillRect(0, 0, field.width, screenHeight(field));
  }
  for (const brick of bricks) {
    const notice = 1 - ((brick.regeneratesAt ?? Infinity) - now.ticks) / NOTICE_TICKS;
    if (brick.explodesAt || notice > 0)
      highlight(frame, brick, brick.explodesAt ? 0.6 : notice / 2);
  }
  if (now.exitOpen) drawExit(frame, field);
  for (const shot of blend(before.shots, now.shots)) drawShot(frame, shot);
  for (const capsule of blend(before.capsules, now.capsules)) drawCapsule(frame, now, capsule);
  const x = before.paddle.x + (now.paddle.x - before.paddle.x) * fraction;
  const paddle = { x, y: field.paddleTop + dip };
  frame.context.globalAlpha = art?.paddleOpacity(now) ?? 1;
  drawPaddle(frame, now, paddle);
  frame.context.globalAlpha = 1;
  art?.drawInForce(frame, now, paddle, (kind, at, scale) =>
    drawCapsule(frame, now, { ...at, kind }, scale),
  );
  blend(before.balls, now.balls).forEach((ball, i) => {
    const inFlight = ({ balls }: View) => balls.length === now.balls.length && !balls[i]!.held;
    const trail = trails && !ball.held ? past.filter(inFlight) : [];
    drawBall(
      frame,
      ball,
      trail.map(({ balls }) => balls[i]!),
      art?.ballColor(effects),
    );
  });
}

export function paintPiece(frame: Frame, piece: BrickLook | string, game: RuleChoice): void {
  const cell = { row: 0, column: 0 };
  scaleInto(frame, FIELD.brickWidth, FIELD.brickHeight);
  if (typeof piece === 'string') drawCapsule(frame, game, { ...centreOf(cell), kind: piece });
  else drawBrick(frame, { ...piece, ...cell });
}

export function scaleInto(frame: Frame, width: number, height: number): void {
  const unit = fitInto(frame, width, height);
  frame.context.scale(unit, unit);
}

function between<T extends Point>(from: Point | undefined, to: T, fraction: number): T {
  if (!from || Math.hypot(to.x - from.x, to.y - from.y) > MAX_STEP) return to;
  return { ...to, x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
