// A pattern is run in windows around its cells, so that the space between them costs nothing. Where
// a cut goes through it, each side takes a copy of the tiles near enough to affect its own.
import { countOf, type Tiles } from '../tiles/tiles';
import { areaOf, EVERYWHERE, NOWHERE, type Rect } from './rect';

/** The tiles for one window. Its rectangles are counted in tiles. */
export interface Part {
  readonly members: readonly number[];
  readonly bounds: Rect;
  /** Where its results hold. The parts share out the universe. */
  readonly own: Rect;
}

/** The axes that may be cut across: those whose ends are not joined. */
export interface Cuts {
  readonly x: boolean;
  readonly y: boolean;
}

/** A side is not cut below this many overlaps, or most of the work would be done twice. */
const SHORTEST_SIDE = 4;

/** A window is cut if its side has this many tiles more than that, which bounds its memory. */
const LONGEST_EXCESS = 32;

/** Or if less than this share of it has tiles. */
const LEAST_DENSITY = 1 / 2;

/** Divides tiles that can affect those up to `overlap` away. */
export function divide(tiles: Tiles, overlap: number, cuts: Cuts): Part[] {
  const { places } = tiles;
  const parts: Part[] = [];

  function visit(members: readonly number[], own: Rect): void {
    const bounds = boundsOf(places, members);
    const width = cuts.x ? bounds.right - bounds.left : 0;
    const height = cuts.y ? bounds.bottom - bounds.top : 0;
    const excess = Math.max(width, height) - SHORTEST_SIDE * overlap;
    const isDense = members.length >= LEAST_DENSITY * areaOf(bounds);
    if (excess <= (isDense ? LONGEST_EXCESS : 0)) {
      parts.push({ members, bounds, own });
      return;
    }
    const axis = width >= height ? 0 : 1;
    const cut = axis === 0 ? bounds.left + (width >> 1) : bounds.top + (height >> 1);
    const before = members.filter((tile) => places[2 * tile + axis]! < cut + overlap);
    const after = members.filter((tile) => places[2 * tile + axis]! >= cut - overlap);
    visit(before, axis === 0 ? { ...own, right: cut } : { ...own, bottom: cut });
    visit(after, axis === 0 ? { ...own, left: cut } : { ...own, top: cut });
  }

  const all: number[] = [];
  for (let tile = 0; tile < countOf(tiles); tile++) all.push(tile);
  visit(all, EVERYWHERE);
  return parts;
}

function boundsOf(places: Int32Array, members: readonly number[]): Rect {
  let { left, top, right, bottom } = NOWHERE;
  for (const tile of members) {
    left = Math.min(left, places[2 * tile]!);
    right = Math.max(right, places[2 * tile]! + 1);
    top = Math.min(top, places[2 * tile + 1]!);
    bottom = Math.max(bottom, places[2 * tile + 1]! + 1);
  }
  return { left, top, right, bottom };
}
