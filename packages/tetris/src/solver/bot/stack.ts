// The board as the bot searches it: no letters, and a whole column in one number.
import type { Field } from '../../board';
import { rotationsOf, shapeOf, type Shape } from '../../pieces';
import { spawnColumn } from '../../spawn';
import type { Board, Pose } from '../../types';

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
  readonly profiles: Readonly<Record<string, Profiles>>;
  /** The columns that new pieces cover, and the rows that the tallest takes. */
  readonly entry: { readonly left: number; readonly right: number; readonly height: number };
}

/** A piece's profiles. Rotations that look the same share one. */
interface Profiles {
  readonly byRotation: readonly Profile[];
  readonly distinct: readonly Profile[];
}

/** The height of the walls in an evaluation, and the most rows of the field that a frame shows. */
export const WALL_HEIGHT = 20;

/** Cells higher than this are ignored, so that a mask is a small integer. */
const MAX_ROWS = 26;

/** A piece on top of those is cut off at 30 rows, for the same reason. */
const ALL_ROWS = (1 << 30) - 1;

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

export function frameOf(field: Field, board: Board): Frame {
  const { columns, rows, letters, shapes, mostCells } = field;
  const hidden = Math.max(0, Math.min(board.length, rows) - WALL_HEIGHT);
  const profiles: Record<string, Profiles> = {};
  const entry = { left: columns, right: 0, height: 0 };
  for (const piece of letters) {
    const rotations = rotationsOf(field, piece);
    const first = rotations[0]!;
    profiles[piece] = profilesOf(rotations);
    entry.left = Math.min(entry.left, spawnColumn(field, first) + first.left);
    entry.right = Math.max(entry.right, spawnColumn(field, first) + first.right);
    entry.height = Math.max(entry.height, first.bottom - first.top + 1);
  }
  return { columns, rows: rows - hidden, letters, shapes, mostCells, hidden, profiles, entry };
}

export function stackOf({ columns, hidden }: Frame, board: Board): Stack {
  const rows = board.slice(0, board.length - hidden).slice(-MAX_ROWS);
  const stack: Stack = [];
  for (let x = 0; x < columns; x++) {
    stack.push(rows.reduce((column, row) => (column << 1) | Number(row[x] !== '.'), 0));
  }
  return stack;
}

export function spotOf(frame: Frame, pose: Pose<string>): Spot {
  const { piece, rotation, row, column } = pose;
  const { left, bottom } = shapeOf(frame, pose);
  const y = Math.max(0, Math.min(frame.rows - 1 - row - bottom, MAX_ROWS));
  return { profile: frame.profiles[piece]!.byRotation[rotation]!, x: column + left, y };
}

/** The row on which a piece comes to rest if it falls straight from above the stack. */
export function landingRow(stack: Stack, profile: Profile, x: number): number {
  let y = 0;
  for (let i = 0; i < profile.length; i++) {
    // A piece in parts may have no cell in a column.
    if (profile[i] !== 0) y = Math.max(y, heightOf(stack[x + i]!) - lowestBit(profile[i]!));
  }
  return Math.min(y, MAX_ROWS);
}

/** Writes to `into` the stack with a piece locked and full rows gone. Returns those rows, as a mask. */
export function place(stack: Stack, { profile, x, y }: Spot, into: Stack): number {
  for (let i = 0; i < stack.length; i++) into[i] = stack[i]!;
  for (let i = 0; i < profile.length; i++) into[x + i]! |= (profile[i]! << y) & ALL_ROWS;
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

/** Whether the stack reaches where it could stop a new piece. */
export function blocksSpawn({ rows, entry }: Frame, stack: Stack): boolean {
  let filled = 0;
  for (let x = entry.left; x <= entry.right; x++) filled |= stack[x]!;
  return heightOf(filled) > rows - entry.height;
}

const KNOWN_PROFILES = /* @__PURE__ */ new WeakMap<readonly Shape[], Profiles>();

function profilesOf(shapes: readonly Shape[]): Profiles {
  const known = KNOWN_PROFILES.get(shapes);
  if (known) return known;
  const byOutline = new Map(shapes.map((shape) => [shape.outline, profileOf(shape)]));
  const byRotation = shapes.map(({ outline }) => byOutline.get(outline)!);
  const profiles = { byRotation, distinct: [...byOutline.values()] };
  KNOWN_PROFILES.set(shapes, profiles);
  return profiles;
}

function profileOf({ cells, left, right, bottom }: Shape): Profile {
  const masks = Array.from({ length: right - left + 1 }, () => 0);
  for (const { row, column } of cells) masks[column - left]! |= 1 << (bottom - row);
  return masks;
}
