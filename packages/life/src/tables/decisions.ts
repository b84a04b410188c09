// Both forms of a rule file come to a decision tree, which asks for the state of each input in turn.
// A node is an index into `words`, where it has a word for each state: the node to go on to or, at
// the last input, the answer plus 1. Node 0 is all zeros, and stands for what is not known yet.
import type { Point } from '../geometry';

export interface Decisions {
  /** Where each input lies from the cell. */
  readonly inputs: readonly Point<number>[];
  readonly root: number;
  /** Replaced as it grows. A word that is not 0 never changes. */
  readonly words: Int32Array;
  /** The next state for these inputs, which it adds to the tree if there is room. */
  learn(states: readonly number[]): number;
}

/** The most words in a tree. */
export const MAX_WORDS = 4_194_304;

/** Inputs from their points of the compass, as in `C N NE`. */
export const inputsAt = (compass: string): Point<number>[] =>
  compass.split(' ').map((point) => ({
    x: Number(point.includes('E')) - Number(point.includes('W')),
    y: Number(point.includes('S')) - Number(point.includes('N')),
  }));

/** How far each input lies from a cell, in rows that are `stride` apart. */
export const offsetsOf = ({ inputs }: Decisions, stride: number): number[] =>
  inputs.map(({ x, y }) => y * stride + x);

/** The next state of the cell at an index. */
export function nextState(
  decisions: Decisions,
  offsets: readonly number[],
  cells: Uint8Array,
  at: number,
): number {
  const { words } = decisions;
  let node = decisions.root;
  for (let i = 0; i < offsets.length; i++) node = words[node + cells[at + offsets[i]!]!]!;
  return node === 0 ? learnAt(decisions, offsets, cells, at) : node - 1;
}

const learnAt = (decisions: Decisions, offsets: readonly number[], cells: Uint8Array, at: number) =>
  decisions.learn(offsets.map((offset) => cells[at + offset]!));
