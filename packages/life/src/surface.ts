// The grids that a rule can name after its colon, as in `B3/S23:T64,48`.
import { GameError } from '@recreo/core';
import type { Point } from './geometry';
import { NEEDS_EXTENDED, type Refuse } from './rules/traits';

/** The shape of a grid. A side of 0 is endless, which makes a tube or a strip. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  /** Where the edges are joined otherwise than on a plain torus. */
  readonly seams?: Seams;
}

/** The joins of a shifted torus, a Klein bottle, a cross-surface or a sphere. */
export interface Seams {
  /** The grid as Golly writes it. */
  readonly name: string;
  /** The cell that is seen just beyond an edge. Both count from the grid's top left. */
  readonly cellAt: (x: number, y: number) => Point<number>;
}

/** The longest side of a bounded grid. */
export const MAX_SIDE = 65_536;

/** The most cells in a bounded grid: 16,384 × 16,384. */
export const MAX_CELLS = 268_435_456;

const OTHER_SURFACES: Readonly<Record<string, string>> = {
  k: 'a Klein bottle',
  c: 'a cross-surface',
  s: 'a sphere',
};

/** Whether it is a grid with no endless side. */
export const isBounded = <T extends Surface>(surface: T | undefined): surface is T =>
  surface !== undefined && surface.width * surface.height > 0;

/** As in Golly, a grid with no size is the plane. */
export const NO_GRID = /^(?:[tp],?|[kcs])?$/;

/** Reads a torus or a grid with dead edges from what follows the colon, in lower case. */
export function parseSurface(text: string, refuse: Refuse): Surface | undefined {
  if (NO_GRID.test(text)) return undefined;
  const [, kind, first, shiftX = 0, second = first, shiftY = 0] =
    /^([tp])(\d+)([-+]\d+)?(?:,|,(\d+)([-+]\d+)?)?$/.exec(text) ?? [];
  const other = (name: string) => refuse(`its grid is ${name}, which ${NEEDS_EXTENDED}`);
  if (!kind) {
    const name = OTHER_SURFACES[text.charAt(0)];
    throw name ? other(name) : refuse('expected a grid such as :T64,48 or :P64,48');
  }
  const width = Number(first);
  const height = Number(second);
  if (width === 0 && height === 0) return undefined;
  if (width === 0 || height === 0) throw other('an endless tube');
  if (Number(shiftX) % width || Number(shiftY) % height) throw other('a shifted torus');
  return { width, height, wrap: kind === 't' };
}

/** What follows the colon, as Golly writes it. */
export const formatSurface = ({ width, height, wrap, seams }: Surface): string =>
  seams?.name ?? `${wrap ? 'T' : 'P'}${width},${height}`;

/** Returns `surface` if it is within the limits. */
export function checkSurface(surface: Surface, line?: number): Surface {
  const { width, height } = surface;
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_CELLS) return surface;
  const limits = `${MAX_SIDE} cells a side and ${MAX_CELLS} in all`;
  throw new GameError('too-large', `A grid of ${width} × ${height} is past ${limits}.`, line);
}
