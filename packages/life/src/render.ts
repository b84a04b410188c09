import { GameError } from '@recreo/core';
import { checkInteger, isRecord, mistake } from '@recreo/core/authoring';
import { allocate } from './allocate';
import { checkWhole } from './geometry';
import { bounds } from './queries';
import { MAX_CELLS } from './surface';
import type { Picture, State, Viewport } from './types';

/**
 * Draws any window at any scale. On the plane the cost follows the pixels, however many cells they
 * cover. Above scale 1 the window moves up and left, by less than a pixel, onto a fixed lattice:
 * that is what makes it cheap, and it keeps the picture from shimmering as it pans.
 */
export function render(state: State, viewport: Viewport): Picture {
  const { universe } = state;
  if (!isRecord(viewport))
    throw mistake('invalid-argument', 'A viewport', '{ x, y, width, height }', viewport);
  const { width, height } = checkPixels(viewport.width, viewport.height);
  const scale = checkScale(viewport.scale ?? 1);
  const snap = (axis: 'x' | 'y') =>
    snapDown(checkWhole(axis, viewport[axis], 'invalid-argument'), universe.origin[axis], scale);

  const pixels = allocate(Uint8Array, width * height);
  const picture = { x: snap('x'), y: snap('y'), width, height, scale, pixels };
  universe.draw(picture);
  return picture;
}

/** The closest viewport that shows every live cell in at most this many pixels, 2 or more a side. */
export function fitViewport(
  state: State,
  maxWidth: number,
  maxHeight: number,
): Omit<Picture, 'pixels'> {
  checkInteger('The width', maxWidth, 2, MAX_CELLS, 'invalid-argument');
  checkInteger('The height', maxHeight, 2, MAX_CELLS, 'invalid-argument');
  const box = bounds(state);
  const { origin } = state.universe;
  for (let scale = 1; ; scale *= 2) {
    const x = snapDown(box.x, origin.x, scale);
    const y = snapDown(box.y, origin.y, scale);
    const toPixels = (cells: bigint) => Number((cells + BigInt(scale) - 1n) / BigInt(scale));
    const width = toPixels(box.x + box.width - x);
    const height = toPixels(box.y + box.height - y);
    if (width <= maxWidth && height <= maxHeight) return { x, y, width, height, scale };
  }
}

const snapDown = (value: bigint, origin: number, scale: number) =>
  BigInt(origin) + ((value - BigInt(origin)) & -BigInt(scale));

function checkPixels(width: number, height: number): { width: number; height: number } {
  checkInteger('width', width, 0, Number.MAX_SAFE_INTEGER, 'invalid-argument');
  checkInteger('height', height, 0, Number.MAX_SAFE_INTEGER, 'invalid-argument');
  if (Math.max(width, height, width * height) <= MAX_CELLS) return { width, height };
  const message = `A picture of ${width} × ${height} is past the limit of ${MAX_CELLS} pixels.`;
  throw new GameError('too-large', message);
}

function checkScale(scale: number): number {
  const cells = Number.isInteger(scale) ? BigInt(scale) : 0n;
  if (cells > 0n && (cells & (cells - 1n)) === 0n) return scale;
  throw mistake('invalid-argument', 'scale', '1, 2, 4 or another power of two', scale);
}
