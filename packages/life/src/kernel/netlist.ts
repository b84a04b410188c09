/** A value in a circuit, by its number: an input, or the output of a gate. */
export type Wire = number;

export type Operation = 'and' | 'or' | 'xor' | 'andNot' | 'not';

export interface Gate {
  readonly operation: Operation;
  readonly a: Wire;
  readonly b: Wire;
}

/** A wire or, with its lowest bit set, the wire's complement. */
export type Signal = number;

/** Wire 0 is always false. */
export const FALSE: Signal = 0;
export const TRUE: Signal = 1;

export const signalOf = (wire: Wire): Signal => 2 * wire;
export const not = (signal: Signal): Signal => signal ^ 1;

/**
 * A circuit under construction. No gate is made twice or for a constant, and a complement is free:
 * De Morgan's laws fold it into the gate that reads it.
 */
export class Netlist {
  private readonly gates: Gate[] = [];
  private readonly wires = new Map<string, Wire>();

  /** The gates' wires are numbered after the inputs. */
  constructor(private readonly inputs: number) {}

  get size(): number {
    return this.inputs + this.gates.length;
  }

  /** An input has none. */
  gateOf(wire: Wire): Gate | undefined {
    return this.gates[wire - this.inputs];
  }

  and(a: Signal, b: Signal): Signal {
    if (a > b) return this.and(b, a);
    if (a === FALSE || a === not(b)) return FALSE;
    if (a === TRUE || a === b) return b;
    if (a & b & 1) return not(this.add('or', a, b));
    if (a & 1) return this.add('andNot', b, a);
    return this.add(b & 1 ? 'andNot' : 'and', a, b);
  }

  or(a: Signal, b: Signal): Signal {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Signal, b: Signal): Signal {
    if (a > b) return this.xor(b, a);
    return a <= TRUE || (a ^ b) <= TRUE ? a ^ b : this.add('xor', a, b) ^ ((a ^ b) & 1);
  }

  /** Only the gates that these signals need, numbered afresh, and the wire of each signal. */
  extract(signals: readonly Signal[]): { gates: Gate[]; outputs: Wire[] } {
    const gates: Gate[] = [];
    const copies = new Map<Wire, Wire>();
    const append = (gate: Gate) => this.inputs + gates.push(gate) - 1;
    const copy = (wire: Wire): Wire => {
      const gate = this.gateOf(wire);
      if (!gate) return wire;
      const { operation, a, b } = gate;
      if (!copies.has(wire)) copies.set(wire, append({ operation, a: copy(a), b: copy(b) }));
      return copies.get(wire)!;
    };
    const outputs = signals.map((signal) => {
      const wire = copy(signal >> 1);
      return signal & 1 ? append({ operation: 'not', a: wire, b: wire }) : wire;
    });
    return { gates, outputs };
  }

  private add(operation: Operation, a: Signal, b: Signal): Signal {
    const key = `${operation} ${a >> 1} ${b >> 1}`;
    if (!this.wires.has(key)) {
      this.wires.set(key, this.size);
      this.gates.push({ operation, a: a >> 1, b: b >> 1 });
    }
    return signalOf(this.wires.get(key)!);
  }
}
