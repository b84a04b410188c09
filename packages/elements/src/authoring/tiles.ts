// The one picture that the games share: a tile.

/** A shape that tells a tile apart without its colour. */
export interface Motif {
  /** An SVG path to fill, in a square from −10 to 10. */
  readonly path: string;
}

/** How a tile is drawn. */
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

  if (!paths.has(motif)) paths.set(motif, new Path2D(motif.path));
  context.save();
  context.translate(x + width / 2, y + (height - lip) / 2);
  context.scale(side / (lit ? 33 : 42), side / (lit ? 33 : 42));
  context.fillStyle = lit ? '#fff' : 'rgb(24 16 56 / 0.45)';
  context.fill(paths.get(motif)!, 'evenodd');
  context.restore();
}
