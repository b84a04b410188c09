// Just enough of the WebAssembly binary format to write one function of SIMD operations.
import type { Operation } from './netlist';

/** A parameter or a variable of the function, by its number. */
export type Local = number;

const [I32, V128] = [0x7f, 0x7b];
const [GET, SET, TEE, CONSTANT, LOAD, ADD, SUBTRACT] = [0x20, 0x21, 0x22, 0x41, 0x28, 0x6a, 0x6b];
const [LOOP, NO_RESULT, BRANCH_IF, END] = [0x03, 0x40, 0x0d, 0x0b];

const SIMD_PREFIX = 0xfd;
const SIMD = {
  load: 0x00,
  store: 0x0b,
  shuffle: 0x0d,
  splat: 0x11,
  not: 0x4d,
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  shiftLeft: 0xab,
  shiftRight: 0xad,
  add: 0xae,
};

/** The integer locals, parameters among them. Vectors are numbered after these. */
const INTEGERS = 16;

/** LEB128, for a number that is not negative. */
const encode = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...encode(value >> 7)];

const sized = (bytes: number[]) => encode(bytes.length).concat(bytes);
const name = (text: string) => sized(Array.from(text, (letter) => letter.charCodeAt(0)));
const get = (local: Local) => [GET, ...encode(local)];
const simd = (operation: keyof typeof SIMD) => [SIMD_PREFIX, ...encode(SIMD[operation])];

/**
 * Writes a function of integer parameters. Each vector gets a variable of its own, and asking for
 * the same one again gives that variable, so a load must not follow a store to its address.
 */
export class Assembler {
  private readonly code: number[] = [];
  private readonly vectors = new Map<string, Local>();
  private integers: number;

  constructor(private readonly parameters: number) {
    this.integers = parameters;
  }

  /** `base` plus the integer at `offset` from the address `table`. */
  lookUp(base: Local, table: Local, offset: number): Local {
    this.code.push(...get(table), LOAD, 2, ...encode(offset), ...get(base), ADD);
    this.code.push(SET, this.integers);
    return this.integers++;
  }

  zero(): Local {
    return this.vector('zero', () => [CONSTANT, 0, ...simd('splat')]);
  }

  load(address: Local, offset: number): Local {
    const code = () => [...get(address), ...simd('load'), 4, ...encode(offset)];
    return this.vector(`load ${address} ${offset}`, code);
  }

  store(address: Local, offset: number, value: Local): void {
    this.code.push(...get(address), ...get(value), ...simd('store'), 4, ...encode(offset));
  }

  /** A gate, or the sum of each pair of 32-bit lanes. */
  apply(operation: Operation | 'add', a: Local, b: Local): Local {
    const code = () => [...get(a), ...(operation === 'not' ? [] : get(b)), ...simd(operation)];
    return this.vector(`${operation} ${a} ${b}`, code);
  }

  /** Shifts each 32-bit lane. */
  shift(direction: 'shiftLeft' | 'shiftRight', value: Local, bits: number): Local {
    const code = () => [...get(value), CONSTANT, bits, ...simd(direction)];
    return this.vector(`${direction} ${value} ${bits}`, code);
  }

  /** Four of the eight lanes of `a` and `b`, from lane `first` on. */
  lanes(a: Local, b: Local, first: number): Local {
    const bytes = () => Array.from({ length: 16 }, (_, i) => 4 * first + i);
    const code = () => [...get(a), ...get(b), ...simd('shuffle'), ...bytes()];
    return this.vector(`lanes ${a} ${b} ${first}`, code);
  }

  /** Runs what `write` writes `count` times, and at least once. */
  repeat(count: Local, write: () => void): void {
    this.code.push(LOOP, NO_RESULT);
    write();
    this.code.push(...get(count), CONSTANT, 1, SUBTRACT, TEE, count, BRANCH_IF, 0, END);
  }

  /** A module that imports `env.memory` and exports the function. */
  toModule(exported: string): Uint8Array {
    const parameters = sized(new Array<number>(this.parameters).fill(I32));
    const locals = [2, INTEGERS - this.parameters, I32, ...encode(this.vectors.size), V128];
    const section = (id: number, entry: number[]) => [id].concat(sized([1].concat(entry)));
    const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const types = section(1, [0x60, ...parameters, 0]);
    const imports = section(2, [...name('env'), ...name('memory'), 2, 0, 1]);
    const functions = section(3, [0]);
    const exports = section(7, [...name(exported), 0, 0]);
    const bodies = section(10, sized(locals.concat(this.code, END)));
    return new Uint8Array(header.concat(types, imports, functions, exports, bodies));
  }

  private vector(key: string, code: () => number[]): Local {
    let local = this.vectors.get(key);
    if (local === undefined) {
      this.vectors.set(key, (local = INTEGERS + this.vectors.size));
      this.code.push(...code(), SET, ...encode(local));
    }
    return local;
  }
}
