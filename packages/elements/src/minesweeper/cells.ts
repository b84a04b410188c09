// How each kind of cell is drawn, with the canvas's origin at its top left.
import { drawTile, type ColorName, type Frame } from '../authoring';
import { diamond, star } from '../shared/motifs';

/** A frame, and the side of a cell in it. */
export interface CellFrame extends Frame {
  readonly cell: number;
}

/** Shapes on a grid of 24. */
const SHAPES = {
  pole: 'M7.2 4.5h2v12.5h3.3v2h-8v-2h2.7z',
  pennant: 'M9 4.3l10.5 4.2L9 13z',
  mine: 'M12 6.2a5.8 5.8 0 1 0 0 11.6 5.8 5.8 0 1 0 0-11.6z',
  spikes: 'M12 4v16M4 12h16M6.4 6.4l11.2 11.2M17.6 6.4 6.4 17.6',
  glint: 'M10 8.6a1.4 1.4 0 1 0 0 2.8 1.4 1.4 0 1 0 0-2.8z',
  cross: 'M5 5l14 13M19 5 5 18',
  ring: 'M12 2.2a9.8 9.8 0 1 0 0 19.6 9.8 9.8 0 1 0 0-19.6z',
};

type Shape = keyof typeof SHAPES;

const paths: Partial<Record<Shape, Path2D>> = {};

const COUNT_COLORS: readonly ColorName[] = [
  'count-1',
  'count-2',
  'count-3',
  'count-4',
  'count-5',
  'count-6',
  'ink',
  'ink-soft',
];

/** The colour of each risk up to a bound. A certain mine is red. */
const RISK_COLORS = [
  [0, 'teal'],
  [0.15, 'green'],
  [0.35, 'blue'],
  [0.999, 'orange'],
] as const;

/** A risk is written out only where there is room to read it. */
const SMALLEST_LABELLED = 20;

export function drawCover({ context, color, cell }: CellFrame, lit: boolean, inset = 0): void {
  drawTile(context, { fill: color('blue'), lit }, inset, inset, cell - 2 * inset);
}

export function drawQuestion(frame: CellFrame, lit: boolean): void {
  drawCover(frame, lit);
  write(frame, '?', 0.58, 'on-glaze');
}

/** A hidden cell that is known to be safe, or the one to try. */
export function drawStarred({ context, color, cell }: CellFrame, safe: boolean): void {
  const fill = color(safe ? 'teal' : 'purple');
  drawTile(context, { fill, motif: safe ? star : diamond, lit: true }, 0, 0, cell);
}

/** A hidden cell that a hint's reasoning shows to be a mine. */
export function drawProvenMine(frame: CellFrame): void {
  const { context, color, cell } = frame;
  drawTile(context, { fill: color('orange') }, 0, 0, cell);
  context.translate(cell * 0.15, cell * 0.12);
  context.scale(0.7, 0.7);
  drawShape(frame, 'spikes', 'on-glaze', 'stroke');
  drawShape(frame, 'mine', 'on-glaze');
}

export function drawRisk(frame: CellFrame, risk: number, labelled: boolean): void {
  const { context, color, cell } = frame;
  const name = RISK_COLORS.find(([upTo]) => risk <= upTo)?.[1] ?? 'red';
  drawTile(context, { fill: color(name) }, 0, 0, cell);
  if (labelled && cell >= SMALLEST_LABELLED) write(frame, percent(risk), 0.42, 'on-glaze');
}

/** A chance as a whole percentage, which is 0 or 100 only when it is certain. */
export function percent(risk: number): string {
  const rounded = Math.round(risk * 100);
  return String(risk === 0 || risk === 1 ? rounded : Math.max(1, Math.min(99, rounded)));
}

export function drawNumber(frame: CellFrame, digit: string, ringed: boolean): void {
  const name = COUNT_COLORS[Number(digit) - 1];
  drawFloor(frame);
  if (name) write(frame, digit, 0.62, name);
  if (ringed) drawShape(frame, 'ring', 'teal', 'stroke');
}

/** With a colour, the flag is crossed out on it: a wrong one, or one that a hint would take off. */
export function drawFlag(frame: CellFrame, crossedOn?: ColorName): void {
  const { context, color, cell } = frame;
  drawTile(context, { fill: color(crossedOn ?? 'yellow') }, 0, 0, cell);
  context.globalAlpha = crossedOn ? 0.4 : 1;
  drawShape(frame, 'pennant', 'pennant');
  drawShape(frame, 'pole', 'on-glaze');
  context.globalAlpha = 1;
  if (crossedOn) drawShape(frame, 'cross', 'on-glaze', 'stroke');
}

export function drawMine(frame: CellFrame, exploded: boolean): void {
  const ink = exploded ? 'on-glaze' : 'ink';
  if (exploded) drawTile(frame.context, { fill: frame.color('red') }, 0, 0, frame.cell);
  else drawFloor(frame);
  drawShape(frame, 'spikes', ink, 'stroke');
  drawShape(frame, 'mine', ink);
  drawShape(frame, 'glint', exploded ? 'yellow' : 'surface');
}

function drawFloor({ context, color, cell }: CellFrame): void {
  context.fillStyle = color('surface');
  context.beginPath();
  context.roundRect(0.5, 0.5, cell - 1, cell - 1, cell * 0.12);
  context.fill();
}

function write(frame: CellFrame, text: string, size: number, name: ColorName): void {
  const { context, color, font, cell } = frame;
  context.font = font(cell * size, 800);
  context.textAlign = 'center';
  context.fillStyle = color(name);
  context.fillText(text, cell / 2, cell * (0.48 + size * 0.36));
}

function drawShape(
  frame: CellFrame,
  shape: Shape,
  name: ColorName,
  how: 'fill' | 'stroke' = 'fill',
): void {
  const { context, color, cell } = frame;
  context.save();
  context.scale(cell / 24, cell / 24);
  context.fillStyle = context.strokeStyle = color(name);
  context.lineWidth = 2;
  context.lineCap = 'round';
  context[how]((paths[shape] ??= new Path2D(SHAPES[shape])));
  context.restore();
}
