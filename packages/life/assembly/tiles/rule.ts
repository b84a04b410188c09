/**
 * Writes a tile's next generation at `target`. `links` holds the offsets from `source` of nine
 * tiles in reading order, with this one in the middle. At `changes` it leaves three vectors of what
 * differs from the old contents of `target`: in any vector, in the first and in the last.
 * src/kernel/simd.ts writes this function for each rule.
 */
export declare function stepTile(links: usize, source: usize, target: usize, changes: usize): void;
