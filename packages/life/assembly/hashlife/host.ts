// What src/plane/simd-hashlife.ts provides.

/** Makes the memory at least this large, or throws. */
export declare function reserve(pages: i32): void;

/**
 * Runs 32 × 32 cells, in eight vectors, in place. What comes in from beyond the edges is wrong,
 * but errors spread a cell a generation, so in eight they do not reach the central 16 × 16.
 * src/kernel/simd.ts writes this function for each rule.
 */
export declare function stepBlock(block: usize, generations: i32): void;
