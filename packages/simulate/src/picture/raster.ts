// Paints a picture into pixels. A pixel's share of a shape follows from its centre's distance to
// the outline, which smooths edges at any scale.
import { mistake } from '@recreo/core/authoring';
import { forEachStroke, STROKE_WIDTH, widthOf } from './font';
import { PALETTE } from './palette';
import type { Picture, Shape } from './shapes';

/** Bytes of red, green and blue in reading order, with the picture as large as fits in the middle. */
export function rasterize(picture: Picture, width: number, height: number): Uint8Array {
  const scale = Math.min(width / picture.width, height / picture.height);
  const canvas = new Canvas(width, height, scale, picture.background ?? PALETTE.page);
  const left = (width - picture.width * scale) / 2;
  const top = (height - picture.height * scale) / 2;
  canvas.paintAll(picture.shapes, left, top);
  return canvas.toBytes();
}

const ALIGNMENTS = { left: 0, center: 0.5, right: 1 };

// Kept between frames: allocating them would cost more than painting a small one.
let pixels = new Int32Array(0);

class Canvas {
  /** The colour in use, as 0xrrggbb, and its opacity from 0 to 256. */
  private color = 0;
  private opacity = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly scale: number,
    background: string,
  ) {
    if (pixels.length < width * height) pixels = new Int32Array(width * height);
    pixels.fill(parseColor(background).color, 0, width * height);
  }

  /** `left` and `top` are the shapes' origin, in pixels. */
  paintAll(shapes: readonly Shape[], left: number, top: number): void {
    const { scale } = this;
    for (const shape of shapes) {
      if (shape.type === 'group') {
        this.paintAll(shape.shapes, left + shape.x * scale, top + shape.y * scale);
      } else {
        ({ color: this.color, opacity: this.opacity } = parseColor(shape.color));
        this.paint(shape, left, top);
      }
    }
  }

  toBytes(): Uint8Array {
    const bytes = new Uint8Array(3 * this.width * this.height);
    const from = pixels;
    for (let i = 0, at = 0; at < bytes.length; i++) {
      bytes[at++] = from[i]! >> 16;
      bytes[at++] = from[i]! >> 8;
      bytes[at++] = from[i]!;
    }
    return bytes;
  }

  private paint(shape: Exclude<Shape, { type: 'group' }>, left: number, top: number): void {
    const { scale } = this;
    if (shape.type === 'polygon') {
      this.polygon(place(shape.points, left, top, scale));
    } else if (shape.type === 'line') {
      this.line(place(shape.points, left, top, scale), shape.width * scale);
    } else if (shape.type === 'text') {
      const size = shape.size * scale;
      const shift = ALIGNMENTS[shape.align ?? 'left'] * widthOf(shape.text) * size;
      this.text(shape.text, left + shape.x * scale - shift, top + shape.y * scale, size);
    } else {
      const x = left + shape.x * scale;
      const y = top + shape.y * scale;
      const radius = (shape.radius ?? 0) * scale;
      if (shape.type === 'rect') this.rect(x, y, shape.width * scale, shape.height * scale, radius);
      else this.rect(x - radius, y - radius, 2 * radius, 2 * radius, radius);
    }
  }

  private text(text: string, x: number, y: number, size: number): void {
    forEachStroke(text, (line, along) => {
      this.line(place(line, x + along * size, y, size), STROKE_WIDTH * size);
    });
  }

  private rect(x: number, y: number, width: number, height: number, rounding: number): void {
    const radius = Math.min(rounding, width / 2, height / 2);
    const first = Math.max(0, Math.floor(x));
    const end = Math.min(this.width, Math.ceil(x + width));
    const bottom = Math.min(this.height, Math.ceil(y + height));
    for (let row = Math.max(0, Math.floor(y)); row < bottom; row++) {
      const down = overlap(row, y, height);
      // How far the row's centre is beyond those of the corners' circles.
      const dy = Math.abs(row + 0.5 - y - height / 2) - height / 2 + radius;
      // Between these columns, a pixel is as covered as its row is.
      const inset = dy > 0 ? radius : 0;
      const plainFrom = Math.max(first, Math.ceil(x + inset));
      const plainEnd = Math.min(end, Math.floor(x + width - inset));
      const start = row * this.width;
      for (let column = first; column < end; column++) {
        if (column === plainFrom && plainEnd > plainFrom) {
          this.span(start + plainFrom, start + plainEnd, down);
          column = plainEnd - 1;
          continue;
        }
        const dx = Math.abs(column + 0.5 - x - width / 2) - width / 2 + radius;
        const corner = dx > 0 && dy > 0 ? radius + 0.5 - Math.sqrt(dx * dx + dy * dy) : 1;
        this.blend(start + column, Math.min(corner, down * overlap(column, x, width)));
      }
    }
  }

  /** Its ends and joints are round. */
  private line(points: readonly number[], width: number): void {
    const reach = width / 2 + 0.5;
    const { left, right, top, bottom } = this.boundsOf(points, reach);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const distance = distanceTo(points, column + 0.5, row + 0.5);
        this.blend(row * this.width + column, Math.min(reach - distance, width));
      }
    }
  }

  private polygon(corners: readonly number[]): void {
    const outline = [...corners, ...corners.slice(0, 2)];
    const { left, right, top, bottom } = this.boundsOf(outline, 0.5);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const distance = distanceTo(outline, column + 0.5, row + 0.5);
        const depth = encloses(outline, column + 0.5, row + 0.5) ? distance : -distance;
        this.blend(row * this.width + column, 0.5 + depth);
      }
    }
  }

  /** The pixels whose centres lie within `reach` of the box around some points. */
  private boundsOf(points: readonly number[], reach: number) {
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (let i = 0; i < points.length; i += 2) {
      left = Math.min(left, points[i]!);
      right = Math.max(right, points[i]!);
      top = Math.min(top, points[i + 1]!);
      bottom = Math.max(bottom, points[i + 1]!);
    }
    return {
      left: Math.max(0, Math.round(left - reach)),
      right: Math.min(this.width, Math.round(right + reach)),
      top: Math.max(0, Math.round(top - reach)),
      bottom: Math.min(this.height, Math.round(bottom + reach)),
    };
  }

  private span(from: number, end: number, share: number): void {
    if (share === 1 && this.opacity === 256) pixels.fill(this.color, from, end);
    else for (let at = from; at < end; at++) this.blend(at, share);
  }

  /** Red and blue are mixed in one multiplication, and green in another. */
  private blend(at: number, share: number): void {
    if (!(share > 0)) return;
    const { color } = this;
    const under = pixels[at]!;
    const weight = (Math.min(share, 1) * this.opacity + 0.5) | 0;
    const rest = 256 - weight;
    const outer = Math.imul(color & 0xff00ff, weight) + Math.imul(under & 0xff00ff, rest);
    const green = (color & 0xff00) * weight + (under & 0xff00) * rest;
    pixels[at] = ((outer >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
  }
}

const place = (points: readonly number[], left: number, top: number, scale: number) =>
  points.map((value, i) => value * scale + (i % 2 === 0 ? left : top));

/** How much of a row or a column of pixels lies within a stretch. */
const overlap = (pixel: number, start: number, length: number) =>
  Math.min(pixel + 1, start + length) - Math.max(pixel, start);

function distanceTo(line: readonly number[], x: number, y: number): number {
  let least = Infinity;
  for (let i = 2; i < line.length; i += 2) {
    const alongX = line[i]! - line[i - 2]!;
    const alongY = line[i + 1]! - line[i - 1]!;
    const toX = x - line[i - 2]!;
    const toY = y - line[i - 1]!;
    const share = (toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY);
    const nearest = share > 0 ? Math.min(share, 1) : 0;
    const dx = toX - nearest * alongX;
    const dy = toY - nearest * alongY;
    if (dx * dx + dy * dy < least) least = dx * dx + dy * dy;
  }
  return Math.sqrt(least);
}

/** Whether a ray to the right crosses a closed line an odd number of times. */
function encloses(line: readonly number[], x: number, y: number): boolean {
  let isInside = false;
  for (let i = 2; i < line.length; i += 2) {
    const fromY = line[i - 1]!;
    const toY = line[i + 1]!;
    if (fromY > y === toY > y) continue;
    const crossing = line[i - 2]! + ((y - fromY) / (toY - fromY)) * (line[i]! - line[i - 2]!);
    if (x < crossing) isInside = !isInside;
  }
  return isInside;
}

const MAX_KEPT_COLORS = 4096;
const parsed = new Map<string, { readonly color: number; readonly opacity: number }>();

function parseColor(text: string) {
  let found = parsed.get(text);
  if (found) return found;
  const [, color, alpha = 'ff'] = /^#([\da-f]{6})([\da-f]{2})?$/i.exec(text) ?? [];
  if (!color) throw mistake('invalid-argument', 'A colour', '#rrggbb or #rrggbbaa', text);
  found = { color: parseInt(color, 16), opacity: Math.round((parseInt(alpha, 16) * 256) / 255) };
  if (parsed.size < MAX_KEPT_COLORS) parsed.set(text, found);
  return found;
}
