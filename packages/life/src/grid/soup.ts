import type { Random } from '@recreo/core';
import { lowBits } from '../bits';
import { rowStart, type Layout } from './layout';

const WORD_VALUES = 4_294_967_296;

/** The words of a grid in which each cell lives with the chance `density`. */
export function dealSoup(layout: Layout, density: number, random: Random): Int32Array {
  const words = new Int32Array(layout.length);
  for (let row = 0; row < layout.height; row++) {
    const start = rowStart(layout, row);
    for (let column = 0; column < layout.width; column += 32) {
      const cells = lowBits(Math.min(32, layout.width - column));
      words[start + (column >> 5)] = dealWord(cells, density, random);
    }
  }
  return words;
}

/**
 * Gives each of `cells` a random fraction, a binary digit at a time, and keeps those below
 * `density`. The first digit that differs decides, so a few draws settle all 32.
 */
function dealWord(cells: number, density: number, random: Random): number {
  let alive = 0;
  for (let undecided = cells, rest = density; undecided !== 0 && rest > 0;) {
    const digits = random.int(WORD_VALUES);
    rest *= 2;
    if (rest >= 1) {
      rest -= 1;
      alive |= undecided & ~digits;
      undecided &= digits;
    } else {
      undecided &= ~digits;
    }
  }
  return alive;
}
