// The one picture that the games share: a tile.
import { DARK, luminance } from './colors';

/** A shape that tells a tile apart without its colour. */
export interface Motif {
  /** An SVG path to fill, in a square from −10 to 10. */
  readonly path: string;
}

/** Adds to the path the shape of a cell that is drawn in this box. */
export type Outline = (
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
) => void;

export const roundedSquare: Outline = (context, x, y, width, height) =>
  context.roundRect(x, y, width, height, Math.min(width, height) * 0.2);

/** How a tile is drawn. */
export interface TileLook {
  /** What a page's `drawTile` knows it by. */
  readonly name?: string | undefined;
  /** Any CSS colour, such as `color('teal')`. */
  readonly fill: string;
  readonly motif?: Motif | undefined;
  /** Brighter, with a white motif: the tile under the pointer. */
  readonly lit?: boolean;
  /** A rounded square by default. */
  readonly outline?: Outline | undefined;
}

/** What a page's `drawTile` is given. Its place and size are in the units of `context`. */
export interface Tile {
  readonly context: CanvasRenderingContext2D;
  /** What it is in its game, such as the letter of a piece. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Its usual colour. */
  readonly fill: string;
  /** Whether it is under the pointer, or otherwise picked out. */
  readonly lit: boolean;
  /** Draws the usual picture, to add to it or for a tile that the page does not know. */
  readonly drawUsual: () => void;
}

/** Draws a tile in place of the usual picture. */
export type TileHook = (tile: Tile) => void;

/** The live hook of each element, by its shadow root. */
export const tileHooks = new WeakMap<Node, () => TileHook | undefined>();

/** The hook of the canvas that is being painted. */
let hook: TileHook | undefined;

export function withTileHook(given: TileHook | undefined, paint: () => void): void {
  const outer = hook;
  hook = given;
  try {
    paint();
  } finally {
    hook = outer;
  }
}

/** Has the page's hook draw a tile, if there is one. What `drawUsual` draws is not offered again. */
export function drawOrDelegate(tile: Tile): void {
  const draw = hook;
  if (!draw) {
    tile.drawUsual();
    return;
  }
  tile.context.save();
  withTileHook(undefined, () => draw(tile));
  tile.context.restore();
}

/** Below this many pixels a tile is a plain square, since detail would only blur. */
const SMALLEST_DETAILED = 7;

const paths = new Map<Motif, Path2D>();

/** Above this luminance, a white motif would be lost on a lit tile. */
const PALE = 0.65;

/** Draws a tile that fills a cell, but for the joint around it. */
export function drawTile(
  context: CanvasRenderingContext2D,
  { name = '', fill, motif, lit = false, outline }: TileLook,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  const drawUsual = () => drawSlab(tile, motif, outline);
  const tile: Tile = { context, name, x, y, width, height, fill, lit, drawUsual };
  drawOrDelegate(tile);
}

function drawSlab(
  { context, x, y, width, height, fill, lit }: Tile,
  motif?: Motif,
  outline = roundedSquare,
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
    outline(context, x + joint, y + joint, width - 2 * joint, height - 2 * joint - less);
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
  const lightness = luminance(context, fill);
  const faint = lightness < DARK ? 'rgb(255 255 255 / 0.7)' : 'rgb(24 16 56 / 0.5)';
  context.fillStyle = lit && lightness < PALE ? '#fff' : faint;
  context.fill(paths.get(motif)!, 'evenodd');
  context.restore();
}
