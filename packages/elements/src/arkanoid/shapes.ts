import type { Point } from '@recreo/arkanoid';
import type { Frame } from '../authoring';

type Context = CanvasRenderingContext2D;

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

/** Writes on a brick or a capsule. */
export function writeCentred(
  { context, font }: Frame,
  text: string,
  { x, y }: Point,
  fill: string,
): void {
  context.font = font(10, 800);
  context.textAlign = 'center';
  context.fillStyle = fill;
  context.fillText(text, x, y + 3.5, 20);
}

/** Strokes an SVG path, with its origin at a point. */
export function strokeSign(
  context: Context,
  path: string,
  { x, y }: Point,
  stroke: string,
  width = 1.7,
): void {
  context.save();
  context.translate(x, y);
  context.strokeStyle = stroke;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D(path));
  context.restore();
}
