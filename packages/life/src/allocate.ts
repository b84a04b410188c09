import { GameError } from '@recreo/core';
import type { WasmMemory } from '@recreo/core/authoring';

/** A typed array of zeros. Every array whose length depends on a pattern is made here. */
export function allocate<T>(type: new (length: number) => T, length: number): T {
  try {
    return new type(length);
  } catch {
    throw new GameError('over-budget', 'Out of memory: the pattern needs more than there is.');
  }
}

/** A copy of `words`, with zeros after them up to `length`. */
export function copyWords(words: Int32Array, length = words.length): Int32Array {
  const copy = allocate(Int32Array, length);
  copy.set(words);
  return copy;
}

/** What `work` gives, or `undefined` if it finds no room in memory. */
export function ifRoom<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** WebAssembly memory grows by pages. */
export const PAGE_BYTES = 65_536;

/** It cannot shrink, so a memory that is this much too large is given up for a new one. */
const MAX_SPARE_BYTES = 16_777_216;

export const isOversized = ({ buffer }: WasmMemory, bytes: number): boolean =>
  buffer.byteLength > 2 * bytes + MAX_SPARE_BYTES;

/** Makes `memory` hold at least so many bytes. */
export function growTo(memory: WasmMemory, bytes: number): void {
  const lacking = bytes - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
}

export const tooLittleMemory = (megabytes: number): GameError =>
  new GameError(
    'over-budget',
    `One generation of this pattern takes more than the ${megabytes} MB allowed.`,
  );
