import { FEATURE_NAMES, measureBoard, type Features } from './features';
import { listMoves, WIDTH, type Rows } from './moves';
import { NO_MOVE, type Simulator } from './simulator';

const FULL_ROW = (1 << WIDTH) - 1;

/** The research game as its rules read: the judge of the fast one, and its stand-in. */
export function createPlainSimulator(): Simulator {
  const moves = listMoves();
  let board: Rows = [];
  let weights: readonly number[] = [];
  return {
    start(height, newWeights) {
      board = Array<number>(height).fill(0);
      weights = newWeights;
    },
    play(piece) {
      const outcomes = moves[piece]!.flatMap((move) => tryMove(board, move) ?? []);
      const scores = outcomes.map(({ features }) => weigh(features, weights));
      const best = outcomes[scores.indexOf(Math.max(...scores))];
      if (!best) return NO_MOVE;
      board = best.rows;
      return best.features.rowsCleared;
    },
    row: (y) => board[y]!,
  };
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

/** What comes of dropping `move`, unless it sticks out of the top. */
export function tryMove(board: Rows, move: Rows): { rows: Rows; features: Features } | undefined {
  const dropped = drop(board, move);
  if (!dropped) return undefined;
  const { rows, bottom, cleared } = dropped;
  const cells = cleared.flatMap((row) => row.toString(2).match(/1/g)).length;
  const features = {
    landingHeight: bottom + (move.length - 1) / 2,
    erodedCells: cleared.length * cells,
    rowsCleared: cleared.length,
    ...measureBoard(rows),
  };
  return { rows, features };
}

/** In single precision, step for step as the fast simulator does, so that both play one game. */
export function weigh(features: Features, weights: readonly number[]): number {
  const { fround } = Math;
  return FEATURE_NAMES.reduce(
    (total, name, i) => fround(total + fround(fround(weights[i]!) * features[name])),
    0,
  );
}
