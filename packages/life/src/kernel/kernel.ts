import type { Layout } from '../grid/layout';
import type { Rule } from '../rule';

/** The inner loops of both universes. They exist in WebAssembly SIMD and in plain TypeScript. */
export interface Kernel {
  /** A 32 × 32 block as four leaves, interleaved: word k of leaf q is at `4 * k + q`. */
  readonly block: Int32Array;
  /** Runs `block` for 1 to 8 generations, and puts its centre in place of its first leaf. */
  stepBlock(this: void, birth: number, survival: number, generations: number): void;
  /** A grid's words after some generations. Their margin may hold anything. */
  stepGrid(words: Int32Array, layout: Layout, rule: Rule, generations: number): Int32Array;
}

export const BLOCK_WORDS = 32;
