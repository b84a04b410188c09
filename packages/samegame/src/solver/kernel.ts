// The JavaScript side of the WebAssembly kernel in `assembly/search`: boards go in and moves come out.
import { GameError } from '@recreo/core';
import { compileWasm, type WasmInstance, type WasmProgram } from '@recreo/core/authoring';
import { countColors, countTiles, EMPTY, extentOf } from '../board';
import { wasm } from '../generated/search';
import type { Board, RuleSet } from '../types';
import type { Move } from './types';
import weights from './weights.json';

/** The most rows, and the most columns, that the tiles may span for the solver to take them. */
export const MAX_SOLVER_SIDE = 32;

const PAGE_BYTES = 65_536;
/** What the kernel needs whatever the width of its beam. */
const FIXED_BYTES = 47 * PAGE_BYTES;
/** A layer holds this many boards for each that is tried, so that there are novel ones to pick. */
const CAPACITY_PER_WIDTH = 4;
/** A board with more rows needs lanes of 32 bits. */
const SHORT_ROWS = 16;

/** No deduction takes this much, and it fits in 32 bits. */
const BELOW_ANY_SCORE = -1e9;

/** An address or a number that the kernel exports. */
export interface Global {
  readonly value: number;
}

export interface KernelExports {
  readonly root: Global;
  readonly weights: Global;
  readonly columnBytes: Global;
  readonly bestCells: Global;
  readonly bestLength: Global;
  readonly bestScore: Global;
  readonly overflowed: Global;
  loadWeights(): void;
  setShape(rows: number, colors: number): void;
  setScoring(a: number, b: number, bonus: number, deduction: boolean): void;
  setEmphasis(flawWeight: number, pointsWeight: number, leftoverWeight: number): void;
  setNoise(points: number, seed: number): void;
  clearGuide(): void;
  loadRoot(columns: number): void;
  favorPair(column: number, points: number): void;
  passBytes(capacity: number, columns: number, tiles: number): number;
  startPass(
    width: number,
    capacity: number,
    columns: number,
    tiles: number,
    scoreToBeat: number,
  ): void;
  runPass(budget: number): number;
  isPassOver(): number;
}

/** How one pass of beam search goes. At 1, `flawWeight`, `pointsWeight` and `leftoverWeight` are as the network says. */
export interface Pass {
  /** About how many boards of each layer are tried, if memory allows. */
  readonly width: number;
  /** The letters of the colours: the one to save, the one to gather next, and then the rest. */
  readonly colors: string;
  /** How much the flaws of the saved colour count. */
  readonly flawWeight: number;
  /** How much the points to come from the other colours count. */
  readonly pointsWeight: number;
  /** How much the tiles that will be left over count. */
  readonly leftoverWeight: number;
  /** The most points by which `seed` moves a rating, up or down. */
  readonly noise: number;
  readonly seed: number;
  readonly guides: readonly Guide[];
}

/** A board that a game passes through, and where each of its columns was at the start. */
export interface Stage {
  readonly board: Board;
  readonly origins: readonly number[];
}

/** A game for a pass to follow or to avoid. */
export interface Guide {
  readonly stages: readonly Stage[];
  /** What it is worth to be as in that game at a column, by its place at the start: −128 to 127. */
  pointsAt(origin: number): number;
}

let program: WasmProgram<KernelExports> | undefined;

/** Makes passes, one at a time, from a board and from those that follow from it. */
export class Kernel {
  private readonly instance: WasmInstance<KernelExports>;
  private readonly rows: number;
  private readonly floor: number;
  private readonly beamBytes: number;
  private scoreToBeat = 0;

  constructor(board: Board, rules: RuleSet, maxBytes: number) {
    program ??= compileWasm(wasm);
    if (!program) {
      throw new GameError(
        'unsupported',
        'The solver needs WebAssembly SIMD, which cannot run here.',
      );
    }
    this.instance = program(FIXED_BYTES);
    this.rows = extentOf(board).rows;
    this.floor = board.length - 1;
    this.beamBytes = maxBytes - (maxBytes % PAGE_BYTES) - FIXED_BYTES;
    const { exports, memory } = this.instance;
    exports.setShape(this.rows, countColors(board).size);
    exports.setScoring(...rules.offsets, rules.bonus, rules.deduction);
    new Int16Array(memory.buffer, exports.weights.value).set(weights);
    exports.loadWeights();
  }

  /** Starts to look for games that win more than `scoreToBeat` from `board` on. */
  start(board: Board, pass: Pass, scoreToBeat: number): void {
    const { exports, memory } = this.instance;
    const size = [extentOf(board).columns, countTiles(board)] as const;
    const room = Math.floor(this.beamBytes / exports.passBytes(1, ...size));
    const capacity = Math.min(pass.width * CAPACITY_PER_WIDTH, room);
    const missing = FIXED_BYTES + exports.passBytes(capacity, ...size) - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));

    this.writeGuides(pass);
    writeRoot(this.instance, this.rows, board, pass.colors);
    exports.setEmphasis(pass.flawWeight, pass.pointsWeight, pass.leftoverWeight);
    exports.setNoise(pass.noise, pass.seed);
    this.scoreToBeat = Math.max(scoreToBeat, BELOW_ANY_SCORE);
    exports.startPass(Math.min(pass.width, capacity), capacity, ...size, this.scoreToBeat);
  }

  private writeGuides({ guides, colors }: Pass): void {
    const { exports } = this.instance;
    exports.clearGuide();
    for (const guide of guides) {
      for (const { board, origins } of guide.stages) {
        writeRoot(this.instance, this.rows, board, colors);
        exports.loadRoot(origins.length);
        origins.forEach((origin, column) => exports.favorPair(column, guide.pointsAt(origin)));
      }
    }
  }

  /** Looks at about `budget` positions, or fewer if the pass ends, and says how many. */
  run(budget: number): number {
    return this.instance.exports.runPass(budget);
  }

  isOver(): boolean {
    return this.instance.exports.isPassOver() !== 0;
  }

  /** Whether the beam had room for every board that might have led to a better game. */
  wasExhaustive(): boolean {
    return this.instance.exports.overflowed.value === 0;
  }

  /** The best game of the pass, if any beat the score. */
  bestGame(): { points: number; moves: Move[] } | undefined {
    const { exports, memory } = this.instance;
    const points = exports.bestScore.value;
    if (points === this.scoreToBeat) return undefined;
    const cells = new Int32Array(memory.buffer, exports.bestCells.value, exports.bestLength.value);
    const moves = Array.from(cells, (cell): Move => {
      const row = this.floor - (cell % MAX_SOLVER_SIDE);
      return { type: 'remove', row, column: Math.floor(cell / MAX_SOLVER_SIDE) };
    });
    return { points, moves: moves.reverse() };
  }
}

/** Writes the lowest `rows` of `board` to a kernel of that shape, with a lane for each of `colors`. */
export function writeRoot(
  { exports, memory }: WasmInstance<KernelExports>,
  rows: number,
  board: Board,
  colors: string,
): void {
  const Lanes = rows > SHORT_ROWS ? Uint32Array : Uint16Array;
  const lanesPerColumn = exports.columnBytes.value / Lanes.BYTES_PER_ELEMENT;
  const lanes = new Lanes(memory.buffer, exports.root.value, MAX_SOLVER_SIDE * lanesPerColumn);
  lanes.fill(0);
  for (let height = 0; height < rows; height++) {
    const cells = board[board.length - 1 - height]!;
    for (let column = Math.min(cells.length, MAX_SOLVER_SIDE) - 1; column >= 0; column--) {
      if (cells.charCodeAt(column) === EMPTY) continue;
      // A guide may have a colour that this pass has no more.
      const lane = colors.indexOf(cells[column]!);
      if (lane >= 0) lanes[column * lanesPerColumn + lane]! |= 1 << height;
    }
  }
}
