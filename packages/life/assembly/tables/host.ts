// What src/tables/store.ts provides.

/** Makes at least so many pages free for use, or throws. */
export declare function reserve(pages: i32): void;

/** The next state of the cell at this address, where the decision tree has no answer yet. */
export declare function learn(cell: usize): i32;
