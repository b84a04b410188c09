// The game as both ends of the protocol keep it.
import { GameError } from '@recreo/core';
import { PIECES, type Board, type Piece, type View } from '@recreo/tetris';
import { cellsAt, HEIGHT, WIDTH, type TbpMove } from './moves';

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
  if (holds && (position.hold ?? rest.shift()) !== location.type) {
    throw new GameError(
      'invalid-action',
      `The ${location.type} is neither in play nor a hold away.`,
    );
  }
  const rows = padded(position.board).map((row) => Array.from(row));
  for (const { row, column } of cellsAt(location, HEIGHT)) {
    if (rows[row]?.[column] !== '.')
      throw new GameError('invalid-action', `The ${location.type} does not fit there.`);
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
