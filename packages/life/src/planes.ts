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
