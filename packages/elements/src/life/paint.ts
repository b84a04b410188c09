import type { Box } from '@recreo/life';
import { drawTile, h, type ColorName, type Frame } from '../authoring';
import { cellAt, toScreen, type Camera, type Cell } from './camera';
import { DYING, DYING_STEPS, NEWBORN, SETTLED, TRAIL, type Shaded } from './shades';

type Edges = 'dead' | 'wrapping' | 'endless';

/** The ground that cells live on. On the plane, `box` is the editor's plot, if any. */
export interface Ground {
  readonly edges: Edges;
  readonly box: Box | undefined;
}

/** The least zoom at which lines part the cells, and at which a cell is a glazed tile. */
const LINED_ZOOM = 5;
const TILED_ZOOM = 9;

/** Lines that are faint on any ground that a rule may choose. */
const GREY_RULING = '#8883';

const OUT_OF_SIGHT = 8;
const STRONGEST_TRAIL = 0.26;
const STRONG_LINE_EVERY = 10n;

type Rectangle = readonly [x: number, y: number, width: number, height: number];

export function paintUniverse(frame: Frame, camera: Camera, ground: Ground, cells?: Shaded): void {
  const { context, color } = frame;
  const marked = ground.box && rectangleOf(camera, ground.box);
  const floor: Rectangle =
    marked && ground.edges !== 'endless' ? marked : [0, 0, frame.width, frame.height];
  context.save();
  context.beginPath();
  context.rect(...floor);
  context.clip();
  context.fillStyle = cells?.colors?.[0] ?? color('floor');
  context.fill();
  if (cells) paintPixels(frame, camera, cells);
  if (camera.zoom >= LINED_ZOOM) paintLines(frame, camera, !!cells?.colors);
  if (cells && !cells.colors && camera.zoom >= TILED_ZOOM) paintTiles(frame, camera, cells);
  context.restore();
  if (marked) paintEdges(frame, marked, ground.edges);
}

/** Rings a cell twice, so that one ring shows on any colour. */
export function paintCursor({ context, color }: Frame, camera: Camera, cell: Cell): void {
  const { x, y } = toScreen(camera, cell);
  context.beginPath();
  context.roundRect(x, y, camera.zoom, camera.zoom, camera.zoom * 0.18);
  for (const name of ['surface', 'ink'] as const) {
    context.strokeStyle = color(name);
    context.lineWidth = name === 'ink' ? 2 : 5;
    context.stroke();
  }
}

/** Shows where cells would go. */
export function paintGhosts(
  frame: Frame,
  camera: Camera,
  cells: readonly Cell[],
  fill = frame.color('settled'),
): void {
  const { context } = frame;
  context.globalAlpha = 0.45;
  for (const cell of cells) {
    const { x, y } = toScreen(camera, cell);
    drawTile(context, { name: 'settled', fill }, x, y, camera.zoom);
  }
  context.globalAlpha = 1;
}

/** Cut off just out of sight, since a magnified grid can be millions of pixels long. */
function rectangleOf(camera: Camera, box: Box): Rectangle {
  const clamp = (at: number, length: number) =>
    Math.max(-OUT_OF_SIGHT, Math.min(length + OUT_OF_SIGHT, at));
  const from = toScreen(camera, box);
  const to = toScreen(camera, { x: box.x + box.width, y: box.y + box.height });
  const x = clamp(from.x, camera.width);
  const y = clamp(from.y, camera.height);
  return [x, y, clamp(to.x, camera.width) - x, clamp(to.y, camera.height) - y];
}

/** Made on first use, since importing must not need a document. */
let scratch: HTMLCanvasElement | undefined;

/** Paints the picture as one magnified image. Where there will be tiles, it has only the trails and the dying. */
function paintPixels(frame: Frame, camera: Camera, { picture, shades, colors }: Shaded): void {
  const { context, density, color } = frame;
  const { width, height, scale } = picture;
  const palette = colors ? paletteOf(colors) : mixPalette(color, camera.zoom < TILED_ZOOM);
  const image = new ImageData(width, height);
  const words = new Uint32Array(image.data.buffer);
  for (let i = 0; i < shades.length; i++) words[i] = palette[shades[i]!]!;
  scratch ??= h('canvas');
  if (scratch.width !== width || scratch.height !== height)
    Object.assign(scratch, { width, height });
  scratch.getContext('2d')!.putImageData(image, 0, 0);

  const side = camera.zoom * scale;
  const { x, y } = toScreen(camera, picture);
  // Unsmoothed, cells of about a pixel would come out in stripes of one and of two.
  context.imageSmoothingEnabled = side * density < 2;
  context.drawImage(scratch, x, y, width * side, height * side);
}

/** The RGBA bytes of each `#rrggbb`, as one word. */
function paletteOf(colors: readonly string[]): Uint32Array {
  const bytes = colors.flatMap((hex) =>
    `${hex}ff`.match(/\w\w/g)!.map((pair) => parseInt(pair, 16)),
  );
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/** The palette last mixed, which is nearly always the one wanted next. */
let mixed: { readonly key: string; readonly palette: Uint32Array } | undefined;

/** The RGBA bytes of each shade, as one word. A canvas mixes them, since it reads any CSS colour. */
function mixPalette(color: Frame['color'], withLiving: boolean): Uint32Array {
  const names: readonly ColorName[] = ['trail', 'settled', 'newborn', 'orange', 'purple'];
  const key = [withLiving, ...names.map(color)].join();
  if (mixed?.key === key) return mixed.palette;

  const width = DYING + DYING_STEPS;
  const strip = h('canvas', { width, height: 1 }).getContext('2d')!;
  const mix = (shade: number, name: ColorName, opacity: number) => {
    strip.fillStyle = color(name);
    strip.globalAlpha = opacity;
    strip.fillRect(shade, 0, 1, 1);
  };
  for (let i = 1; i <= TRAIL; i++) mix(i, 'trail', (STRONGEST_TRAIL * i) / TRAIL);
  mix(SETTLED, 'settled', Number(withLiving));
  mix(NEWBORN, 'newborn', Number(withLiving));
  // A dying cell fades as well as changing hue, so that its age does not rely on colour.
  for (let i = 0; i < DYING_STEPS; i++) {
    const age = i / (DYING_STEPS - 1);
    mix(DYING + i, 'orange', 0.85 * (1 - age));
    mix(DYING + i, 'purple', 0.45 * age);
  }
  mixed = { key, palette: new Uint32Array(strip.getImageData(0, 0, width, 1).data.buffer) };
  return mixed.palette;
}

function paintLines(
  { context, width, height, density, color }: Frame,
  camera: Camera,
  isGrey: boolean,
): void {
  const first = cellAt(camera, { x: 0, y: 0 });
  const start = toScreen(camera, first);
  const snap = (at: number) => Math.round(at * density) / density;
  const ink = (line: bigint) =>
    isGrey ? GREY_RULING : color(line % STRONG_LINE_EVERY === 0n ? 'ruling-strong' : 'ruling');
  for (let x = start.x, line = first.x; x < width; x += camera.zoom, line++) {
    context.fillStyle = ink(line);
    context.fillRect(snap(x), 0, 1 / density, height);
  }
  for (let y = start.y, line = first.y; y < height; y += camera.zoom, line++) {
    context.fillStyle = ink(line);
    context.fillRect(0, snap(y), width, 1 / density);
  }
}

function paintTiles(frame: Frame, camera: Camera, { picture, shades }: Shaded): void {
  const { context, density, color } = frame;
  // A picture from before a sudden zoom may have far more cells than are now in sight.
  if (picture.scale > 1) return;
  const { zoom } = camera;
  const corner = toScreen(camera, picture);
  const inSight = (from: number, pixels: number, cells: number) =>
    [Math.max(0, Math.floor(-from / zoom)), Math.min(cells, (pixels - from) / zoom)] as const;
  const [left, right] = inSight(corner.x, camera.width, picture.width);
  const [top, bottom] = inSight(corner.y, camera.height, picture.height);
  const side = Math.round(zoom * density);
  const settled = tileOf('settled', color, side);
  const newborn = tileOf('newborn', color, side);

  context.resetTransform();
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const shade = shades[row * picture.width + column]!;
      if (shade !== SETTLED && shade !== NEWBORN) continue;
      const x = Math.round((corner.x + column * zoom) * density);
      const y = Math.round((corner.y + row * zoom) * density);
      context.drawImage(shade === NEWBORN ? newborn : settled, x, y);
    }
  }
}

/** A tile in device pixels, drawn once a frame and copied to each cell. */
function tileOf(name: ColorName, color: Frame['color'], side: number): HTMLCanvasElement {
  const tile = h('canvas', { width: side, height: side });
  drawTile(tile.getContext('2d')!, { name, fill: color(name) }, 0, 0, side);
  return tile;
}

/** A wall is solid, an edge that wraps is dashed, and a plot on the plane is dotted. */
function paintEdges({ context, color }: Frame, box: Rectangle, edges: Edges): void {
  const [x, y, width, height] = box;
  context.save();
  context.strokeStyle = color('ink-soft');
  context.lineWidth = edges === 'dead' ? 2 : 1.5;
  context.setLineDash({ dead: [], wrapping: [7, 5], endless: [1.5, 5] }[edges]);
  context.strokeRect(x - 1, y - 1, width + 2, height + 2);
  context.restore();
}
