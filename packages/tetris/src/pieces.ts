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
  /** Its cells in each row, which are side by side: where they start, and a letter for each. */
  readonly runs: readonly (Position & { readonly letters: string })[];
  /** The side of its box. */
  readonly size: number;
}

type Rotations = readonly [Shape, Shape, Shape, Shape];

/** The four rotations of each piece. */
export const SHAPES: Readonly<Record<Piece, Rotations>> = {
  I: /* @__PURE__ */ rotationsOf(['....', 'IIII', '....', '....']),
  O: /* @__PURE__ */ rotationsOf(['OO', 'OO']),
  T: /* @__PURE__ */ rotationsOf(['.T.', 'TTT', '...']),
  S: /* @__PURE__ */ rotationsOf(['.SS', 'SS.', '...']),
  Z: /* @__PURE__ */ rotationsOf(['ZZ.', '.ZZ', '...']),
  J: /* @__PURE__ */ rotationsOf(['J..', 'JJJ', '...']),
  L: /* @__PURE__ */ rotationsOf(['..L', 'LLL', '...']),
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

function rotationsOf(box: readonly string[]): Rotations {
  const right = turnBox(box);
  const half = turnBox(right);
  return [measure(box), measure(right), measure(half), measure(turnBox(half))];
}

/** Clockwise: each column, read upwards, becomes a row. */
function turnBox(box: readonly string[]): string[] {
  return box.map((_, column) => box.reduce((cells, row) => row.charAt(column) + cells, ''));
}

function measure(box: readonly string[]): Shape {
  const runs = box
    .map((text, row) => ({ row, column: text.search(/[^.]/), letters: text.replaceAll('.', '') }))
    .filter(({ letters }) => letters !== '');
  const cells = runs.flatMap(({ row, column, letters }) =>
    Array.from(letters, (_, i) => ({ row, column: column + i })),
  );
  const columns = cells.map(({ column }) => column);
  return {
    cells,
    top: cells[0]!.row,
    bottom: cells[3]!.row,
    left: Math.min(...columns),
    right: Math.max(...columns),
    runs,
    size: box.length,
  };
}
