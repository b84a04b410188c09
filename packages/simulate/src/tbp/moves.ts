// The protocol places a piece by its centre, with y growing upwards from the floor.
import type { Position } from '@recreo/core';
import { pieceCells, PIECES, type Piece, type Rotation, type Spin } from '@recreo/tetris';
import * as v from 'valibot';

// The protocol's board.
export const WIDTH = 10;
export const HEIGHT = 40;

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

export interface Location {
  readonly type: Piece;
  readonly orientation: (typeof ORIENTATIONS)[number];
  readonly x: number;
  readonly y: number;
}

export interface TbpMove {
  readonly location: Location;
  readonly spin: Spin;
}

/** Where the centre is in a piece's box, as a row and a column for each rotation. */
const CENTERS: Partial<Record<Piece, readonly (readonly [number, number])[]>> = {
  // prettier-ignore
  I: [[1, 1], [1, 2], [2, 2], [2, 1]],
  // prettier-ignore
  O: [[1, 0], [0, 0], [0, 1], [1, 1]],
};

const centerOf = (piece: Piece, rotation: Rotation) => CENTERS[piece]?.[rotation] ?? [1, 1];

/** The cells that a location covers on a field of `rows`, in reading order. */
export function cellsAt({ type, orientation, x, y }: Location, rows: number): Position[] {
  const rotation = ORIENTATIONS.indexOf(orientation) as Rotation;
  const [down, across] = centerOf(type, rotation);
  return pieceCells(type, rotation).map(({ row, column }) => ({
    row: rows - 1 - y + row - down,
    column: x + column - across,
  }));
}

/** The reverse of `cellsAt`. Of the orientations that cover the same cells, it gives the first. */
export function locationOf(type: Piece, cells: readonly Position[], rows: number): Location {
  const candidates = ORIENTATIONS.map((orientation) => {
    const origin = cellsAt({ type, orientation, x: 0, y: 0 }, rows)[0]!;
    return {
      type,
      orientation,
      x: cells[0]!.column - origin.column,
      y: origin.row - cells[0]!.row,
    };
  });
  return candidates.find((location) => isSameCells(cellsAt(location, rows), cells))!;
}

/** Both are a piece's cells in reading order. */
export const isSameCells = (a: readonly Position[], b: readonly Position[]): boolean =>
  a.every(({ row, column }, i) => row === b[i]!.row && column === b[i]!.column);

export const PIECE = v.picklist(PIECES);

const whole = v.pipe(v.number(), v.integer());

export const MOVE = v.object({
  location: v.object({ type: PIECE, orientation: v.picklist(ORIENTATIONS), x: whole, y: whole }),
  spin: v.picklist(['none', 'mini', 'full']),
});

/** A move without the attributes that the protocol has ignored, or nothing if it is malformed. */
export function readMove(data: unknown): TbpMove | undefined {
  const { success, output } = v.safeParse(MOVE, data);
  return success ? output : undefined;
}
