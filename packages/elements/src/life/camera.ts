// Where the viewport looks. Coordinates on the plane pass 2^53, so its centre is in fixed point.
import type { Box, Picture, Point as Coordinates } from '@recreo/life';

export type Cell = Coordinates<bigint>;

/** In CSS pixels from the viewport's top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Camera {
  /** The point at the centre, in 4,096ths of a cell. */
  readonly x: bigint;
  readonly y: bigint;
  /** CSS pixels to a cell. */
  readonly zoom: number;
  /** The viewport's size in CSS pixels. */
  readonly width: number;
  readonly height: number;
}

/** The part of a universe to render. */
export type Viewport = Omit<Picture, 'pixels'>;

const FRACTION_BITS = 12n;
const PARTS = 4096;

const MAX_ZOOM = 64;
/** Far enough for any pattern, and short of coordinates that the engine refuses. */
const MIN_ZOOM = 2 ** -300;
/** Fitting never makes cells larger than this. */
const MAX_FITTED_ZOOM = 44;

const toParts = (pixels: number, zoom: number) => BigInt(Math.round((pixels / zoom) * PARTS));

/** Where the top left corner of a cell is on the screen. */
export function toScreen(camera: Camera, cell: Cell): Point {
  const offset = (at: bigint, centre: bigint) =>
    (Number((at << FRACTION_BITS) - centre) / PARTS) * camera.zoom;
  return {
    x: camera.width / 2 + offset(cell.x, camera.x),
    y: camera.height / 2 + offset(cell.y, camera.y),
  };
}

export function cellAt(camera: Camera, point: Point): Cell {
  const { x, y } = pan(camera, camera.width / 2 - point.x, camera.height / 2 - point.y);
  return { x: x >> FRACTION_BITS, y: y >> FRACTION_BITS };
}

/** Drags the picture by so many pixels. */
export function pan(camera: Camera, right: number, down: number): Camera {
  const { x, y, zoom } = camera;
  return { ...camera, x: x - toParts(right, zoom), y: y - toParts(down, zoom) };
}

/** Magnifies the picture about a point, which stays where it is. */
export function zoomAt(camera: Camera, factor: number, point: Point): Camera {
  const right = point.x - camera.width / 2;
  const down = point.y - camera.height / 2;
  const zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, camera.zoom * factor));
  return pan({ ...pan(camera, -right, -down), zoom }, right, down);
}

/** Shows all of `box`, with `margin` pixels around it. */
export function fit(camera: Camera, box: Box, margin: number): Camera {
  const room = (pixels: number, cells: bigint) => Math.max(1, pixels - 2 * margin) / Number(cells);
  const middle = (from: bigint, length: bigint) => (2n * from + length) << (FRACTION_BITS - 1n);
  const zoom = Math.min(room(camera.width, box.width), room(camera.height, box.height));
  return {
    ...camera,
    x: middle(box.x, box.width),
    y: middle(box.y, box.height),
    zoom: Math.max(MIN_ZOOM, Math.min(MAX_FITTED_ZOOM, zoom)),
  };
}

/** What is in sight, at the finest scale where each of the picture's pixels covers a CSS pixel. */
export function viewportOf(camera: Camera): Viewport {
  const scale = 2 ** Math.max(0, Math.ceil(-Math.log2(camera.zoom)));
  // One more for the cell that the corner cuts, and one for the engine's move onto its lattice.
  const cover = (pixels: number) => Math.ceil(pixels / (camera.zoom * scale)) + 2;
  const corner = cellAt(camera, { x: 0, y: 0 });
  return { ...corner, width: cover(camera.width), height: cover(camera.height), scale };
}

export function contains({ x, y, width, height }: Box, cell: Cell): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}

/** The least box that holds both. */
export function enclose(a: Box, b: Box | undefined): Box {
  if (!b) return a;
  const least = (p: bigint, q: bigint) => (p < q ? p : q);
  const most = (p: bigint, q: bigint) => (p > q ? p : q);
  const x = least(a.x, b.x);
  const y = least(a.y, b.y);
  const right = most(a.x + a.width, b.x + b.width);
  const bottom = most(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}

export function pad({ x, y, width, height }: Box, cells: bigint): Box {
  return { x: x - cells, y: y - cells, width: width + 2n * cells, height: height + 2n * cells };
}

/** A box from the numbers or decimal strings of a view. */
export function toBox({ x, y, width, height }: Box<number | string>): Box {
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}

/** As far as a tube can hold cells. */
const ALL_ALONG = pad({ x: 0n, y: 0n, width: 0n, height: 0n }, 1n << 33n);

/** A grid's cells. Along an endless side they are those of `along`. */
export function boxOfGrid(grid: Box<number>, along = ALL_ALONG): Box {
  const { x, width } = grid.width > 0 ? toBox(grid) : along;
  const { y, height } = grid.height > 0 ? toBox(grid) : along;
  return { x, y, width, height };
}
