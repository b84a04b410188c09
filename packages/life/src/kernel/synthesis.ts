// Finds a small circuit for a function of nine cells. A set of neighbourhoods is a number of 512
// bits. The function must be true on the set `on` and false on `off`, and the rest do not matter.
// Each step splits the sets on one signal, which leaves more that does not matter, until a wire
// that is already there will do.
import { FALSE, not, signalOf, type Netlist, type Operation, type Signal } from './netlist';

/** Wires 1 to 9 are the cells, from the lowest bit of a neighbourhood up. */
export const CELLS = 9;

const ALL = /* @__PURE__ */ (() => (1n << 512n) - 1n)();

/** The neighbourhoods in which the cell of this bit is alive. */
function setOfCell(bit: number): bigint {
  const run = BigInt(1 << bit);
  return (ALL / ((1n << run) + 1n)) << run;
}

/** The neighbourhoods for which a rule's table holds 1. */
export const setOfTable = (table: Uint8Array): bigint =>
  BigInt(`0b${table.slice().reverse().join('')}`);

/** Whether the cell of this bit ever decides if a neighbourhood is in `set`. */
export function dependsOn(set: bigint, bit: number): boolean {
  const alive = setOfCell(bit);
  return (set & alive) >> BigInt(1 << bit) !== (set & ~alive);
}

const ON_SETS: Record<Operation, (a: bigint, b: bigint) => bigint> = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  andNot: (a, b) => a & ~b,
  not: (a) => a ^ ALL,
};

/** How to take a function apart. */
export interface Strategy {
  /** The signals to split on, by preference. Together they tell all neighbourhoods apart. */
  readonly order: readonly Signal[];
  /** Joins the halves as `a ^ (s & b)`, in two gates, and not in three with simpler parts. */
  readonly byDifference: boolean;
}

/** Adds the gates for the function that is true on `set` alone. */
export function synthesize(netlist: Netlist, set: bigint, strategy: Strategy): Signal {
  const { order, byDifference } = strategy;
  const sets = [0n, ...Array.from({ length: CELLS }, (_, bit) => setOfCell(bit))];

  function setOf(signal: Signal): bigint {
    while (sets.length < netlist.size) {
      const gate = netlist.gateOf(sets.length);
      sets.push(gate ? ON_SETS[gate.operation](sets[gate.a]!, sets[gate.b]!) : 0n);
    }
    return signal & 1 ? sets[signal >> 1]! ^ ALL : sets[signal >> 1]!;
  }

  function findWire(on: bigint, off: bigint): Signal | undefined {
    setOf(FALSE);
    const both = on | off;
    for (let wire = 0; wire < sets.length; wire++) {
      const part = sets[wire]! & both;
      if (part === on) return signalOf(wire);
      if (part === off) return not(signalOf(wire));
    }
    return undefined;
  }

  function build(on: bigint, off: bigint): Signal {
    const found = findWire(on, off);
    if (found !== undefined) return found;
    const both = on | off;
    const splitters = order.filter((signal) => ![0n, both].includes(setOf(signal) & both));

    // Of the wires that split these cases alike, the earliest takes the fewest gates.
    const earliest = (half: bigint) => findWire(both & half, both & ~half)!;

    // Where one half is constant, one gate joins them.
    for (const signal of splitters.flatMap((signal) => [signal, not(signal)])) {
      const half = setOf(signal);
      if ((on & half) === on) return netlist.and(earliest(half), build(on, off & half));
      if ((off & half) === off) return netlist.or(not(earliest(half)), build(on & half, off));
    }

    const signal = earliest(setOf(splitters[0]!));
    const half = setOf(signal);
    const low = build(on & ~half, off & ~half);
    const wrong = (setOf(low) ^ on) & both;
    if (byDifference || wrong === 0n || wrong === (both & half)) {
      return netlist.xor(low, netlist.and(signal, build(wrong, (both & half) ^ wrong)));
    }
    const high = netlist.and(signal, build(on & half, off & half));
    return netlist.or(high, (wrong & off) === 0n ? low : netlist.and(not(signal), low));
  }
  return build(set, set ^ ALL);
}
