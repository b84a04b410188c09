import { FIELD, type Brick, type Color, type Point } from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import { drawTile, legible, type Frame, type Motif } from '../authoring';
import { drawOrDelegate, TILE_COLORS } from '../shared';
import { flower } from '../shared/motifs';
import { fillOf, KIND_SIGNS } from './looks';
import { strokeSign, writeCentred } from './shapes';

const { brickWidth: WIDTH, brickHeight: HEIGHT } = FIELD;

const STRIPES = 'm-11 3 4-6m2 6 4-6m2 6 4-6m2 6 4-6';

const CROSSES = 'm-10 3 6-6m-6 0 6 6m8 0 6-6m-6 0 6 6';

const motifOf = (name: Color): Motif | undefined =>
  name === 'white' ? flower : TILE_COLORS.find(({ token }) => token === name)?.motif;

export const centreOf = ({ row, column }: Position): Point => ({
  x: (column + 0.5) * WIDTH,
  y: (row + 0.5) * HEIGHT,
});

/** Draws a brick, or has the page draw it by a name such as `red`, `silver 3` or `green growing`. */
export function drawBrick(frame: Frame, brick: Brick<string>): void {
  const { color, hits, kind, solid } = brick;
  const strength = hits === null ? (solid ? 'solid' : 'unbreakable') : hits > 1 && hits;
  drawOrDelegate({
    context: frame.context,
    name: [color, kind, strength].filter(Boolean).join(' '),
    x: brick.column * WIDTH,
    y: brick.row * HEIGHT,
    width: WIDTH,
    height: HEIGHT,
    fill: fillOf(frame, color),
    lit: false,
    drawUsual: () => drawUsualBrick(frame, brick),
  });
}

/** A brick shows its kind and the hits that it has left, or stripes if it never breaks, or else its colour's motif. */
function drawUsualBrick(frame: Frame, brick: Brick<string>): void {
  const { context, color } = frame;
  const { hits, kind } = brick;
  const { x, y } = centreOf(brick);
  const left = x - WIDTH / 2;
  const top = y - HEIGHT / 2;
  const fill = fillOf(frame, brick.color);
  const motif = hits === 1 && !kind ? motifOf(brick.color) : undefined;
  drawTile(context, { fill, motif }, left, top, WIDTH, HEIGHT);
  context.fillStyle = 'rgb(255 255 255 / 0.35)';
  context.fillRect(left + 3.5, top + 1.75, WIDTH - 7, 1);
  if (hits === null) {
    const ink = legible(context, 'rgb(60 35 0 / 0.5)', fill);
    strokeSign(context, brick.solid ? CROSSES : STRIPES, { x, y }, ink, 2);
    return;
  }

  const ink = legible(context, color('on-glaze'), fill);
  const isNumbered = hits > 1 || brick.color === 'silver';
  const apart = kind && isNumbered ? 6.5 : 0;
  if (kind) strokeSign(context, KIND_SIGNS[kind], { x: x - apart, y: y - 0.25 }, ink, 1.5);
  if (isNumbered) writeCentred(frame, String(hits), { x: x + apart, y }, ink);
}

/** Lights up a brick's cell. */
export function highlight({ context }: Frame, { row, column }: Position, opacity: number): void {
  context.fillStyle = `rgb(255 255 255 / ${opacity})`;
  context.fillRect(column * WIDTH + 1, row * HEIGHT + 1, WIDTH - 2, HEIGHT - 2);
}
