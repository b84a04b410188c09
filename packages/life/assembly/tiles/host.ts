/**
 * Steps one half of a tile or more, whose records' addresses are at `list`. A record begins with the
 * offsets of nine halves in reading order, with its own in the middle. They are read from `source`,
 * and the next generation is written at its offset from `target`. For each half, two vectors at
 * `changes` say what differs from the cells written over: in its first two vectors, and in its last
 * two. src/kernel/simd.ts writes this function for each rule.
 */
export declare function stepHalves(
  list: usize,
  count: i32,
  source: usize,
  target: usize,
  changes: usize,
): void;

export const CHANGE_BYTES = 32;
