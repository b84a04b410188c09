// The typed half of `assembly/self-play` in the SameGame package.
/* eslint-disable no-restricted-imports -- the network is no part of the package's surface */
import { compileWasm } from '@recreo/core/authoring';
import type { Board } from '@recreo/samegame';
import { wasm } from '../../../../../packages/samegame/src/generated/self-play';
import {
  writeRoot,
  writeWeights,
  type Global,
  type KernelExports,
} from '../../../../../packages/samegame/src/solver/kernel';

export { countColors } from '../../../../../packages/samegame/src/board';

type Address = 'inputs' | 'gradient' | 'matrices' | 'operand' | 'product';
type Count = 'FEATURES' | 'HIDDEN' | 'WEIGHTS' | 'treeSize' | 'bestPoints' | 'bestLeft';

interface Exports extends KernelExports, Record<Address | Count, Global> {
  growTree(columns: number, width: number): void;
  lookAt(index: number): void;
  driftAt(index: number): number;
  learnFromTree(lambda: number): void;
  multiply(transposed: boolean): void;
}

const MEMORY_BYTES = 2 ** 24;

export class SelfPlay {
  private readonly kernel = compileWasm<Exports>(wasm)!(MEMORY_BYTES);

  readonly features = this.kernel.exports.FEATURES.value;
  readonly hiddenUnits = this.kernel.exports.HIDDEN.value;

  /** What `learn` has gathered: a number for each weight. */
  readonly gradient = this.floats('gradient', this.kernel.exports.WEIGHTS.value);

  setWeights(weights: Int32Array): void {
    writeWeights(this.kernel, weights);
  }

  /** Searches `board` with a narrow beam, saving the first of `colors`, and gives its best game. */
  play(board: Board, colors: string, width: number): { points: number; tilesLeft: number } {
    const { exports } = this.kernel;
    exports.setShape(board.length, colors.length);
    writeRoot(this.kernel, board.length, board, colors);
    exports.growTree(board[0]!.length, width);
    return { points: exports.bestPoints.value, tilesLeft: exports.bestLeft.value };
  }

  /** The network's inputs for each board of the last search. */
  inputs(): Float32Array[] {
    return Array.from({ length: this.kernel.exports.treeSize.value }, (_, index) => {
      this.kernel.exports.lookAt(index);
      return this.floats('inputs', this.features).slice();
    });
  }

  /** For each move of the last search, how far the kernel's quick estimate is from a full one. */
  drifts(): number[] {
    const { exports } = this.kernel;
    return Array.from({ length: exports.treeSize.value - 1 }, (_, i) => exports.driftAt(i + 1));
  }

  /** Adds the last search to the gradient. */
  learn(lambda: number): void {
    this.kernel.exports.learnFromTree(lambda);
  }

  /** Sets the lower triangular matrix of `multiply`. */
  setMatrix(rows: readonly Float64Array[]): void {
    const size = this.features;
    const both = this.floats('matrices', 2 * size * size);
    rows.forEach((row, i) => {
      row.forEach((value, j) => (both[i * size + j] = both[(size + j) * size + i] = value));
    });
  }

  /** Multiplies `row`, in place, by the matrix or by its transpose. */
  multiply(row: Float64Array, transposed: boolean): void {
    this.floats('operand', row.length).set(row);
    this.kernel.exports.multiply(transposed);
    row.set(this.floats('product', row.length));
  }

  private floats(address: Address, length: number): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, this.kernel.exports[address].value, length);
  }
}
