/** A way to count and decide, which src/counts/plan.ts writes. Each list ends where the next begins. */
@unmanaged
export class Plan {
  range!: i32;
  states!: i32;
  /** 1, 2 or 4: enough to tell all counts apart. Sums may overflow, as only differences matter. */
  laneBytes!: i32;
  /** A bit for each direction in which sums are needed. */
  directions!: i32;
  /** What is added to every count, to make the least one 0. */
  bias!: i32;
  /** Each is a weight, a tap to add and one to subtract, and room for their addresses in a row. */
  terms!: usize;
  /** Intervals of counts, each as its first and how many more it has. */
  birth!: usize;
  survival!: usize;
  /** A word for what each state counts as. With none, only state 1 counts. */
  values!: usize;
  /** In place of the intervals: the last count, then for each a byte for birth and one for survival. */
  table!: usize;
  end!: usize;
}

// The parts of a term. A tap is a direction, the rows back and a column.
export const PLUS_TAP = 4;
export const MINUS_TAP = 16;
export const PLUS = 28;
export const MINUS = 32;
export const TERM_BYTES = 36;

export const INTERVAL_BYTES = 8;
