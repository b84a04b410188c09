/** Makes the memory at least this large, or throws. */
export declare function reserve(pages: i32): void;
