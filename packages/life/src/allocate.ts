import { GameError } from '@recreo/core';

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
