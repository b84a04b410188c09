// A table's whole decision tree can be vast, and a pattern meets little of it. So it is built as it
// is walked. A node stands for the transitions that the inputs so far allow, in their order.
import { copyWords } from '../allocate';
import type { Point } from '../geometry';
import { MAX_WORDS, type Decisions } from './decisions';

/** A table with its bound variables and its turns and reflections written out. */
export interface Transitions {
  readonly states: number;
  /** The cell itself comes first. */
  readonly inputs: readonly Point<number>[];
  /** Whether the neighbours match in any order. Equal sets must then be side by side. */
  readonly permutes: boolean;
  /** Sets of states, each with a 1 for its members. */
  readonly sets: readonly Uint8Array[];
  /** For each transition, the number of a set for each input. */
  readonly conditions: readonly number[];
  /** For each transition, the next state. The first that matches counts, and one always does. */
  readonly outputs: readonly number[];
}

/** The number of the set of all states. */
export const ANY = 0;

/** A candidate is a transition's number, above a bit for each of its conditions that has been met. */
const MET_BITS = 9;

/** The most candidates that the nodes may hold together. Past it, answers are worked out each time. */
const MAX_CANDIDATES = 4_000_000;

export class TableDecisions implements Decisions {
  readonly inputs: readonly Point<number>[];
  readonly root: number;
  words: Int32Array;
  private readonly nodes = new Map<string, number>();
  private readonly candidatesAt = new Map<number, readonly number[]>();
  private held = 0;

  constructor(private readonly table: Transitions) {
    this.inputs = table.inputs;
    this.words = new Int32Array(64 * table.states);
    this.root = this.addNode(table.outputs.map((_, number) => number << MET_BITS));
  }

  learn(states: readonly number[]): number {
    let node = this.root;
    let candidates: readonly number[] = [];
    states.forEach((state, depth) => {
      let next = this.words[node + state]!;
      if (next === 0) {
        candidates = this.narrow(this.candidatesAt.get(node) ?? candidates, depth, state);
        const isLast = depth === states.length - 1;
        next = isLast ? this.outputOf(candidates[0]!) + 1 : this.findNode(candidates, depth);
        if (node !== 0) this.words[node + state] = next;
      }
      node = next;
    });
    return node - 1;
  }

  /** The candidates that allow `state` as this input, up to the first that is then sure to match. */
  private narrow(candidates: readonly number[], depth: number, state: number): number[] {
    const { inputs, permutes, sets, conditions } = this.table;
    const isFree = permutes && depth > 0;
    const end = isFree ? inputs.length : depth + 1;
    const left = new Set<number>();
    for (const candidate of candidates) {
      const start = (candidate >> MET_BITS) * inputs.length;
      for (let input = isFree ? 1 : depth, tried = -1; input < end; input++) {
        const set = conditions[start + input]!;
        if (candidate & (1 << input) || set === tried) continue;
        tried = set;
        if (sets[set]![state] === 0) continue;
        const next = candidate | (1 << input);
        left.add(next);
        if (this.isSure(next)) return [...left];
      }
    }
    return [...left];
  }

  /** Whether every condition that is still to be met allows any state. */
  private isSure(candidate: number): boolean {
    const { inputs, conditions } = this.table;
    const start = (candidate >> MET_BITS) * inputs.length;
    return inputs.every(
      (_, input) => candidate & (1 << input) || conditions[start + input] === ANY,
    );
  }

  private outputOf(candidate: number): number {
    return this.table.outputs[candidate >> MET_BITS]!;
  }

  /** The node of these candidates, or 0 if it is new and there is no room. */
  private findNode(candidates: readonly number[], depth: number): number {
    const output = this.outputOf(candidates[0]!);
    const isDecided = candidates.every((candidate) => this.outputOf(candidate) === output);
    const key = isDecided ? `${depth}:${output}` : candidates.join();
    const known = this.nodes.get(key);
    if (known) return known;
    const isFull = (this.candidatesAt.size + 2) * this.table.states > MAX_WORDS;
    if (isFull || this.held > MAX_CANDIDATES) return 0;
    const node = this.addNode(candidates);
    this.nodes.set(key, node);
    return node;
  }

  private addNode(candidates: readonly number[]): number {
    const node = (this.candidatesAt.size + 1) * this.table.states;
    if (node === this.words.length) this.words = copyWords(this.words, 2 * node);
    this.candidatesAt.set(node, candidates);
    this.held += candidates.length;
    return node;
  }
}
