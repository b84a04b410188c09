import type { Random } from '@recreo/core';
import { lowBits } from '../bits';
import { indexOf, type Tiles } from '../tiles/tiles';
import { emptyTiles, tileAt, type Layout } from './layout';

const WORD_VALUES = 4_294_967_296;

/** A grid in which each cell lives with the chance `density`. */
export function dealSoup(layout: Layout, planes: number, density: number, random: Random): Tiles {
  const tiles = emptyTiles(layout, planes);
  for (let row = 0; row < layout.height; row++) {
    for (let column = 0; column < layout.width; column += 32) {
      const cells = lowBits(Math.min(32, layout.width - column));
      tiles.words[indexOf(tiles, tileAt(layout, column, row), 0, row)] = dealWord(
        cells,
        density,
        random,
      );
    }
  }
  return tiles;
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
