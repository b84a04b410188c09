// The rules that both servers play in the turn-based benchmark, and a long game of them.
import { GameError, type Engine } from '@recreo/core';

const SIDE = 15;

export interface Board {
  /** In reading order: 0 or 1 for a player's stone, or -1. */
  readonly cells: readonly number[];
  readonly placed: number;
  readonly isWon: boolean;
}

export interface Placing {
  readonly type: 'place';
  readonly cell: number;
}

export const EMPTY: Board = { cells: Array<number>(SIDE * SIDE).fill(-1), placed: 0, isWon: false };

export function place(board: Board, cell: number): Board {
  if (board.isWon || board.cells[cell] !== -1) return board;
  const cells = [...board.cells];
  cells[cell] = board.placed % 2;
  const run = (across: number, down: number, from = cell): number => {
    const column = (from % SIDE) + across;
    const next = from + across + down * SIDE;
    return column >= 0 && column < SIDE && cells[next] === cells[cell]
      ? 1 + run(across, down, next)
      : 0;
  };
  const isWon = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([x, y]) => run(x!, y!) + run(-x!, -y!) >= 4);
  return { cells, placed: board.placed + 1, isWon };
}

/** 200 moves that nobody wins with: pairs of stones alternate along a row, and rows alternate too. */
export const LONG_GAME: readonly number[] = (() => {
  const ownerOf = (cell: number) => (((cell % SIDE) >> 1) + Math.floor(cell / SIDE)) % 2;
  const own = [0, 1].map((player) =>
    [...EMPTY.cells.keys()].filter((cell) => ownerOf(cell) === player),
  );
  return Array.from({ length: 200 }, (_, move) => own[move % 2]![move >> 1]!);
})();

const unsupported = (): never => {
  throw new GameError('unsupported', 'The benchmark has no use for this.');
};

export const engine: Engine<object, Board, Placing, never, Board> = {
  id: 'five-in-a-row',
  rulesVersion: 1,
  initialize: () => EMPTY,
  step: (board, { cell }) => place(board, cell),
  transition: (board, { cell }) => ({ state: place(board, cell), events: [] }),
  status: ({ isWon }) => (isWon ? 'ended' : 'playing'),
  result: ({ placed }) => ({ score: placed }),
  view: (board) => board,
  seatCount: () => 2,
  seatOf: ({ placed }) => placed % 2,
  actions: unsupported,
  toText: unsupported,
  serialize: unsupported,
  deserialize: unsupported,
};
