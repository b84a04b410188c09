import { deepFreeze } from '@recreo/core/authoring';
import { bitsOf } from '../board';
import { PIECES } from '../pieces';
import type { Piece } from '../types';
import type { Action } from './types';

/** The research game's board is always this wide. */
export const WIDTH = 10;

const FULL_ROW = (1 << WIDTH) - 1;

/** Rows from the floor up, each a mask whose lowest bit is the leftmost column. */
export type Rows = readonly number[];

/** The distinct turns of I, O, T, S, Z, J and L, with rows top first. */
const TURNS = [
  ['####', '#/#/#/#'],
  ['##/##'],
  ['.#./###', '#./##/#.', '###/.#.', '.#/##/.#'],
  ['.##/##.', '#./##/.#'],
  ['##./.##', '.#/##/#.'],
  ['#../###', '##/#./#.', '###/..#', '.#/.#/##'],
  ['..#/###', '#./#./##', '###/#..', '##/.#/.#'],
];

/** Rows of text, top first, as masks. */
export const toRows = (picture: readonly string[]): Rows => picture.map(bitsOf).reverse();

/** An action, with the rows of the piece that it drops. */
export interface Drop {
  readonly action: Action;
  readonly move: Rows;
}

const DROPS = /* @__PURE__ */ TURNS.map(listDrops);

/** Every rotation of a piece at every column, in the order that breaks ties. */
export const dropsOf = (piece: Piece): readonly Drop[] => DROPS[PIECES.indexOf(piece)]!;

export function findDrop(piece: Piece, { rotation, column }: Action): Drop | undefined {
  return dropsOf(piece).find(
    ({ action }) => action.rotation === rotation && action.column === column,
  );
}

function listDrops(turns: readonly string[]): Drop[] {
  return turns.flatMap((turn, rotation) => {
    const picture = turn.split('/');
    return Array.from({ length: WIDTH - picture[0]!.length + 1 }, (_, column) => ({
      action: deepFreeze<Action>({ type: 'drop', rotation, column }),
      move: toRows(picture).map((row) => row << column),
    }));
  });
}

/** The board after `move` drops straight down, its lowest row, and its part of each cleared row. */
export function drop(
  board: Rows,
  move: Rows,
): { rows: Rows; bottom: number; cleared: Rows } | undefined {
  const fitsAt = (y: number) => y >= 0 && move.every((row, i) => !(row & (board[y + i] ?? 0)));
  let bottom = board.length;
  while (fitsAt(bottom - 1)) bottom--;
  if (bottom + move.length > board.length) return undefined;

  const locked = board.map((row, y) => row | (move[y - bottom] ?? 0));
  const cleared = move.filter((_, i) => locked[bottom + i] === FULL_ROW);
  const rows = [...locked.filter((row) => row !== FULL_ROW), ...cleared.map(() => 0)];
  return { rows, bottom, cleared };
}

/** Whether nothing stops the piece before it is wholly on the board. */
export function fits(rows: Rows, move: Rows): boolean {
  for (let bottom = rows.length - move.length; bottom < rows.length; bottom++) {
    if (move.some((row, i) => row & (rows[bottom + i] ?? 0))) return false;
  }
  return true;
}
