// Writes a rule's circuit out as WebAssembly SIMD, for rows of 32 cells. Where a bit plane is n
// vectors, vector k holds rows k, k + n, k + 2n and k + 3n, so the rows above and below are
// simply the next vectors. The assembler drops repeated work, so each row is summed only once.
import { compileWasm, type WasmInstance, type WasmProgram } from '@recreo/core/authoring';
import { PAGE_BYTES } from '../allocate';
import { perRule } from '../rules/per-rule';
import type { BinaryRule } from '../rules/table';
import { Assembler, type Local } from './assembler';
import { circuitOf, INPUTS, type Circuit } from './circuit';

/** The vectors of each plane in half a tile, and in HashLife's block. */
const HALF_VECTORS = 4;
const BLOCK_VECTORS = 8;

const VECTOR_BYTES = 16;
const PLANE_BYTES = 128;

const offsetOf = (plane: number, k: number) => plane * PLANE_BYTES + k * VECTOR_BYTES;

/** Whether each cell's east neighbour, the cell itself and its west neighbour are alive. */
type Row = readonly [east: Local, middle: Local, west: Local];

/**
 * What lies above the first vector is the last one moved along by a lane, with a row from
 * outside; and likewise below the last. Gates run on the two parts before they are put together,
 * where that work has been done already.
 */
interface Spliced {
  readonly a: Local;
  readonly b: Local;
  readonly lanes: readonly number[];
}

const ABOVE_FIRST = [3, 4, 5, 6];
const BELOW_LAST = [1, 2, 3, 4];

/** The first row of the half below, and the last of the one above, each in its own lane. */
const OUTSIDE = [0, 1, 2, 7];

/** The module that assembly/tiles/host.ts describes. */
export function writeTileKernel(circuit: Circuit): Uint8Array {
  const code = new Assembler(5);
  const list = 0;
  const count = 1;
  const source = 2;
  const target = 3;
  const changes = 4;
  code.repeat(count, () => {
    const record = code.lookUp(list, 0);
    const addresses: Local[] = [];
    const halfAt = (i: number) => (addresses[i] ??= code.lookUp(record, 4 * i, source));
    writeHalf(code, circuit, halfAt, code.lookUp(record, 4 * 4, target), changes);
    code.increase(list, 4);
    code.increase(changes, 2 * VECTOR_BYTES);
  });
  return code.toModule('stepHalves');
}

function writeHalf(
  code: Assembler,
  circuit: Circuit,
  halfAt: (which: number) => Local,
  target: Local,
  changes: Local,
): void {
  const alive = (half: number, k: number) => readAlive(code, circuit, halfAt(half), k);
  const unite = (a: Local, b: Local) => code.apply('or', a, b);
  const rowOf = (west: Local, middle: Local, east: Local): Row => [
    unite(code.shift('shiftRight', middle, 1), code.shift('shiftLeft', east, 31)),
    middle,
    unite(code.apply('add', middle, middle), code.shift('shiftRight', west, 31)),
  ];
  const ends = (column: number) =>
    code.shuffle(alive(column + 6, 0), alive(column, HALF_VECTORS - 1), OUTSIDE);
  const rowAt = (k: number) => rowOf(alive(3, k), alive(4, k), alive(5, k));

  const outside = () => rowOf(ends(0), ends(1), ends(2));
  const differences: Local[] = [];
  sweep(code, circuit, halfAt(4), HALF_VECTORS, rowAt, outside, (k, next) => {
    next.forEach((bits, plane) => {
      differences.push(code.apply('xor', bits, code.load(target, offsetOf(plane, k))));
      code.store(target, offsetOf(plane, k), bits);
    });
    if (differences.length === 2 * next.length)
      code.store(changes, (k >> 1) * VECTOR_BYTES, differences.splice(0).reduce(unite));
  });
}

/** The module that assembly/hashlife/host.ts describes. */
export function writeBlockKernel(circuit: Circuit): Uint8Array {
  const code = new Assembler(2);
  const block = 0;
  const generations = 1;
  const rowAt = (k: number): Row => {
    const middle = readAlive(code, circuit, block, k);
    return [code.shift('shiftRight', middle, 1), middle, code.apply('add', middle, middle)];
  };
  // Anything will do for what lies outside, so it is a row that is summed anyway.
  code.repeat(generations, () =>
    sweep(
      code,
      circuit,
      block,
      BLOCK_VECTORS,
      rowAt,
      () => rowAt(0),
      (k, next) => next.forEach((bits, plane) => code.store(block, offsetOf(plane, k), bits)),
    ),
  );
  return code.toModule('stepBlock');
}

/** The cells in state 1, in vector k of a tile. */
function readAlive(code: Assembler, { planes }: Circuit, tile: Local, k: number): Local {
  let cells = code.load(tile, offsetOf(0, k));
  for (let plane = 1; plane < planes; plane++) {
    cells = code.apply('andNot', cells, code.load(tile, offsetOf(plane, k)));
  }
  return cells;
}

/** Runs the circuit on each vector of `tile`, and gives `write` its next planes. */
function sweep(
  code: Assembler,
  { planes, gates, outputs, isPaired }: Circuit,
  tile: Local,
  vectors: number,
  rowAt: (k: number) => Row,
  outside: () => Row,
  write: (k: number, next: Local[]) => void,
): void {
  const splice = (first: Row, second: Row, lanes: readonly number[]) =>
    first.map((a, i): Spliced => ({ a, b: second[i]!, lanes }));
  const whole = (value: Local | Spliced) =>
    typeof value === 'number' ? value : code.shuffle(value.a, value.b, value.lanes);

  function anyRowAt(k: number): readonly (Local | Spliced)[] {
    if (k < 0) return splice(outside(), rowAt(vectors - 1), ABOVE_FIRST);
    return k < vectors ? rowAt(k) : splice(rowAt(0), outside(), BELOW_LAST);
  }

  for (let turn = 0; turn < vectors; turn++) {
    // The second of each pair goes first, which leaves fewer values waiting in registers.
    const k = isPaired ? turn ^ 1 : turn;
    const rows = isPaired ? [2 * k - (k ^ 1), k | 1, k & ~1] : [k + 1, k, k - 1];
    const wires = [code.zero(), ...rows.flatMap(anyRowAt)];
    for (let plane = 0; plane < planes; plane++) wires.push(code.load(tile, offsetOf(plane, k)));
    wires.length = INPUTS;
    for (const { operation, a, b } of gates) {
      const x = wires[a]!;
      const y = wires[b]!;
      if (typeof x === 'number' || typeof y === 'number') {
        wires.push(code.apply(operation, whole(x), whole(y)));
      } else {
        wires.push({
          ...x,
          a: code.apply(operation, x.a, y.a),
          b: code.apply(operation, x.b, y.b),
        });
      }
    }
    const next = outputs.map((wire) => whole(wires[wire]!));
    write(k, next);
  }
}

/** Starts an instance with a page of memory, and with more functions for `host`. */
export type Program<Exports> = (imports?: object) => WasmInstance<Exports>;

/**
 * Joins a module from assembly/ to the kernel that it imports from `host`, which `write` makes for
 * each rule. Nothing is compiled until it is asked for, and without WebAssembly SIMD there is none.
 */
export function withKernel<Exports>(
  base64: string,
  write: (circuit: Circuit) => Uint8Array,
): (rule: BinaryRule) => Program<Exports> | undefined {
  let compiled: { main: WasmProgram<Exports> | undefined } | undefined;
  return perRule((rule) => {
    const { main } = (compiled ??= { main: compileWasm<Exports>(base64) });
    const kernel = main && compileWasm<object>(write(circuitOf(rule)));
    if (!kernel) return undefined;
    return (imports) => {
      const { memory, exports } = kernel(PAGE_BYTES);
      return main(memory, { host: { ...exports, ...imports } });
    };
  });
}
