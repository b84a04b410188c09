import { TILE_SIDE } from '../tiles/tiles';

/** A rectangle that stops short of `right` and `bottom`. Its sides may be infinite. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** It stays empty as it grows, and adds nothing to a union. */
export const NOWHERE: Rect = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export const EVERYWHERE: Rect = {
  left: -Infinity,
  top: -Infinity,
  right: Infinity,
  bottom: Infinity,
};

export const isEmpty = ({ left, top, right, bottom }: Rect): boolean =>
  left >= right || top >= bottom;

export const areaOf = ({ left, top, right, bottom }: Rect): number =>
  (right - left) * (bottom - top);

export const grow = ({ left, top, right, bottom }: Rect, margin: number): Rect => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

export const move = ({ left, top, right, bottom }: Rect, x: number, y: number): Rect => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
});

export const intersect = (a: Rect, b: Rect): Rect => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const enclose = (a: Rect, b: Rect): Rect => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** The cells of a rectangle of tiles. */
export const toCells = ({ left, top, right, bottom }: Rect): Rect => ({
  left: TILE_SIDE * left,
  top: TILE_SIDE * top,
  right: TILE_SIDE * right,
  bottom: TILE_SIDE * bottom,
});
