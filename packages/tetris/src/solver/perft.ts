import { GameError, type Position } from '@recreo/core';
import { compileWasm } from '@recreo/core/authoring';
import { ROWS, rowsFrom } from '../board';
import { checkQueue } from '../deal';
import { wasm } from '../generated/perft';
import { PIECES } from '../pieces';
import { GUIDELINE } from '../rules';
import type { Board, Piece } from '../types';
import { toColumns, writeFootprints } from './geometry';
import { placements } from './placements';

/** Any more and a count could pass what a number holds exactly, after months of counting. */
const MAX_DEPTH = 10;
const MEMORY_BYTES = 65_536;

/** The exports of `assembly/perft`. */
interface Kernel {
  readonly FOOTPRINTS: { readonly value: number };
  readonly QUEUE: { readonly value: number };
  readonly BOARDS: { readonly value: number };
  readonly count: (level: number, last: number) => number;
}

/** Counts the sequences of placements of one or more pieces from a board. */
export type Counter = (board: Board, queue: string) => number;

let counter: Counter | undefined;

/**
 * How many sequences of `placements` the pieces of `queue` have from an empty board, clearing full
 * rows on the way: the standard test of a move generator. Each piece multiplies the time by about 20.
 */
export function perft(queue: string): number {
  if (checkQueue(GUIDELINE, queue, 'invalid-argument').length > MAX_DEPTH) {
    const message = `The queue has ${queue.length} pieces; perft takes ${MAX_DEPTH} at most.`;
    throw new GameError('too-large', message);
  }
  counter ??= createFastCounter() ?? countPlainly;
  return queue === '' ? 1 : counter([], queue);
}

/** The count in WebAssembly SIMD, where the host has that. */
export function createFastCounter(): Counter | undefined {
  const instance = compileWasm<Kernel>(wasm)?.(MEMORY_BYTES);
  if (!instance) return undefined;
  const { FOOTPRINTS, QUEUE, BOARDS, count } = instance.exports;
  const { buffer } = instance.memory;
  writeFootprints(buffer, FOOTPRINTS.value, 'srs');
  return (board, queue) => {
    new Int32Array(buffer, BOARDS.value).set(toColumns(board));
    new Uint8Array(buffer, QUEUE.value).set(
      Array.from(queue, (piece) => PIECES.indexOf(piece as Piece)),
    );
    return count(0, queue.length - 1);
  };
}

/** The same count by `placements`, hundreds of times more slowly. */
export function countPlainly(board: Board, queue: string): number {
  const found = placements(board, queue.charAt(0) as Piece);
  if (queue.length === 1) return found.length;
  return found.reduce(
    (sum, { cells }) => sum + countPlainly(lockCells(board, cells), queue.slice(1)),
    0,
  );
}

function lockCells(board: Board, cells: readonly Position[]): Board {
  const top = Math.min(ROWS - board.length, cells[0]!.row);
  const rows = rowsFrom(GUIDELINE, board, top).map((row) => Array.from(row));
  for (const { row, column } of cells) rows[row - top]![column] = '#';
  return rows.map((row) => row.join('')).filter((row) => row.includes('.'));
}
