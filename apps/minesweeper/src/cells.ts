// How each kind of cell is drawn, with the canvas's origin at its top left.
import { color, drawTile, font } from '@recreo/ui/legacy';

type Context = CanvasRenderingContext2D;

/** Shapes on a grid of 24. */
const POLE = new Path2D('M7.2 4.5h2v12.5h3.3v2h-8v-2h2.7z');
const PENNANT = new Path2D('M9 4.3l10.5 4.2L9 13z');
const MINE = new Path2D('M12 6.2a5.8 5.8 0 1 0 0 11.6 5.8 5.8 0 1 0 0-11.6z');
const SPIKES = new Path2D('M12 4v16M4 12h16M6.4 6.4l11.2 11.2M17.6 6.4 6.4 17.6');
const GLINT = new Path2D('M10 8.6a1.4 1.4 0 1 0 0 2.8 1.4 1.4 0 1 0 0-2.8z');
const CROSS = new Path2D('M5 5l14 13M19 5 5 18');

/** The colour of each risk up to a bound. A certain mine is red. */
const RISK_COLORS = [
  [0, 'teal'],
  [0.15, 'green'],
  [0.35, 'blue'],
  [0.999, 'orange'],
] as const;

/** A risk is written out only where there is room to read it. */
const SMALLEST_LABELLED = 20;

export function drawCover(context: Context, side: number, lit: boolean): void {
  drawTile(context, { fill: color('blue'), lit }, 0, 0, side);
}

/** A hidden cell that is known to be safe, or the one to try. */
export function drawStarred(context: Context, side: number, safe: boolean): void {
  drawTile(
    context,
    { fill: color(safe ? 'teal' : 'purple'), motif: safe ? 'star' : 'diamond', lit: true },
    0,
    0,
    side,
  );
}

export function drawRisk(context: Context, side: number, risk: number): void {
  const token = RISK_COLORS.find(([upTo]) => risk <= upTo)?.[1] ?? 'red';
  drawTile(context, { fill: color(token) }, 0, 0, side);
  if (side >= SMALLEST_LABELLED) write(context, side, percent(risk), 0.42, 'on-glaze');
}

/** A chance as a whole percentage, which is 0 or 100 only when it is certain. */
export function percent(risk: number): string {
  const rounded = Math.round(risk * 100);
  return String(risk === 0 || risk === 1 ? rounded : Math.max(1, Math.min(99, rounded)));
}

export function drawNumber(context: Context, side: number, digit: string): void {
  drawFloor(context, side);
  if (digit !== '0') write(context, side, digit, 0.62, `count-${digit}`);
}

export function drawFlag(context: Context, side: number, wrong: boolean): void {
  drawTile(context, { fill: color(wrong ? 'silver' : 'yellow') }, 0, 0, side);
  context.scale(side / 24, side / 24);
  context.globalAlpha = wrong ? 0.4 : 1;
  fill(context, PENNANT, 'pennant');
  fill(context, POLE, 'on-glaze');
  context.globalAlpha = 1;
  if (wrong) stroke(context, CROSS, 'on-glaze');
}

export function drawMine(context: Context, side: number, exploded: boolean): void {
  if (exploded) drawTile(context, { fill: color('red') }, 0, 0, side);
  else drawFloor(context, side);
  context.scale(side / 24, side / 24);
  stroke(context, SPIKES, exploded ? 'on-glaze' : 'ink');
  fill(context, MINE, exploded ? 'on-glaze' : 'ink');
  fill(context, GLINT, exploded ? 'yellow' : 'surface');
}

function drawFloor(context: Context, side: number): void {
  context.fillStyle = color('surface');
  context.beginPath();
  context.roundRect(0.5, 0.5, side - 1, side - 1, side * 0.12);
  context.fill();
}

function write(context: Context, side: number, text: string, size: number, token: string): void {
  context.font = font(side * size, 800);
  context.textAlign = 'center';
  context.fillStyle = color(token);
  context.fillText(text, side / 2, side * (0.48 + size * 0.36));
}

function fill(context: Context, path: Path2D, token: string): void {
  context.fillStyle = color(token);
  context.fill(path);
}

function stroke(context: Context, path: Path2D, token: string): void {
  context.strokeStyle = color(token);
  context.lineWidth = 2;
  context.lineCap = 'round';
  context.stroke(path);
}
