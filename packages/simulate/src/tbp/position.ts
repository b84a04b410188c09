// Moves and positions as both ends of the protocol keep them. It places a piece by its centre, with
// y growing upwards from the floor.
import { GameError, type Position } from '@recreo/core';
import { pieceCells, PIECES } from '@recreo/tetris';
import type { Board, Piece, Rotation, Spin, View } from '@recreo/tetris';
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
  const { row, column } = cells[0]!;
  const candidates = ORIENTATIONS.map((orientation) => {
    const origin = cellsAt({ type, orientation, x: 0, y: 0 }, rows)[0]!;
    return { type, orientation, x: column - origin.column, y: origin.row - row };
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

export interface TbpPosition {
  /** As the engine has it: top first, without the empty rows above the stack. */
  readonly board: Board;
  readonly hold: Piece | null;
  /** The piece in play, then the preview. */
  readonly queue: readonly Piece[];
}

/** From the floor up: `null`, a piece's letter, or `G` for garbage. */
type Cells = readonly (readonly (string | null)[])[];

const EMPTY_ROW = '.'.repeat(WIDTH);

export const positionOf = ({ board, held, active, preview }: View): TbpPosition => ({
  board,
  hold: held,
  queue: [active!.piece, ...preview],
});

/** Whether `later` is `known` with nothing changed but new pieces. */
export function leadsTo(known: TbpPosition, later: TbpPosition): boolean {
  return (
    known.hold === later.hold &&
    known.board.join() === later.board.join() &&
    later.queue.join('').startsWith(known.queue.join(''))
  );
}

/** The position after a move, and the lines that it clears. A hold is told by the piece placed. */
export function afterMove(
  position: TbpPosition,
  { location }: TbpMove,
): { position: TbpPosition; lines: number } {
  const [first, ...rest] = position.queue;
  const holds = first !== location.type;
  const impossible = (why: string) =>
    new GameError('invalid-action', `The ${location.type} ${why}.`);
  if (holds && (position.hold ?? rest.shift()) !== location.type) {
    throw impossible('is neither in play nor a hold away');
  }
  const rows = padded(position.board).map((row) => Array.from(row));
  for (const { row, column } of cellsAt(location, HEIGHT)) {
    if (rows[row]?.[column] !== '.') throw impossible('does not fit there');
    rows[row][column] = location.type;
  }
  const left = rows.filter((row) => row.includes('.')).map((row) => row.join(''));
  const hold = holds ? (first ?? null) : position.hold;
  return { position: { board: trimmed(left), hold, queue: rest }, lines: HEIGHT - left.length };
}

export function formatBoard(board: Board): Cells {
  const cellOf = (letter: string) => (letter === '.' ? null : letter.replace('#', 'G'));
  return padded(board)
    .map((row) => Array.from(row, cellOf))
    .reverse();
}

export function parseBoard(cells: Cells): Board {
  const letterOf = (cell: string | null) =>
    cell === null ? '.' : (PIECES.find((it) => it === cell) ?? '#');
  return trimmed(cells.map((row) => row.map(letterOf).join('')).reverse());
}

const padded = (board: Board) =>
  [...Array<string>(HEIGHT).fill(EMPTY_ROW), ...board].slice(-HEIGHT);

function trimmed(rows: Board): Board {
  const top = rows.findIndex((row) => row !== EMPTY_ROW);
  return top < 0 ? [] : rows.slice(top);
}
