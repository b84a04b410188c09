// A rule as logic gates. A machine word holds one bit of many cells, so each gate, run once, serves
// them all. Adders count the neighbours, and the rest is synthesized from the rule's table.
import { MAX_PLANES, planesFor } from '../bits';
import { perRule } from '../rules/per-rule';
import type { BinaryRule } from '../rules/table';
import { FALSE, Netlist, not, signalOf, TRUE, type Gate, type Signal, type Wire } from './netlist';
import { CELLS, dependsOn, setOfTable, synthesize } from './synthesis';

/**
 * Wire 0 is false. The next nine say which cells of the neighbourhood are alive, from the south-
 * east back to the north-west. Then come the bits of the centre's state, and then a wire for each
 * gate.
 */
export interface Circuit {
  readonly planes: number;
  readonly gates: readonly Gate[];
  /** The bits of the centre's next state. */
  readonly outputs: readonly Wire[];
  /** Whether the rows may come in any order, so that two neighbours can share the work on their own two. */
  readonly isPaired: boolean;
  /** Its gates, less any that a pair shares. */
  readonly size: number;
}

export const FIRST_PLANE: Wire = 1 + CELLS;
export const INPUTS = FIRST_PLANE + MAX_PLANES;

const CENTER_BIT = 4;

/** Each way of synthesizing is tried only while the best circuit has more gates than `above`. */
const ATTEMPTS = [
  { above: 0, byCounts: true, byDifference: true },
  { above: 36, byCounts: true, byDifference: false },
  { above: 150, byCounts: false, byDifference: true },
  { above: 150, byCounts: false, byDifference: false },
];

export function toCircuit({ name, table, states }: BinaryRule): Circuit {
  if (name === 'B3/S23') return toConwayCircuit();
  const set = setOfTable(table);
  // The hexagonal and von Neumann rules leave some cells out of the count.
  const inputs = Array.from({ length: CELLS }, (_, bit) =>
    bit === CENTER_BIT || dependsOn(set, bit) ? signalOf(1 + bit) : FALSE,
  );
  const self = inputs[CENTER_BIT]!;
  const cells = [1, 7, 3, 5, 0, 8, 2, 6].map((bit) => inputs[bit]!);

  let best: Circuit | undefined;
  for (const { above, byCounts, byDifference } of ATTEMPTS) {
    if (best && best.size <= above) break;
    const netlist = new Netlist(INPUTS);
    const order = byCounts
      ? [...countNeighbours(netlist, inputs), self, ...describeShape(netlist, cells), ...cells]
      : [self, ...cells];
    const lives = synthesize(netlist, set, { order, byDifference });
    const next = states === 2 ? [lives] : addAging(netlist, lives, states);
    const { gates, outputs } = netlist.extract(next);
    const size = gates.length;
    if (!best || size < best.size)
      best = { planes: next.length, gates, outputs, isPaired: false, size };
  }
  return best!;
}

/**
 * The smallest circuit that a search found for Conway's rule. The sums of three rows have three bits
 * of weight one and three of weight two, and it tells a total of 3 or 4 without adding them up.
 */
function toConwayCircuit(): Circuit {
  const netlist = new Netlist(INPUTS);
  const [[farOnes, farTwos], [ones, twos], [nearOnes, nearTwos]] = [1, 4, 7].map((wire) =>
    add(netlist, signalOf(wire), signalOf(wire + 2), signalOf(wire + 1)),
  ) as [Sum, Sum, Sum];

  // These four gates read only the pair's own rows.
  const pairOnes = netlist.xor(ones, nearOnes);
  const [pairTwos, pairFours] = add(netlist, twos, nearTwos);
  const pairDiffers = netlist.xor(pairTwos, ones);

  const onesDiffer = netlist.or(pairOnes, netlist.xor(farOnes, ones));
  const oddOrAlive = netlist.or(netlist.xor(pairOnes, farOnes), signalOf(FIRST_PLANE));
  const missesByTwo = netlist.xor(netlist.xor(onesDiffer, farTwos), pairTwos);
  const isNear = netlist.xor(pairFours, netlist.or(pairDiffers, onesDiffer));
  const lives = netlist.and(netlist.and(oddOrAlive, not(missesByTwo)), isNear);
  const { gates, outputs } = netlist.extract([lives]);
  return { planes: 1, gates, outputs, isPaired: true, size: gates.length - 4 };
}

type Sum = [sum: Signal, carry: Signal];

/** A full adder, or a half adder without `c`. */
function add(netlist: Netlist, a: Signal, b: Signal, c = FALSE): Sum {
  const odd = netlist.xor(a, b);
  return [netlist.xor(odd, c), netlist.or(netlist.and(a, b), netlist.and(odd, c))];
}

/**
 * Signals that help to tell the shapes of isotropic rules apart, from the neighbours in opposite
 * pairs: whether each pair differs, and the count of the four that share an edge with the centre.
 */
function describeShape(netlist: Netlist, cells: readonly Signal[]): Signal[] {
  const [[column, bothInColumn], [row, bothInRow], [falling], [rising]] = [0, 2, 4, 6].map((i) =>
    add(netlist, cells[i]!, cells[i + 1]!),
  ) as [Sum, Sum, Sum, Sum];
  const [ones, carry] = add(netlist, column, row);
  const [twos] = add(netlist, bothInColumn, bothInRow, carry);
  // These are no use to split on, but are often just what is left to find.
  netlist.or(column, row);
  netlist.or(falling, rising);
  netlist.and(falling, rising);
  return [column, row, ones, twos, falling, rising];
}

/**
 * Signals that together give the count of neighbours, the cheapest first. Each row is summed by the
 * same gates, so that a kernel can sum it once for the three rows that it borders.
 */
function countNeighbours(netlist: Netlist, cells: readonly Signal[]): Signal[] {
  const [below1, below2] = add(netlist, cells[0]!, cells[2]!, cells[1]);
  const [beside1, beside2] = add(netlist, cells[3]!, cells[5]!);
  const [above1, above2] = add(netlist, cells[6]!, cells[8]!, cells[7]);
  const [ones, carry] = add(netlist, above1, below1, beside1);

  // Four bits of weight two remain, in an outer and an inner pair.
  const [outerOdd, outerBoth] = add(netlist, above2, below2);
  const [innerOdd, innerBoth] = add(netlist, beside2, carry);
  const [twos, bothOdd] = add(netlist, outerOdd, innerOdd);
  const [, eight] = add(netlist, outerBoth, innerBoth);
  const anyBoth = netlist.or(outerBoth, innerBoth);
  const fours = netlist.or(anyBoth, bothOdd);
  return [twos, fours, ones, eight];
}

/** The next state under a Generations rule: a cell that is neither dead nor to live counts on. */
function addAging(netlist: Netlist, wouldLive: Signal, states: number): Signal[] {
  const bits = Array.from({ length: planesFor(states) }, (_, p) => signalOf(FIRST_PLANE + p));
  const isDying = bits.slice(1).reduce((a, b) => netlist.or(a, b));
  const lives = netlist.and(wouldLive, not(isDying));
  // No state is higher than the last, so only the last has all of its set bits.
  const isLast = bits.filter((_, p) => ((states - 1) >> p) & 1).reduce((a, b) => netlist.and(a, b));
  const ages = netlist.and(netlist.or(isDying, bits[0]!), not(netlist.or(lives, isLast)));

  let carry = TRUE;
  return bits.map((bit, plane) => {
    const aged = netlist.and(ages, netlist.xor(bit, carry));
    carry = netlist.and(carry, bit);
    return plane === 0 ? netlist.or(aged, lives) : aged;
  });
}

export const circuitOf = /* @__PURE__ */ perRule(toCircuit);
