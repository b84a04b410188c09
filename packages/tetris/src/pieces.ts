import type { Position } from '@recreo/core';
import { checkChoice, checkInteger } from '@recreo/core/authoring';
import type { Piece, Pose, Rotation } from './types';

/** The seven pieces. */
export const PIECES: readonly Piece[] = /* @__PURE__ */ Object.freeze([
  'I',
  'O',
  'T',
  'S',
  'Z',
  'J',
  'L',
]);

/** A piece in one rotation, measured from the top left of its box. */
export interface Shape {
  /** In reading order. */
  readonly cells: readonly Position[];
  /** The row of its highest cell. */
  readonly top: number;
  /** The row of its lowest cell. */
  readonly bottom: number;
  /** The column of its leftmost cell. */
  readonly left: number;
  /** The column of its rightmost cell. */
  readonly right: number;
  /** The side of its box. */
  readonly size: number;
}

type Rotations = readonly [Shape, Shape, Shape, Shape];

/** The four rotations of each piece. */
export const SHAPES: Readonly<Record<Piece, Rotations>> = {
  I: /* @__PURE__ */ rotationsOf('.... #### .... ....'),
  O: /* @__PURE__ */ rotationsOf('## ##'),
  T: /* @__PURE__ */ rotationsOf('.#. ### ...'),
  S: /* @__PURE__ */ rotationsOf('.## ##. ...'),
  Z: /* @__PURE__ */ rotationsOf('##. .## ...'),
  J: /* @__PURE__ */ rotationsOf('#.. ### ...'),
  L: /* @__PURE__ */ rotationsOf('..# ### ...'),
};

/** The same by character code: an index is several times as fast as a name that keeps changing. */
const SHAPES_BY_CODE = /* @__PURE__ */ indexByCode();

/** The cells of a piece within the box that it turns in, as for drawing a preview. */
export function pieceCells(piece: Piece, rotation: Rotation = 0): Position[] {
  checkChoice('piece', piece, PIECES, 'invalid-argument');
  checkInteger('rotation', rotation, 0, 3, 'invalid-argument');
  return cellsOf({ piece, rotation, row: 0, column: 0 });
}

export const shapeOf = ({ piece, rotation }: Pick<Pose, 'piece' | 'rotation'>): Shape =>
  SHAPES_BY_CODE[piece.charCodeAt(0)]![rotation];

/** The cells of the field that a piece covers, in reading order. */
export function cellsOf(pose: Pose): Position[] {
  return shapeOf(pose).cells.map(({ row, column }) => ({
    row: pose.row + row,
    column: pose.column + column,
  }));
}

/** A turn, in quarters clockwise. */
export type Direction = 1 | -1 | 2;

export const turned = (rotation: Rotation, direction: Direction): Rotation =>
  ((rotation + direction) & 3) as Rotation;

function indexByCode(): readonly Rotations[] {
  const table: Rotations[] = [];
  for (const piece of PIECES) table[piece.charCodeAt(0)] = SHAPES[piece];
  return table;
}

/** `drawing` is the spawn state in its box, row by row. */
function rotationsOf(drawing: string): Rotations {
  const box = drawing.split(' ');
  const size = box.length;
  let cells = box.flatMap((text, row) =>
    Array.from(text).flatMap((cell, column) => (cell === '#' ? { row, column } : [])),
  );
  const next = (): Shape => {
    const columns = cells.map(({ column }) => column);
    const shape = {
      cells,
      top: cells[0]!.row,
      bottom: cells[3]!.row,
      left: Math.min(...columns),
      right: Math.max(...columns),
      size,
    };
    // Clockwise, and back into reading order.
    cells = cells
      .map(({ row, column }) => ({ row: column, column: size - 1 - row }))
      .sort((a, b) => a.row - b.row || a.column - b.column);
    return shape;
  };
  return [next(), next(), next(), next()];
}
