// The one picture that the games share: a glazed tile, with a motif that tells it apart without its colour.
import type { ColorName } from './colors';

/** Filled shapes in a square from −10 to 10. */
const MOTIFS = {
  circle: 'M0-8a8 8 0 1 0 0 16A8 8 0 1 0 0-8z',
  diamond: 'M0-10 10 0 0 10-10 0z',
  flower:
    'M-4.5-4.5a4.6 4.6 0 1 1 9 0 4.6 4.6 0 1 1 0 9 4.6 4.6 0 1 1-9 0 4.6 4.6 0 1 1 0-9zM0-2.6a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 1 0 0-5.2z',
  triangle: 'M0-9 9.5 7.5h-19z',
  star: 'M0-11Q1.5-1.5 11 0 1.5 1.5 0 11-1.5 1.5-11 0-1.5-1.5 0-11z',
  frame: 'M-8-8H8V8H-8zm4 4v8h8v-8z',
  arch: 'M-9 8V0A9 9 0 0 1 9 0v8H3.5V0a3.5 3.5 0 0 0-7 0v8z',
  hourglass: 'M-8.5-8.5h17L1 0l7.5 8.5h-17L-1 0z',
  bars: 'M-9-7H9v5H-9zM-9 2H9v5H-9z',
};

export type Motif = keyof typeof MOTIFS;

/** The stylesheet's tile colours with a motif for each, in an order that keeps the first few far apart. */
export const GLAZES: readonly { readonly token: ColorName; readonly motif: Motif }[] = [
  { token: 'red', motif: 'circle' },
  { token: 'yellow', motif: 'diamond' },
  { token: 'teal', motif: 'flower' },
  { token: 'blue', motif: 'triangle' },
  { token: 'pink', motif: 'star' },
  { token: 'green', motif: 'frame' },
  { token: 'purple', motif: 'arch' },
  { token: 'orange', motif: 'hourglass' },
  { token: 'cyan', motif: 'bars' },
];

export interface TileLook {
  /** Any CSS colour, such as `color('teal')`. */
  readonly fill: string;
  readonly motif?: Motif | undefined;
  /** Brighter, with a white motif: the tile under the pointer. */
  readonly lit?: boolean;
}

/** Below this many pixels a tile is a plain square, since detail would only blur. */
const SMALLEST_DETAILED = 7;

const paths = new Map<Motif, Path2D>();

/** Draws a tile that fills a cell, but for the joint around it. */
export function drawTile(
  context: CanvasRenderingContext2D,
  { fill, motif, lit = false }: TileLook,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  const side = Math.min(width, height);
  context.fillStyle = fill;
  if (side < SMALLEST_DETAILED) {
    context.fillRect(x, y, width, height);
    return;
  }
  const joint = Math.max(0.5, Math.round(side * 0.07) / 2);
  const lip = Math.max(1, Math.round(side * 0.07));
  const slab = (style: string, less: number) => {
    context.fillStyle = style;
    context.beginPath();
    context.roundRect(
      x + joint,
      y + joint,
      width - 2 * joint,
      height - 2 * joint - less,
      side * 0.18,
    );
    context.fill();
  };
  slab(fill, 0);
  slab('rgb(24 16 56 / 0.3)', 0);
  slab(fill, lip);
  if (lit) slab('rgb(255 255 255 / 0.3)', lip);
  if (!motif) return;

  if (!paths.has(motif)) paths.set(motif, new Path2D(MOTIFS[motif]));
  context.save();
  context.translate(x + width / 2, y + (height - lip) / 2);
  context.scale(side / (lit ? 33 : 42), side / (lit ? 33 : 42));
  context.fillStyle = lit ? '#fff' : 'rgb(24 16 56 / 0.45)';
  context.fill(paths.get(motif)!, 'evenodd');
  context.restore();
}
