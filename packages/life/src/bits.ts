/** The number of set bits in a 32-bit word. */
export function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the lowest set bit. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** The position of the highest set bit. */
export const highestBit = (word: number): number => 31 - Math.clz32(word);

/** A word with its lowest `count` bits set, for a count from 1 to 32. */
export const lowBits = (count: number): number => -1 >>> (32 - count);
