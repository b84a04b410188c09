import { FIELD, type Brick, type Color, type Point } from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import { drawTile, type Frame, type Motif } from '../authoring';
import { TILE_COLORS } from '../shared';
import { flower } from '../shared/motifs';
import { fillOf, KIND_SIGNS } from './looks';
import { strokeSign } from './shapes';

const { brickWidth: WIDTH, brickHeight: HEIGHT } = FIELD;

const STRIPES = 'm-11 3 4-6m2 6 4-6m2 6 4-6m2 6 4-6';

const motifOf = (name: Color): Motif | undefined =>
  name === 'white' ? flower : TILE_COLORS.find(({ token }) => token === name)?.motif;

export const centreOf = ({ row, column }: Position): Point => ({
  x: (column + 0.5) * WIDTH,
  y: (row + 0.5) * HEIGHT,
});

/** A brick shows its kind and the hits that it has left, or stripes if it never breaks, or else its colour's motif. */
export function drawBrick(frame: Frame, brick: Brick): void {
  const { context, color, font } = frame;
  const { hits, kind } = brick;
  const { x, y } = centreOf(brick);
  const left = x - WIDTH / 2;
  const top = y - HEIGHT / 2;
  const motif = hits === 1 && !kind ? motifOf(brick.color) : undefined;
  drawTile(context, { fill: fillOf(frame, brick.color), motif }, left, top, WIDTH, HEIGHT);
  context.fillStyle = 'rgb(255 255 255 / 0.35)';
  context.fillRect(left + 3.5, top + 1.75, WIDTH - 7, 1);
  if (hits === null) {
    strokeSign(context, STRIPES, { x, y }, 'rgb(60 35 0 / 0.5)', 2);
    return;
  }

  const isNumbered = hits > 1 || brick.color === 'silver';
  const apart = kind && isNumbered ? 6.5 : 0;
  // A level may bring any colour, and an outline keeps the marks legible on a dark one.
  const outline = brick.color.startsWith('#') && color('on-screen');
  if (kind) {
    const at = { x: x - apart, y: y - 0.25 };
    if (outline) strokeSign(context, KIND_SIGNS[kind], at, outline, 3.5);
    strokeSign(context, KIND_SIGNS[kind], at, color('on-glaze'), 1.5);
  }
  if (!isNumbered) return;
  context.font = font(10, 800);
  context.textAlign = 'center';
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = 2;
    context.strokeText(String(hits), x + apart, y + 3.5);
  }
  context.fillStyle = color('on-glaze');
  context.fillText(String(hits), x + apart, y + 3.5);
}

/** Lights up a brick's cell. */
export function highlight({ context }: Frame, { row, column }: Position, opacity: number): void {
  context.fillStyle = `rgb(255 255 255 / ${opacity})`;
  context.fillRect(column * WIDTH + 1, row * HEIGHT + 1, WIDTH - 2, HEIGHT - 2);
}
