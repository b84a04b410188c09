// The grids that a rule can name after its colon, as in `B3/S23:T64,48`.
import { GameError } from '@recreo/core';
import type { Refuse } from './rules/traits';

/** The shape of a bounded grid. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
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

/** Reads what follows the colon, in lower case. The plane gives nothing. */
export function parseSurface(text: string, refuse: Refuse): Surface | undefined {
  // As in Golly, a grid with no size is the plane.
  if (/^(?:[tp],?|[kcs])?$/.test(text)) return undefined;
  const [, kind, first, shiftX = 0, second = first, shiftY = 0] =
    /^([tp])(\d+)([-+]\d+)?(?:,|,(\d+)([-+]\d+)?)?$/.exec(text) ?? [];
  if (!kind) {
    const name = OTHER_SURFACES[text.charAt(0)];
    throw refuse(name ? `its grid is ${name}` : 'expected a grid such as :T64,48 or :P64,48');
  }
  const width = Number(first);
  const height = Number(second);
  if (width === 0 && height === 0) return undefined;
  if (width === 0 || height === 0) throw refuse('a side of 0 makes an endless tube');
  if (Number(shiftX) % width || Number(shiftY) % height)
    throw refuse('its grid is a shifted torus');
  return { width, height, wrap: kind === 't' };
}

/** What follows the colon, as Golly writes it. */
export const formatSurface = ({ width, height, wrap }: Surface): string =>
  `${wrap ? 'T' : 'P'}${width},${height}`;

/** Returns `surface` if it is within the limits. */
export function checkSurface(surface: Surface, line?: number): Surface {
  const { width, height } = surface;
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_CELLS) return surface;
  const limits = `${MAX_SIDE} cells a side and ${MAX_CELLS} in all`;
  throw new GameError('too-large', `A grid of ${width} × ${height} is past ${limits}.`, line);
}
