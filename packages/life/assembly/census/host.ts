/**
 * How five cells in a square of three move in four generations: `3 * y + x + 4` for a glider, and 4
 * for anything else. Bit `3 * y + x` of `square` is the cell at (x, y).
 */
export declare function findHeading(square: i32): i32;
