// Pieces as a rule set draws them, and the shapes that the rules work out from those drawings.
import type { Position } from '@recreo/core';
import { checkString, listOf, mistake, tableOf } from '@recreo/core/authoring';
import type { Piece, PieceDrawing, Pieces, Pose, Rotation, Square } from './types';

/** The seven pieces of the presets. */
export const PIECES: readonly Piece[] = /* @__PURE__ */ Object.freeze([
  'I',
  'O',
  'T',
  'S',
  'Z',
  'J',
  'L',
]);

export const TETROMINOES: Readonly<Record<Piece, Square>> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
};

/** A bag is filled in this order, so that a deal does not depend on the order of a variant's keys. */
const LETTERS = 'IOTSZJLABCDEFGHKMNPQRUVWXYabcdefghijklmnopqrstuvwxyz';

/** The longest side of a piece's box. */
export const MAX_SIZE = 6;

/** The outline of a T that points up, right, down and left. */
const T_OUTLINES = ['.#.,###', '#.,##,#.', '###,.#.', '.#,##,.#'];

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
  /** The same for two shapes that differ only in where they lie in their boxes. */
  readonly outline: string;
  /** If it is a T of four cells, the way that it points, in quarters clockwise from up. Else -1. */
  readonly pointing: number;
  /** Whether no turn would move any of its cells, as with the O. */
  readonly isSymmetric: boolean;
}

/** The pieces of a game. */
export interface PieceSet {
  /** In the order in which a bag is filled. */
  readonly letters: readonly string[];
  /** Each piece's four rotations, by character code, which is several times as fast as by name. */
  readonly shapes: readonly (readonly Shape[])[];
  /** How many cells the largest piece has. */
  readonly mostCells: number;
}

/** Most variants keep the pieces of the presets, whose shapes are then worked out once. */
const KNOWN_SETS = /* @__PURE__ */ new WeakMap<Pieces, PieceSet>();

export function pieceSetOf(pieces: Pieces): PieceSet {
  const known = KNOWN_SETS.get(pieces);
  if (known) return known;
  const letters = Object.keys(pieces);
  const shapes: Shape[][] = [];
  for (const letter of letters) shapes[letter.charCodeAt(0)] = shapesOf(pieces[letter]!);
  const mostCells = Math.max(...shapes.flat().map(({ cells }) => cells.length));
  const set = { letters, shapes, mostCells };
  KNOWN_SETS.set(pieces, set);
  return set;
}

export const rotationsOf = ({ shapes }: PieceSet, piece: string): readonly Shape[] =>
  shapes[piece.charCodeAt(0)]!;

export const shapeOf = (set: PieceSet, pose: Pick<Pose<string>, 'piece' | 'rotation'>): Shape =>
  rotationsOf(set, pose.piece)[pose.rotation]!;

/** The cells of the field that a piece covers, in reading order. */
export function cellsOf(set: PieceSet, pose: Pose<string>): Position[] {
  return shapeOf(set, pose).cells.map(({ row, column }) => ({
    row: pose.row + row,
    column: pose.column + column,
  }));
}

/** A turn, in quarters clockwise. */
export type Direction = 1 | -1 | 2;

export const turned = (rotation: Rotation, direction: Direction): Rotation =>
  ((rotation + direction) & 3) as Rotation;

export function checkPieces(name: string, value: unknown): Pieces {
  const pieces = tableOf(Array.from(LETTERS), checkDrawing)(name, value);
  if (Object.keys(pieces).length > 0) return pieces;
  throw mistake('invalid-options', name, 'at least one piece', value);
}

function checkDrawing(name: string, value: unknown): PieceDrawing {
  if (!isListOfTurns(value)) return checkSquare(name, value);
  const turns = listOf(checkSquare, 1, 4)(name, value);
  // Squares of one size with as many cells have the same characters.
  const kinds = new Set(turns.map((square) => Array.from(square.join()).sort().join()));
  if (turns.length !== 3 && kinds.size === 1) return turns;
  throw mistake('invalid-options', name, '1, 2 or 4 turns of one size and number of cells', value);
}

function checkSquare(name: string, value: unknown): Square {
  const rows = listOf(checkString, 1, MAX_SIZE)(name, value);
  const isSquare = rows.every((row) => row.length === rows.length && !/[^.#]/.test(row));
  if (isSquare && rows.join().includes('#')) return rows;
  throw mistake('invalid-options', name, 'a square of . and # with at least one #', rows.join(' '));
}

const isListOfTurns = (value: unknown): value is readonly Square[] =>
  Array.isArray(value) && Array.isArray(value[0]);

function shapesOf(drawing: PieceDrawing): Shape[] {
  const isWrittenOut = isListOfTurns(drawing);
  const squares = isWrittenOut ? [...drawing] : [drawing];
  while (squares.length < 4) {
    squares.push(isWrittenOut ? squares.at(-drawing.length)! : clockwise(squares.at(-1)!));
  }
  const isSymmetric = new Set(squares.map(String)).size === 1;
  return squares.map((square) => {
    const cells = square.flatMap((text, row) =>
      Array.from(text).flatMap((cell, column) => (cell === '#' ? { row, column } : [])),
    );
    const columns = cells.map(({ column }) => column);
    const top = cells[0]!.row;
    const bottom = cells.at(-1)!.row;
    const left = Math.min(...columns);
    const right = Math.max(...columns);
    const outline = square
      .slice(top, bottom + 1)
      .map((text) => text.slice(left, right + 1))
      .join();
    const pointing = T_OUTLINES.indexOf(outline);
    return { cells, top, bottom, left, right, size: square.length, outline, pointing, isSymmetric };
  });
}

/** Each row of the turned square is a column, read upwards. */
const clockwise = (square: Square): Square =>
  square.map((_, column) => square.reduce((turned, text) => text.charAt(column) + turned, ''));
