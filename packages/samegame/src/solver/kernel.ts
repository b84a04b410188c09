// The typed half of the WebAssembly kernel in `assembly/search`: boards go in and moves come out.
import { GameError } from '@recreo/core';
import { compileWasm, type WasmInstance, type WasmProgram } from '@recreo/core/authoring';
import { countTiles, widthOf } from '../board';
import { wasm } from '../generated/search';
import type { Board } from '../types';
import type { Move } from './types';

/** The most rows, and the most columns, that the tiles may span for the solver to take them. */
export const MAX_SOLVER_SIDE = 32;

/** What the kernel needs whatever the width of its beam. */
export const FIXED_BYTES = 393_216;

const PAGE_BYTES = 65_536;

interface Global {
  readonly value: number;
}

export interface KernelExports {
  readonly root: Global;
  readonly weights: Global;
  readonly emphasis: Global;
  readonly columnBytes: Global;
  readonly bestCells: Global;
  readonly bestLength: Global;
  readonly bestScore: Global;
  readonly overflowed: Global;
  setShape(rows: number, colors: number): void;
  loadWeights(): void;
  passBytes(width: number, columns: number, tiles: number): number;
  startPass(
    width: number,
    columns: number,
    tiles: number,
    scoreToBeat: number,
    seed: number,
    noise: number,
  ): void;
  runPass(budget: number): number;
  isPassOver(): number;
}

/** A kernel that is set up for one board and those that follow from it. */
export interface Kernel<Exports = KernelExports> extends WasmInstance<Exports> {
  /** The letter of each lane. */
  readonly colors: string;
  readonly rows: number;
}

/** How one pass of beam search goes. */
export interface Pass {
  /** How many boards each layer keeps. */
  readonly width: number;
  /** The most that is added to or taken from each rating, in points. */
  readonly noise: number;
  readonly emphasis?: readonly number[];
  readonly seed: number;
}

let program: WasmProgram<KernelExports> | undefined;

/** The rows and columns that have tiles. */
export function extentOf(board: Board): { rows: number; columns: number } {
  const gap = board.at(-1)!.indexOf('.');
  const rows = board.filter((cells) => /[^.]/.test(cells)).length;
  return { rows, columns: gap < 0 ? widthOf(board) : gap };
}

export function openKernel(board: Board, weights: ArrayLike<number>): Kernel {
  program ??= compileWasm(wasm);
  if (!program) {
    throw new GameError(
      'unsupported',
      'The solver needs WebAssembly with SIMD, which is off here.',
    );
  }
  const colors = [...new Set(board.join('').replaceAll('.', ''))].sort().join('');
  const kernel = { ...program(FIXED_BYTES), colors, rows: extentOf(board).rows };
  // The network looks at the two commonest colours, so there are always two lanes.
  kernel.exports.setShape(kernel.rows, Math.max(colors.length, 2));
  writeWeights(kernel, weights);
  return kernel;
}

export function writeWeights({ exports, memory }: Kernel, weights: ArrayLike<number>): void {
  new Int16Array(memory.buffer, exports.weights.value).set(weights);
  exports.loadWeights();
}

export function writeRoot({ exports, memory, colors, rows }: Kernel, board: Board): void {
  const Lanes = rows > 16 ? Uint32Array : Uint16Array;
  const lanesPerColumn = exports.columnBytes.value / Lanes.BYTES_PER_ELEMENT;
  const lanes = new Lanes(memory.buffer, exports.root.value, MAX_SOLVER_SIDE * lanesPerColumn);
  const extent = extentOf(board);
  lanes.fill(0);
  for (let height = 0; height < extent.rows; height++) {
    const cells = board[board.length - 1 - height]!;
    for (let column = 0; column < extent.columns; column++) {
      const lane = colors.indexOf(cells[column]!);
      if (lane >= 0) lanes[column * lanesPerColumn + lane]! |= 1 << height;
    }
  }
}

/** The widest pass from `board` that fits in `bytes`. */
export function widestPass({ exports }: Kernel, board: Board, bytes: number): number {
  const usable = Math.floor(bytes / PAGE_BYTES) * PAGE_BYTES - FIXED_BYTES;
  return Math.floor(usable / exports.passBytes(1, extentOf(board).columns, countTiles(board)));
}

/** Starts a search for games that win more than `scoreToBeat` from `board` on. */
export function startPass(kernel: Kernel, board: Board, pass: Pass, scoreToBeat: number): void {
  const { exports, memory } = kernel;
  const shape = [pass.width, extentOf(board).columns, countTiles(board)] as const;
  const missing = FIXED_BYTES + exports.passBytes(...shape) - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  writeRoot(kernel, board);
  new Float32Array(memory.buffer, exports.emphasis.value).set(
    pass.emphasis ?? [1, 1, 1, 1, 0, 0, 0, 0],
  );
  exports.startPass(...shape, scoreToBeat, pass.seed, pass.noise);
}

/** The moves of the best game of the pass from `board`: none if it has not beaten its score. */
export function readMoves({ exports, memory }: Kernel, board: Board): Move[] {
  const cells = new Int32Array(memory.buffer, exports.bestCells.value, exports.bestLength.value);
  const moves = Array.from(cells, (cell): Move => {
    const row = board.length - 1 - (cell % MAX_SOLVER_SIDE);
    return { type: 'remove', row, column: Math.floor(cell / MAX_SOLVER_SIDE) };
  });
  return moves.reverse();
}
