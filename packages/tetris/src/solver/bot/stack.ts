// The board as the bot searches it: no letters, and a whole column in one number.
import type { Field } from '../../board';
import { PIECES, SHAPES, type Shape } from '../../pieces';
import type { Board, Piece, Pose } from '../../types';

/** A mask for each column, whose lowest bit is the cell on the floor. */
export type Stack = number[];

/** A piece in one rotation, as a mask for each of its columns, from its lowest and leftmost cell. */
export type Profile = readonly number[];

/** A piece on the stack: its profile, with the bottom left at `x` and `y` from the floor. */
export interface Spot {
  readonly profile: Profile;
  readonly x: number;
  readonly y: number;
}

/** The part of the field that the bot looks at: all but the bottom of a very tall stack. */
export interface Frame extends Field {
  /** The rows under its floor. */
  readonly hidden: number;
}

/** The height of the walls in an evaluation, and the most rows of the field that a frame shows. */
export const WALL_HEIGHT = 20;

/** Cells higher than this are ignored, so that a mask is a small integer. */
const MAX_ROWS = 26;

export const heightOf = (column: number): number => 32 - Math.clz32(column);

/** The place of the lowest bit that is set. */
export const lowestBit = (mask: number): number => heightOf(mask & -mask) - 1;

/** The empty cells of a column that have a filled one above them. */
export const holesOf = (column: number): number => ~column & ((1 << heightOf(column)) - 1);

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function frameOf({ columns, rows }: Field, board: Board): Frame {
  const hidden = Math.max(0, Math.min(board.length, rows) - WALL_HEIGHT);
  return { columns, rows: rows - hidden, hidden };
}

export function stackOf({ columns, hidden }: Frame, board: Board): Stack {
  const rows = board.slice(0, board.length - hidden).slice(-MAX_ROWS);
  const stack: Stack = [];
  for (let x = 0; x < columns; x++) {
    stack.push(rows.reduce((column, row) => (column << 1) | Number(row[x] !== '.'), 0));
  }
  return stack;
}

/** By rotation. Those that look the same share one. */
const OUTLINES = /* @__PURE__ */ byPiece((piece) => profilesOf(SHAPES[piece]));

/** The distinct rotations of each piece. */
export const PROFILES = /* @__PURE__ */ byPiece((piece) => [...new Set(OUTLINES[piece])]);

export function spotOf({ rows }: Frame, { piece, rotation, row, column }: Pose): Spot {
  const { left, bottom } = SHAPES[piece][rotation];
  const y = Math.max(0, Math.min(rows - 1 - row - bottom, MAX_ROWS));
  return { profile: OUTLINES[piece][rotation]!, x: column + left, y };
}

/** The row on which a piece comes to rest if it falls straight from above the stack. */
export function landingRow(stack: Stack, profile: Profile, x: number): number {
  let y = 0;
  for (let i = 0; i < profile.length; i++) {
    y = Math.max(y, heightOf(stack[x + i]!) - lowestBit(profile[i]!));
  }
  return Math.min(y, MAX_ROWS);
}

/** Writes to `into` the stack with a piece locked and full rows gone. Returns those rows, as a mask. */
export function place(stack: Stack, { profile, x, y }: Spot, into: Stack): number {
  for (let i = 0; i < stack.length; i++) into[i] = stack[i]!;
  for (let i = 0; i < profile.length; i++) into[x + i]! |= profile[i]! << y;
  let full = -1;
  for (let i = 0; i < stack.length; i++) full &= into[i]!;

  for (let rest = full; rest !== 0;) {
    const below = (1 << (heightOf(rest) - 1)) - 1;
    for (let i = 0; i < stack.length; i++)
      into[i] = (into[i]! & below) | ((into[i]! >> 1) & ~below);
    rest &= below;
  }
  return full;
}

/** Whether the middle four columns reach the top two rows, where they could stop a new piece. */
export function blocksSpawn({ columns, rows }: Frame, stack: Stack): boolean {
  const x = (columns - 4) >> 1;
  return heightOf(stack[x]! | stack[x + 1]! | stack[x + 2]! | stack[x + 3]!) > rows - 2;
}

function profilesOf(shapes: readonly Shape[]): Profile[] {
  const profiles: Profile[] = [];
  return shapes.map(({ cells, left, bottom }) => {
    const masks = [...new Set(cells.map(({ column }) => column))].map(() => 0);
    for (const { row, column } of cells) masks[column - left]! |= 1 << (bottom - row);
    profiles.push(masks);
    return profiles.find((other) => other.join() === masks.join())!;
  });
}

function byPiece<Value>(make: (piece: Piece) => Value): Readonly<Record<Piece, Value>> {
  return Object.fromEntries(PIECES.map((piece) => [piece, make(piece)])) as Record<Piece, Value>;
}
