// How each kind of cell is drawn, with the canvas's origin at its top left.
import {
  drawTile,
  legible,
  type ColorName,
  type Frame,
  type Motif,
  type Outline,
} from '../authoring';
import { drawOrDelegate, roundedSquare } from '../shared';
import { diamond, star } from '../shared/motifs';

/** A frame, and the side and the shape of a cell in it. */
export interface CellFrame extends Frame {
  readonly cell: number;
  readonly outline?: Outline | undefined;
}

/** A cell without its marks: a tile or, in the colour `surface`, the floor. */
interface Ground {
  /** What a page's `drawTile` knows the whole cell by. */
  readonly name: string;
  readonly fill: ColorName;
  readonly motif?: Motif;
  readonly lit?: boolean;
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

export function drawCover(frame: CellFrame, lit: boolean): void {
  drawCell(frame, { name: '#', fill: 'blue', lit });
}

export function drawQuestion(frame: CellFrame, lit: boolean): void {
  drawCell(frame, { name: '?', fill: 'blue', lit }, (on) => write(on, '?', 0.58, 'on-glaze'));
}

/** A hidden cell that is known to be safe, or the one to try. */
export function drawStarred(frame: CellFrame, safe: boolean): void {
  if (safe) drawCell(frame, { name: 'safe', fill: 'teal', motif: star, lit: true });
  else drawCell(frame, { name: 'guess', fill: 'purple', motif: diamond, lit: true });
}

/** A hidden cell that a hint's reasoning shows to be a mine. */
export function drawProvenMine(frame: CellFrame): void {
  drawCell(frame, { name: 'provenMine', fill: 'orange' }, (on) => {
    frame.context.translate(frame.cell * 0.15, frame.cell * 0.12);
    frame.context.scale(0.7, 0.7);
    drawShape(on, 'spikes', 'on-glaze', 'stroke');
    drawShape(on, 'mine', 'on-glaze');
  });
}

export function drawRisk(frame: CellFrame, risk: number, labelled: boolean): void {
  const fill = RISK_COLORS.find(([upTo]) => risk <= upTo)?.[1] ?? 'red';
  drawCell(frame, { name: 'odds', fill }, (on) => {
    if (labelled && frame.cell >= SMALLEST_LABELLED) write(on, percent(risk), 0.42, 'on-glaze');
  });
}

/** A chance as a whole percentage, which is 0 or 100 only when it is certain. */
export function percent(risk: number): string {
  const rounded = Math.round(risk * 100);
  return String(risk === 0 || risk === 1 ? rounded : Math.max(1, Math.min(99, rounded)));
}

export function drawNumber(frame: CellFrame, digit: string, ringed: boolean): void {
  const ink = COUNT_COLORS[Number(digit) - 1];
  drawCell(frame, { name: digit, fill: 'surface' }, (on) => ink && write(on, digit, 0.62, ink));
  if (ringed) drawShape(frame, 'ring', 'teal', 'stroke');
}

/** With a colour, the flag is crossed out on it: a wrong one, or one that a hint would take off. */
export function drawFlag(frame: CellFrame, crossedOn?: ColorName): void {
  const { context } = frame;
  drawCell(frame, { name: crossedOn ? 'wrongFlag' : 'F', fill: crossedOn ?? 'yellow' }, (on) => {
    const alpha = context.globalAlpha;
    if (crossedOn) context.globalAlpha *= 0.4;
    drawShape(on, 'pennant', 'pennant');
    drawShape(on, 'pole', 'on-glaze');
    context.globalAlpha = alpha;
    if (crossedOn) drawShape(on, 'cross', 'on-glaze', 'stroke');
  });
}

export function drawMine(frame: CellFrame, name: '*' | 'X'): void {
  const exploded = name === 'X';
  const ink = exploded ? 'on-glaze' : 'ink';
  drawCell(frame, { name, fill: exploded ? 'red' : 'surface' }, (on) => {
    drawShape(on, 'spikes', ink, 'stroke');
    drawShape(on, 'mine', ink);
    // The glint lies on the mine, not on the ground.
    drawShape(frame, 'glint', exploded ? 'yellow' : 'surface');
  });
}

/** A frame around a cell that the number under the cursor counts. */
export function drawCounted({ context, color, cell, outline = roundedSquare }: CellFrame): void {
  const width = Math.max(1.5, cell * 0.09);
  context.beginPath();
  outline(context, width * 0.7, width * 0.7, cell - width * 1.4, cell - width * 1.4);
  context.strokeStyle = color('orange');
  context.lineWidth = width;
  context.stroke();
}

/** Draws a ground, and has `mark` draw in colours that show on it. A page's hook replaces both. */
function drawCell(frame: CellFrame, ground: Ground, mark?: (on: CellFrame) => void): void {
  const { context, color, cell, outline = roundedSquare } = frame;
  const { name, motif, lit = false } = ground;
  const fill = color(ground.fill);
  function drawUsual(): void {
    if (ground.fill === 'surface') {
      context.fillStyle = fill;
      context.beginPath();
      outline(context, 0.5, 0.5, cell - 1, cell - 1);
      context.fill();
    } else {
      drawTile(context, { fill, motif, lit, outline }, 0, 0, cell);
    }
    mark?.({ ...frame, color: (ink) => legible(context, color(ink), fill) });
  }
  drawOrDelegate({ context, name, x: 0, y: 0, width: cell, height: cell, fill, lit, drawUsual });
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
