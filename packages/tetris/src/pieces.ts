import type { Position } from '@recreo/core';
import { checkChoice, checkInteger } from '@recreo/core/authoring';
import type { Piece, Pose, Rotation } from './types';

/** The seven pieces. */
export const PIECES: readonly Piece[] = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'];

/** A piece in one rotation, measured from the top left of its box. */
export interface Shape {
  /** In reading order. */
  readonly cells: readonly Position[];
  /** The row of its highest cell. */
  readonly top: number;
  /** The row of its lowest cell. */
  readonly bottom: number;
  /** The side of its box. */
  readonly size: number;
}

/** The four rotations of each piece. */
export const SHAPES: Readonly<Record<Piece, readonly [Shape, Shape, Shape, Shape]>> = {
  I: /* @__PURE__ */ rotationsOf(['....', '####', '....', '....']),
  O: /* @__PURE__ */ rotationsOf(['##', '##']),
  T: /* @__PURE__ */ rotationsOf(['.#.', '###', '...']),
  S: /* @__PURE__ */ rotationsOf(['.##', '##.', '...']),
  Z: /* @__PURE__ */ rotationsOf(['##.', '.##', '...']),
  J: /* @__PURE__ */ rotationsOf(['#..', '###', '...']),
  L: /* @__PURE__ */ rotationsOf(['..#', '###', '...']),
};

/** The cells of a piece within the box that it turns in, as for drawing a preview. */
export function pieceCells(piece: Piece, rotation: Rotation = 0): Position[] {
  checkChoice('piece', piece, PIECES, 'invalid-argument');
  checkInteger('rotation', rotation, 0, 3, 'invalid-argument');
  return cellsOf({ piece, rotation, row: 0, column: 0 });
}

export const shapeOf = ({ piece, rotation }: Pose): Shape => SHAPES[piece][rotation];

/** The cells of the field that a piece covers, in reading order. */
export function cellsOf(pose: Pose): Position[] {
  return shapeOf(pose).cells.map(({ row, column }) => ({
    row: pose.row + row,
    column: pose.column + column,
  }));
}

/** A quarter turn: 1 is clockwise and -1 anticlockwise. */
export type Direction = 1 | -1;

export const turned = (rotation: Rotation, direction: Direction): Rotation =>
  ((rotation + direction) & 3) as Rotation;

function rotationsOf(box: readonly string[]): [Shape, Shape, Shape, Shape] {
  const right = turnBox(box);
  const half = turnBox(right);
  return [measure(box), measure(right), measure(half), measure(turnBox(half))];
}

/** Clockwise: each column, read upwards, becomes a row. */
function turnBox(box: readonly string[]): string[] {
  return box.map((_, column) => box.reduce((cells, row) => row.charAt(column) + cells, ''));
}

function measure(box: readonly string[]): Shape {
  const cells = box.flatMap((text, row) =>
    Array.from(text).flatMap((cell, column) => (cell === '#' ? [{ row, column }] : [])),
  );
  return { cells, top: cells[0]!.row, bottom: cells[3]!.row, size: box.length };
}
