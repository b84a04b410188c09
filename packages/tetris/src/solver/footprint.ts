// Pieces as the bitboard sees them. A position is that of the piece's lowest row and leftmost
// column, so that two rotations with the same cells (the I, S and Z have them) share their bits.
import { COLUMNS } from '../board';
import { kicksFor } from '../kicks';
import { SHAPES, turned, type Direction } from '../pieces';
import { spawnColumn } from '../spawn';
import type { Piece, Rotation } from '../types';

/** One of the shifts that a turn tries. */
export interface Kick {
  /** What to add to a slot to get the slot after the turn. */
  readonly slots: number;
  readonly up: number;
  readonly down: number;
}

/** A piece in one rotation. */
export interface Footprint {
  /** Its cells: x to the right of its leftmost column, y above its lowest row. */
  readonly cells: readonly { readonly x: number; readonly y: number }[];
  /** Its slot against the left wall. Those further right follow. */
  readonly firstSlot: number;
  /** How many columns it can be in. */
  readonly columns: number;
  /** The kicks of the two turns that lead into it. */
  readonly arrivals: readonly (readonly Kick[])[];
}

/** All that move generation needs to know of a piece. */
export interface Geometry {
  /** By rotation. The O has only one. */
  readonly footprints: readonly Footprint[];
  /** Those of them that differ. */
  readonly distinct: readonly Footprint[];
  /** What to add to one of their slots to get the same cells half a turn later, or else 0. */
  readonly toTwin: number;
  readonly spawnSlot: number;
}

/** Slots are spaced so that a kick through a wall lands on an unused one. */
const STRIDE = 16;
const MARGIN = 4;

export const SLOTS = 4 * STRIDE + MARGIN;

/** A slot is a rotation and a column, as one index. */
const slotOf = (rotation: number, x: number): number => MARGIN + rotation * STRIDE + x;

export function geometryOf(piece: Piece): Geometry {
  const rotations: Rotation[] = piece === 'O' ? [0] : [0, 1, 2, 3];
  const footprints = rotations.map((rotation) => footprintOf(piece, rotation));
  const hasTwins = 'ISZ'.includes(piece);
  return {
    footprints,
    distinct: hasTwins ? footprints.slice(0, 2) : footprints,
    toTwin: hasTwins ? 2 * STRIDE : 0,
    spawnSlot: slotOf(0, spawnColumn({ columns: COLUMNS, rows: 20 }, piece)),
  };
}

function footprintOf(piece: Piece, rotation: Rotation): Footprint {
  const shape = SHAPES[piece][rotation];
  const cells = shape.cells.map(({ row, column }) => ({
    x: column - shape.left,
    y: shape.bottom - row,
  }));
  return {
    cells,
    firstSlot: slotOf(rotation, 0),
    columns: COLUMNS - (shape.right - shape.left),
    arrivals: [kicksOf(piece, turned(rotation, -1), 1), kicksOf(piece, turned(rotation, 1), -1)],
  };
}

function kicksOf(piece: Piece, from: Rotation, direction: Direction): Kick[] {
  const to = turned(from, direction);
  const [before, after] = [SHAPES[piece][from], SHAPES[piece][to]];
  return kicksFor('srs', piece, from, direction).map(([x, y]) => {
    const rise = y + before.bottom - after.bottom;
    return {
      slots: slotOf(to, x + after.left) - slotOf(from, before.left),
      up: Math.max(0, rise),
      down: Math.max(0, -rise),
    };
  });
}
