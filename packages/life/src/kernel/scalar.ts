// A rule's circuit in plain TypeScript, for where WebAssembly SIMD is missing. It runs a column of
// words at a time, each gate over all of them, so that choosing the operation costs next to
// nothing.
import { allocate } from '../allocate';
import { FIRST_PLANE, INPUTS, type Circuit } from './circuit';

/** A column of cells, 32 wide. Fill its rows, call `step`, and read `next`. */
export class Column {
  /** For each plane, the rows in their next generation. */
  readonly next: readonly Int32Array[];
  /** For each plane, the rows to step. */
  readonly planes: readonly Int32Array[];
  private readonly wires: readonly Int32Array[];
  /** The live cells as they are, and moved by one either way, from row −1 to row `height`. */
  private readonly east: Int32Array;
  private readonly middle: Int32Array;
  private readonly west: Int32Array;

  constructor(
    private readonly circuit: Circuit,
    height: number,
  ) {
    const rows = (length: number) => allocate(Int32Array, length);
    this.east = rows(height + 2);
    this.middle = rows(height + 2);
    this.west = rows(height + 2);
    const cells = [2, 1, 0].flatMap((top) =>
      [this.east, this.middle, this.west].map((all) => all.subarray(top, top + height)),
    );
    const length = INPUTS + circuit.gates.length;
    this.wires = Array.from({ length }, (_, wire) => cells[wire - 1] ?? rows(height));
    this.planes = this.wires.slice(FIRST_PLANE, FIRST_PLANE + circuit.planes);
    this.next = circuit.outputs.map((wire) => this.wires[wire]!);
  }

  /** Gives the live cells of a row from −1 to `height`, and those that lie just outside it. */
  setAlive(y: number, cells: number, fromWest = 0, fromEast = 0): void {
    this.middle[y + 1] = cells;
    this.west[y + 1] = (cells << 1) | fromWest;
    this.east[y + 1] = (cells >>> 1) | fromEast;
  }

  step(): void {
    const { wires } = this;
    let wire = INPUTS;
    for (const gate of this.circuit.gates) {
      const a = wires[gate.a]!;
      const b = wires[gate.b]!;
      const out = wires[wire++]!;
      const { length } = out;
      switch (gate.operation) {
        case 'and':
          for (let i = 0; i < length; i++) out[i] = a[i]! & b[i]!;
          break;
        case 'or':
          for (let i = 0; i < length; i++) out[i] = a[i]! | b[i]!;
          break;
        case 'xor':
          for (let i = 0; i < length; i++) out[i] = a[i]! ^ b[i]!;
          break;
        case 'andNot':
          for (let i = 0; i < length; i++) out[i] = a[i]! & ~b[i]!;
          break;
        case 'not':
          for (let i = 0; i < length; i++) out[i] = ~a[i]!;
      }
    }
  }
}
