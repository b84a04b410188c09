/** One way to count and decide, which src/counts/plan.ts writes. Each list ends where the next begins. */
@unmanaged
export class Plan {
  range!: i32;
  states!: i32;
  /** 1, 2 or 4: enough to tell all counts apart. Sums may overflow, since only differences matter. */
  laneBytes!: i32;
  /** A bit for each direction in which running sums are needed. */
  directions!: i32;
  /** What is added to every count, to make the least one 0. */
  bias!: i32;
  terms!: usize;
  /** Intervals of counts, each as its first and how many more it has. */
  birth!: usize;
  survival!: usize;
  /** A word for what each state counts as. With none, only state 1 counts. */
  values!: usize;
  /** In place of the intervals, two bytes for each count: for birth, and for survival. */
  table!: usize;
  end!: usize;
}

/** A term is a weight, then a tap to add and one to subtract: a direction, rows back and a column. */
export const TERM_BYTES = 28;
export const TAP_BYTES = 12;
