import { compileWasm } from '@recreo/core/authoring';
import { wasm } from '../generated/research';
import { PIECES } from '../pieces';
import { dropsOf, type Rows } from './drops';
import { FEATURE_NAMES, tryMove, weigh } from './features';

/** What `Simulator.play` returns when every move sticks out of the top. */
export const NO_MOVE = -1;

/** A board of the research game with a player on it. */
export interface Simulator {
  /** Empties the board. The weights are in the order of `FEATURE_NAMES`. */
  start(height: number, weights: readonly number[]): void;
  /** Plays the best move of a piece. Returns the rows cleared, or `NO_MOVE`. */
  play(piece: number): number;
  /** A row's mask, counted from the floor. */
  row(y: number): number;
}

/** The research game in plain JavaScript. Tests compare the fast one with it. */
export function createPlainSimulator(): Simulator {
  let board: Rows = [];
  let weights: readonly number[] = [];
  return {
    start(height, newWeights) {
      board = Array<number>(height).fill(0);
      weights = newWeights;
    },
    play(piece) {
      const outcomes = dropsOf(PIECES[piece]!).flatMap(({ move }) => tryMove(board, move) ?? []);
      const scores = outcomes.map(({ features }) => weigh(features, weights));
      const best = outcomes[scores.indexOf(Math.max(...scores))];
      if (!best) return NO_MOVE;
      board = best.rows;
      return best.features.rowsCleared;
    },
    row: (y) => board[y]!,
  };
}

/** The exports of `assembly/research`. */
interface Kernel {
  readonly WEIGHTS: { readonly value: number };
  readonly addMove: (piece: number, ...rows: number[]) => void;
  readonly start: (height: number) => void;
  readonly play: (piece: number) => number;
  readonly row: (y: number) => number;
}

const MEMORY_BYTES = 65_536;

/** The research game in WebAssembly SIMD, where the host has that. */
export function createFastSimulator(): Simulator | undefined {
  const instance = compileWasm<Kernel>(wasm)?.(MEMORY_BYTES);
  if (!instance) return undefined;
  const { WEIGHTS, addMove, start, play, row } = instance.exports;
  const weights = new Float32Array(instance.memory.buffer, WEIGHTS.value, FEATURE_NAMES.length);
  PIECES.forEach((piece, index) => {
    for (const { move } of dropsOf(piece)) addMove(index, ...move);
  });
  return {
    start(height, newWeights) {
      weights.set(newWeights);
      // The kernel counts the landing height in half rows.
      weights[FEATURE_NAMES.indexOf('landingHeight')]! /= 2;
      start(height);
    },
    play,
    row,
  };
}
