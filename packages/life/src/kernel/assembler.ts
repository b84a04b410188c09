// Just enough of the WebAssembly binary format to write one function of SIMD operations.
import type { Operation } from './netlist';

/** A parameter or a variable of the function, by its number. */
export type Local = number;

const TYPE = { i32: 0x7f, v128: 0x7b, none: 0x40 };
const LOCAL = { get: 0x20, set: 0x21, tee: 0x22 };
const I32 = { load: 0x28, constant: 0x41, add: 0x6a, subtract: 0x6b };
const CONTROL = { loop: 0x03, end: 0x0b, branchIf: 0x0d };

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

/** Appends a number that is not negative, in LEB128. */
function encode(bytes: number[], value: number): number[] {
  for (; value >= 128; value >>= 7) bytes.push((value & 127) | 128);
  bytes.push(value);
  return bytes;
}

const sized = (bytes: number[]) => encode([], bytes.length).concat(bytes);
const name = (text: string) => sized(Array.from(text, (letter) => letter.charCodeAt(0)));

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

  /** The integer at `offset` from `address`, plus `base` if there is one. */
  lookUp(address: Local, offset: number, base?: Local): Local {
    this.code.push(LOCAL.get, address, I32.load, 2, offset);
    if (base !== undefined) this.code.push(LOCAL.get, base, I32.add);
    this.code.push(LOCAL.set, this.integers);
    return this.integers++;
  }

  /** Adds up to 63 to an integer. */
  increase(integer: Local, amount: number): void {
    this.code.push(LOCAL.get, integer, I32.constant, amount, I32.add, LOCAL.set, integer);
  }

  zero(): Local {
    return this.vectors.get('zero') ?? this.put(I32.constant, 0).simd('splat').keep('zero');
  }

  load(address: Local, offset: number): Local {
    const key = `load ${address} ${offset}`;
    return this.vectors.get(key) ?? this.put(LOCAL.get, address).simd('load').at(offset).keep(key);
  }

  store(address: Local, offset: number, value: Local): void {
    this.put(LOCAL.get, address).put(LOCAL.get, value).simd('store').at(offset);
  }

  /** A gate, or the sum of each pair of 32-bit lanes. */
  apply(operation: Operation | 'add', a: Local, b: Local): Local {
    const key = `${operation} ${a} ${b}`;
    if (this.vectors.has(key)) return this.vectors.get(key)!;
    if (operation !== 'not') this.put(LOCAL.get, a);
    return this.put(LOCAL.get, b).simd(operation).keep(key);
  }

  /** Shifts each 32-bit lane. */
  shift(direction: 'shiftLeft' | 'shiftRight', value: Local, bits: number): Local {
    const key = `${direction} ${value} ${bits}`;
    if (this.vectors.has(key)) return this.vectors.get(key)!;
    return this.put(LOCAL.get, value).put(I32.constant, bits).simd(direction).keep(key);
  }

  /** Four of the eight lanes of `a` and `b`, by their numbers. */
  shuffle(a: Local, b: Local, lanes: readonly number[]): Local {
    const key = `shuffle ${a} ${b} ${lanes.join()}`;
    if (this.vectors.has(key)) return this.vectors.get(key)!;
    this.put(LOCAL.get, a).put(LOCAL.get, b).simd('shuffle');
    for (let byte = 0; byte < 16; byte++) this.code.push(4 * lanes[byte >> 2]! + (byte & 3));
    return this.keep(key);
  }

  /** Runs what `write` writes `count` times, and at least once. */
  repeat(count: Local, write: () => void): void {
    this.code.push(CONTROL.loop, TYPE.none);
    write();
    this.code.push(LOCAL.get, count, I32.constant, 1, I32.subtract, LOCAL.tee, count);
    this.code.push(CONTROL.branchIf, 0, CONTROL.end);
  }

  /** A module that imports `env.memory` and exports the function. */
  toModule(exported: string): Uint8Array {
    const parameters = sized(new Array<number>(this.parameters).fill(TYPE.i32));
    const locals = [
      ...encode([2, INTEGERS - this.parameters, TYPE.i32], this.vectors.size),
      TYPE.v128,
    ];
    const section = (id: number, entry: number[]) => [id].concat(sized([1].concat(entry)));
    const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const types = section(1, [0x60, ...parameters, 0]);
    const imports = section(2, [...name('env'), ...name('memory'), 2, 0, 1]);
    const functions = section(3, [0]);
    const exports = section(7, [...name(exported), 0, 0]);
    const bodies = section(10, sized(locals.concat(this.code, CONTROL.end)));
    return new Uint8Array(header.concat(types, imports, functions, exports, bodies));
  }

  private put(byte: number, value: number): this {
    this.code.push(byte);
    encode(this.code, value);
    return this;
  }

  private simd(operation: keyof typeof SIMD): this {
    return this.put(SIMD_PREFIX, SIMD[operation]);
  }

  /** The operand of a load or a store, aligned to 2^4 bytes. */
  private at(offset: number): this {
    return this.put(4, offset);
  }

  private keep(key: string): Local {
    const local = INTEGERS + this.vectors.size;
    this.vectors.set(key, local);
    this.put(LOCAL.set, local);
    return local;
  }
}
