// Writes a rule's circuit out as WebAssembly SIMD for 32 × 32 cells. Each bit plane is eight
// vectors, and vector k holds rows k, k + 8, k + 16 and k + 24, so the rows above and below are
// simply the next vectors. The assembler drops repeated work, so each row is summed only once.
import { Assembler, type Local } from './assembler';
import { INPUTS, type Circuit } from './circuit';

const VECTORS = 8;
const VECTOR_BYTES = 16;

const offsetOf = (plane: number, k: number) => (plane * VECTORS + k) * VECTOR_BYTES;

/** Whether each cell's east neighbour, the cell itself and its west neighbour are alive. */
type Row = readonly [east: Local, middle: Local, west: Local];

/** The module that assembly/tiles/rule.ts describes. */
export function writeTileKernel(circuit: Circuit): Uint8Array {
  const code = new Assembler(4);
  const [links, source, target, changes] = [0, 1, 2, 3];
  const tiles = Array.from({ length: 9 }, (_, i) => code.lookUp(source, links, 4 * i));

  const rowAt = (k: number): Row => {
    const [west, middle, east] = [0, 1, 2].map((column) =>
      readColumn(code, circuit, k, [tiles[column]!, tiles[column + 3]!, tiles[column + 6]!]),
    ) as [Local, Local, Local];
    return [
      code.apply('or', code.shift('shiftRight', middle, 1), code.shift('shiftLeft', east, 31)),
      middle,
      code.apply('or', code.apply('add', middle, middle), code.shift('shiftRight', west, 31)),
    ];
  };

  const unite = (a: Local, b: Local) => code.apply('or', a, b);
  let anyChange: Local | undefined;
  sweep(code, circuit, tiles[4]!, rowAt, (k, next) => {
    const change = next
      .map((bits, plane) => code.apply('xor', bits, code.load(target, offsetOf(plane, k))))
      .reduce(unite);
    next.forEach((bits, plane) => code.store(target, offsetOf(plane, k), bits));
    anyChange = anyChange === undefined ? change : unite(anyChange, change);
    if (k === 0) code.store(changes, VECTOR_BYTES, change);
    if (k === VECTORS - 1) code.store(changes, 2 * VECTOR_BYTES, change);
  });
  code.store(changes, 0, anyChange!);
  return code.toModule('stepTile');
}

/** The module that assembly/hashlife/rule.ts describes. */
export function writeBlockKernel(circuit: Circuit): Uint8Array {
  const code = new Assembler(2);
  const [block, generations] = [0, 1];
  const rowAt = (k: number): Row => {
    const middle = readColumn(code, circuit, k, [block, block, block]);
    return [code.shift('shiftRight', middle, 1), middle, code.apply('add', middle, middle)];
  };
  code.repeat(generations, () =>
    sweep(code, circuit, block, rowAt, (k, next) =>
      next.forEach((bits, plane) => code.store(block, offsetOf(plane, k), bits)),
    ),
  );
  return code.toModule('stepBlock');
}

/** The live cells in vector k of the middle of three tiles, one above another, for k from −1 to 8. */
function readColumn(
  code: Assembler,
  { planes }: Circuit,
  k: number,
  [north, middle, south]: readonly [Local, Local, Local],
): Local {
  const alive = (tile: Local, k: number) => {
    let cells = code.load(tile, offsetOf(0, k));
    for (let plane = 1; plane < planes; plane++) {
      cells = code.apply('andNot', cells, code.load(tile, offsetOf(plane, k)));
    }
    return cells;
  };
  if (k < 0) return code.lanes(alive(north, VECTORS - 1), alive(middle, VECTORS - 1), 3);
  return k < VECTORS ? alive(middle, k) : code.lanes(alive(middle, 0), alive(south, 0), 1);
}

/** Runs the circuit on each vector of `tile` in turn, and hands `write` the planes that come out. */
function sweep(
  code: Assembler,
  { planes, gates, outputs }: Circuit,
  tile: Local,
  rowAt: (k: number) => Row,
  write: (k: number, next: Local[]) => void,
): void {
  let [above, here] = [rowAt(-1), rowAt(0)];
  for (let k = 0; k < VECTORS; k++) {
    const below = rowAt(k + 1);
    const wires = [code.zero(), ...below, ...here, ...above];
    for (let plane = 0; plane < planes; plane++) wires.push(code.load(tile, offsetOf(plane, k)));
    wires.length = INPUTS;
    for (const { operation, a, b } of gates)
      wires.push(code.apply(operation, wires[a]!, wires[b]!));
    write(
      k,
      outputs.map((wire) => wires[wire]!),
    );
    [above, here] = [here, below];
  }
}
