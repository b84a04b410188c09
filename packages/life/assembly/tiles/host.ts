/**
 * Steps one tile or more, whose records' addresses are at `list`. A record begins with the offsets
 * of nine tiles in reading order, with its own in the middle. They are read from `source`, and the
 * next generation is written at its offset from `target`. For each tile, three vectors at `changes`
 * say what differs from the cells written over: in any of its vectors, in the first and in the
 * last. src/kernel/simd.ts writes this function for each rule.
 */
export declare function stepTiles(
  list: usize,
  count: i32,
  source: usize,
  target: usize,
  changes: usize,
): void;

export const CHANGE_BYTES = 48;
