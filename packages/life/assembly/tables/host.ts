// What src/tables/store.ts provides, besides what ../hashlife/host.ts asks for.

/** The next state of the cell at this address, where the decision tree has no answer yet. */
export declare function learn(cell: usize): i32;
