// The JavaScript side of `assembly/self-play` in the SameGame package.
/* eslint-disable no-restricted-imports -- the network is no part of the package's surface */
import type { Random } from '@recreo/core';
import { compileWasm } from '@recreo/core/authoring';
import type { Board } from '@recreo/samegame';
import { wasm } from '../../../../../packages/samegame/src/generated/self-play';
import {
  writeRoot,
  type Global,
  type KernelExports,
} from '../../../../../packages/samegame/src/solver/kernel';

export { countColors } from '../../../../../packages/samegame/src/board';

type Start = 'COLUMN_WEIGHTS' | 'TERM_WEIGHTS' | 'COUNT_WEIGHTS' | 'OUTPUT_WEIGHTS' | 'WEIGHTS';

interface Exports extends KernelExports, Record<Start | 'parameters' | 'moves', Global> {
  startLearning(): void;
  playGame(columns: number): number;
  learnFromGame(lambda: number): void;
  descend(rate: number): void;
  dropUnusedWeights(): void;
  driftAt(index: number): number;
}

const MEMORY_BYTES = 2 ** 25;

/** Near where the outputs end up. Training is far slower if they have to find their way there. */
const FIRST_OUTPUT_BIASES = [3, -1.8, -2.5, 4];

/** A search gathers the second colour far better than a greedy game, so its points count more. */
const GREED = 1.4;

/** A network that plays greedy games and learns from them. */
export class SelfPlay {
  private readonly kernel = compileWasm<Exports>(wasm)!(MEMORY_BYTES);

  /** Starts from random weights. */
  constructor(random: Random) {
    const { exports, memory } = this.kernel;
    const values = new Float32Array(memory.buffer, exports.parameters.value, exports.WEIGHTS.value);
    const spreads = [
      [exports.COLUMN_WEIGHTS, 0.3],
      [exports.TERM_WEIGHTS, 0.2],
      [exports.COUNT_WEIGHTS, 0.015],
      [exports.OUTPUT_WEIGHTS, 0.1],
      [exports.WEIGHTS, 0.3],
    ] as const;
    let at = 0;
    for (const [end, spread] of spreads) {
      while (at < end.value) values[at++] = (random.float() - 0.5) * spread;
    }
    values.set(FIRST_OUTPUT_BIASES, values.length - FIRST_OUTPUT_BIASES.length);
    exports.setEmphasis(1, GREED, 1);
    exports.startLearning();
  }

  /** Plays `board`, saving the first of `colors`. It gives the points, less flaws and leftovers. */
  play(board: Board, colors: string): number {
    this.kernel.exports.setShape(board.length, colors.length);
    writeRoot(this.kernel, board.length, board, colors);
    return this.kernel.exports.playGame(board[0]!.length);
  }

  /** For each move of the last game, how far the kernel's quick estimate is from a full one. */
  drifts(): number[] {
    const { exports } = this.kernel;
    return Array.from({ length: exports.moves.value }, (_, i) => exports.driftAt(i + 1));
  }

  /** Adds the last game to the gradient. */
  learn(lambda: number): void {
    this.kernel.exports.learnFromGame(lambda);
  }

  /** Takes one step against the gradient. */
  descend(rate: number): void {
    this.kernel.exports.descend(rate);
  }

  /** Clears the weights of the features that no game had. */
  finish(): void {
    this.kernel.exports.dropUnusedWeights();
  }

  /** The weights as the solver takes them. */
  weights(): number[] {
    const { exports, memory } = this.kernel;
    return [...new Int16Array(memory.buffer, exports.weights.value, exports.WEIGHTS.value)];
  }
}
