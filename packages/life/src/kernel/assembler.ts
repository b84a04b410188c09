// Just enough of the WebAssembly binary format to write one function of SIMD operations.
import type { Operation } from './netlist';

/** A parameter or a variable of the function, by its number. */
export type Local = number;

const I32 = 0x7f;
const V128 = 0x7b;
const GET = 0x20;
const SET = 0x21;
const TEE = 0x22;
const CONSTANT = 0x41;
const LOAD = 0x28;
const ADD = 0x6a;
const SUBTRACT = 0x6b;
const LOOP = 0x03;
const NO_RESULT = 0x40;
const BRANCH_IF = 0x0d;
const END = 0x0b;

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
    this.code.push(GET, address, LOAD, 2, offset);
    if (base !== undefined) this.code.push(GET, base, ADD);
    this.code.push(SET, this.integers);
    return this.integers++;
  }

  /** Adds up to 63 to an integer. */
  increase(integer: Local, amount: number): void {
    this.code.push(GET, integer, CONSTANT, amount, ADD, SET, integer);
  }

  zero(): Local {
    return this.vectors.get('zero') ?? this.put(CONSTANT, 0).simd('splat').keep('zero');
  }

  load(address: Local, offset: number): Local {
    const key = `load ${address} ${offset}`;
    return this.vectors.get(key) ?? this.put(GET, address).simd('load').at(offset).keep(key);
  }

  store(address: Local, offset: number, value: Local): void {
    this.put(GET, address).put(GET, value).simd('store').at(offset);
  }

  /** A gate, or the sum of each pair of 32-bit lanes. */
  apply(operation: Operation | 'add', a: Local, b: Local): Local {
    const key = `${operation} ${a} ${b}`;
    const known = this.vectors.get(key);
    if (known !== undefined) return known;
    if (operation !== 'not') this.put(GET, a);
    return this.put(GET, b).simd(operation).keep(key);
  }

  /** Shifts each 32-bit lane. */
  shift(direction: 'shiftLeft' | 'shiftRight', value: Local, bits: number): Local {
    const key = `${direction} ${value} ${bits}`;
    return (
      this.vectors.get(key) ?? this.put(GET, value).put(CONSTANT, bits).simd(direction).keep(key)
    );
  }

  /** Four of the eight lanes of `a` and `b`, by their numbers. */
  shuffle(a: Local, b: Local, lanes: readonly number[]): Local {
    const key = `shuffle ${a} ${b} ${lanes.join()}`;
    const known = this.vectors.get(key);
    if (known !== undefined) return known;
    this.put(GET, a).put(GET, b).simd('shuffle');
    for (let byte = 0; byte < 16; byte++) this.code.push(4 * lanes[byte >> 2]! + (byte & 3));
    return this.keep(key);
  }

  /** Runs what `write` writes `count` times, and at least once. */
  repeat(count: Local, write: () => void): void {
    this.code.push(LOOP, NO_RESULT);
    write();
    this.code.push(GET, count, CONSTANT, 1, SUBTRACT, TEE, count, BRANCH_IF, 0, END);
  }

  /** A module that imports `env.memory` and exports the function. */
  toModule(exported: string): Uint8Array {
    const parameters = sized(new Array<number>(this.parameters).fill(I32));
    const locals = [...encode([2, INTEGERS - this.parameters, I32], this.vectors.size), V128];
    const section = (id: number, entry: number[]) => [id].concat(sized([1].concat(entry)));
    const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const types = section(1, [0x60, ...parameters, 0]);
    const imports = section(2, [...name('env'), ...name('memory'), 2, 0, 1]);
    const functions = section(3, [0]);
    const exports = section(7, [...name(exported), 0, 0]);
    const bodies = section(10, sized(locals.concat(this.code, END)));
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
    this.put(SET, local);
    return local;
  }
}
