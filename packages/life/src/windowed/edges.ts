// What a grid's edges mean for a window: where cells can be, and what they see beyond.
import type { Layout } from '../grid/layout';
import type { Seams } from '../surface';
import { CENTER } from '../tiles/convert';
import { EVERYWHERE, intersect, type Rect } from './rect';
import type { Frame } from './stepper';

/** A grid, or the plane, in the coordinates of some window. */
export interface Edges {
  readonly limits: Rect;
  readonly wrap: boolean;
  /** For each cell just outside a twisted or shifted grid, its x and y and those of its source. */
  readonly seams: Int32Array | undefined;
  /** That of x + y in the universe, at each tile's first cell. */
  readonly parity: number;
}

/** In the coordinates that tiles count in. */
export function edgesOf(surface: Layout | undefined): Edges {
  const { x, y, width = 0, height = 0, wrap = false, seams } = { ...CENTER, ...surface };
  const limits = {
    ...EVERYWHERE,
    ...(width > 0 && { left: 0, right: width }),
    ...(height > 0 && { top: 0, bottom: height }),
  };
  return { limits, wrap, seams: seams && listSeams(seams, width, height), parity: (x + y) & 1 };
}

function listSeams({ cellAt }: Seams, width: number, height: number): Int32Array {
  const list = [];
  for (let y = -1; y <= height; y++) {
    const gap = y < 0 || y === height ? 1 : width + 1;
    for (let x = -1; x <= width; x += gap) {
      const source = cellAt(x, y);
      list.push(x, y, source.x, source.y);
    }
  }
  return Int32Array.from(list);
}

/** The part of `rect` on the grid. If `seen` crosses a joined edge, it is the whole way across. */
export function confine({ limits, wrap, seams }: Edges, rect: Rect, seen: Rect): Rect {
  const inside = intersect(rect, limits);
  if (!wrap) return inside;
  const crossesX = seen.left < limits.left || seen.right > limits.right;
  const crossesY = seen.top < limits.top || seen.bottom > limits.bottom;
  if (seams && (crossesX || crossesY)) return limits;
  const { left, right } = crossesX ? limits : inside;
  const { top, bottom } = crossesY ? limits : inside;
  return { left, top, right, bottom };
}

/** Makes the cells beyond the edges, as far as `seen`, what the grid has there. */
export function fillMargin(frame: Frame, edges: Edges, seen: Rect): void {
  const { cells, from, stride } = frame;
  const { left, top, right, bottom } = edges.limits;
  if (!edges.wrap) return;
  const west = Math.max(0, left - seen.left);
  const east = Math.max(0, seen.right - right);
  const north = Math.max(0, top - seen.top);
  const south = Math.max(0, seen.bottom - bottom);
  if (west + east + north + south === 0) return;
  if (edges.seams) {
    fillSeams(frame, edges.limits, edges.seams);
    return;
  }
  // Rows from the far side bring their margins, which are the corners.
  const rows = north + south > 0 ? edges.limits : seen;
  for (let y = rows.top; west + east > 0 && y < rows.bottom; y++) {
    wrapRow(cells, (from + y * stride + left) | 0, (right - left) | 0, west | 0, east | 0);
  }
  const copyRow = (to: number, y: number) =>
    cells.copyWithin(from + to * stride, from + y * stride, from + (y + 1) * stride);
  for (let i = 1; i <= north; i++) copyRow(top - i, bottom - i);
  for (let i = 0; i < south; i++) copyRow(bottom + i, top + i);
}

/** It goes outwards, so that a margin that is wider than the grid copies itself. */
function wrapRow(cells: Uint8Array, start: number, width: number, west: number, east: number) {
  for (let at = start - 1; at >= start - west; at--) cells[at] = cells[at + width]!;
  for (let at = start; at < start + east; at++) cells[at + width] = cells[at]!;
}

function fillSeams({ cells, from, stride }: Frame, { left, top }: Rect, seams: Int32Array): void {
  const corner = (from + top * stride + left) | 0;
  for (let i = 0; i < seams.length; i += 4) {
    const source = corner + seams[i + 3]! * stride + seams[i + 2]!;
    cells[corner + seams[i + 1]! * stride + seams[i]!] = cells[source]!;
  }
}
