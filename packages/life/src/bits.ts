export const WORD_VALUES = 4_294_967_296;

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

/** Moves the four lowest bits of a word to the lowest bit of each of its bytes. */
export const spreadBits = (bits: number): number => Math.imul(bits & 15, 0x00204081) & 0x01010101;

/** The reverse of `spreadBits`. */
export const gatherBits = (bytes: number): number =>
  Math.imul(bytes & 0x01010101, 0x10204080) >>> 28;

export const powerOfTwo = (exponent: number): bigint => 1n << BigInt(exponent);

/** The binary digits in the size of `value`, with one for 0. */
export const bitLength = (value: bigint): number =>
  (value < 0n ? -value : value).toString(2).length;

/** The exponent of the largest power of two that divides `value`. */
export const trailingZeros = (value: bigint): number => bitLength(value & -value) - 1;

// A cell's state is a binary number, and each of its bits is kept in a bit plane of its own. Two
// states take one plane, in which a set bit is simply a live cell.

/** The most planes: those of 256 states. */
export const MAX_PLANES = 8;

/** How many planes it takes to hold the states from 0 to `states` − 1. */
export const planesFor = (states: number): number => Math.max(1, 32 - Math.clz32(states - 1));

/** Of up to 32 cells, whose bits in each plane `bitsOf` gives, those with a state under `limit`. */
export function cellsBelow(
  limit: number,
  planes: number,
  bitsOf: (plane: number) => number,
): number {
  if (limit >> planes !== 0) return -1;
  let below = 0;
  for (let plane = 0; plane < planes; plane++) {
    below = (limit >> plane) & 1 ? below | ~bitsOf(plane) : below & ~bitsOf(plane);
  }
  return below;
}
