import { compileWasm } from '@recreo/core/authoring';
import { wasm } from '../../generated/research';
import { FEATURE_NAMES } from './features';
import { listMoves } from './moves';
import type { Simulator } from './simulator';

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
  listMoves().forEach((moves, piece) => {
    for (const rows of moves) addMove(piece, ...rows);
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
