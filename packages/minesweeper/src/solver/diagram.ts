import type { Random } from '@recreo/core';
import { Counts } from './counts';

/** Chances never round down to 0, so that 0 always means impossible. */
const LEAST_CHANCE = 1e-300;

const EDGE_FIELDS = 3;

/** One decision. Its edges lie from `start` up to `end` in the diagram's list. */
interface Layer {
  /** In how many ways each choice can be made. */
  readonly ways: Counts;
  readonly start: number;
  end: number;
}

/**
 * A decision diagram. Each path from the root, node 0, makes one choice in each layer, and paths
 * meet in a node when the rest of the choices cannot tell them apart. That is how a diagram of a
 * few hundred edges holds more layouts than could ever be listed.
 */
export class Diagram {
  /** For each node, the ways to reach it from the root. */
  readonly counts = new Counts();
  private readonly layers: Layer[] = [];
  /** For each edge, the node that it leaves, the node that it enters, and its choice. */
  private readonly edges: number[] = [];

  constructor() {
    this.counts.push(1);
  }

  addLayer(ways: Counts): void {
    this.layers.push({ ways, start: this.edges.length, end: this.edges.length });
  }

  addNode(): number {
    return this.counts.push(0);
  }

  /** Adds an edge to the last layer. */
  addEdge(from: number, to: number, choice: number): void {
    const layer = this.layers[this.layers.length - 1]!;
    layer.end = this.edges.push(from, to, choice);
    this.counts.addProduct(to, from, layer.ways, choice);
  }

  /** A chance of 0 for each node. */
  noChances(): number[] {
    return new Array<number>(this.counts.length).fill(0);
  }

  /**
   * Takes the chance of ending at each last node, and passes it back to the root. `visit` is told
   * the chance of each edge that can be taken, the last layer first.
   */
  spread(chances: number[], visit: (layer: number, choice: number, chance: number) => void): void {
    const { counts, edges, layers } = this;
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const { ways, start, end } = layers[layer]!;
      for (let edge = start; edge < end; edge += EDGE_FIELDS) {
        const to = edges[edge + 1]!;
        if (chances[to] === 0) continue;
        const from = edges[edge]!;
        const choice = edges[edge + 2]!;
        const share = counts.shareOfProduct(to, from, ways, choice);
        const chance = Math.max(chances[to]! * share, LEAST_CHANCE);
        chances[from]! += chance;
        visit(layer, choice, chance);
      }
    }
  }

  /** The choices along a path to `last`, drawn so that every way to reach it is equally likely. */
  drawPath(last: number, random: Random): number[] {
    const choices: number[] = [];
    for (let layer = this.layers.length - 1, node = last; layer >= 0; layer--) {
      const { ways } = this.layers[layer]!;
      const edges = this.edgesInto(node, layer);
      let left = random.float();
      const drawn = edges.find(({ from, choice }, i) => {
        left -= this.counts.shareOfProduct(node, from, ways, choice);
        return left < 0 || i === edges.length - 1;
      })!;
      choices.push(drawn.choice);
      node = drawn.from;
    }
    return choices.reverse();
  }

  /** Every way to reach `last`, each joined from one of the lists that `expand` gives for a choice. */
  listWays(last: number, expand: (layer: number, choice: number) => number[][]): number[][] {
    const listed = new Map<number, number[][]>([[0, [[]]]]);
    const list = (node: number, layer: number): number[][] => {
      let ways = listed.get(node);
      if (ways) return ways;
      ways = [];
      for (const { from, choice } of this.edgesInto(node, layer)) {
        const heads = list(from, layer - 1);
        for (const tail of expand(layer, choice)) {
          for (const head of heads) ways.push(head.concat(tail));
        }
      }
      listed.set(node, ways);
      return ways;
    };
    return list(last, this.layers.length - 1);
  }

  private edgesInto(node: number, layer: number): { from: number; choice: number }[] {
    const { edges } = this;
    const { start, end } = this.layers[layer]!;
    const found = [];
    for (let edge = start; edge < end; edge += EDGE_FIELDS) {
      if (edges[edge + 1] === node) found.push({ from: edges[edge]!, choice: edges[edge + 2]! });
    }
    return found;
  }
}
